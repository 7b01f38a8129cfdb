"""Reads facts off a drawn page as a player would: by what stands where. It never asks the layout code."""
