"""Starts a journey, suggests words and plays automatically."""
