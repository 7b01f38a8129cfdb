"""The game as plain data and pure functions."""
