"""Journeys to files: one spread, or a zine."""
