"""The browser game."""
