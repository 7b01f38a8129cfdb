"""Drops dice on the spread, spreads them out and joins them."""
