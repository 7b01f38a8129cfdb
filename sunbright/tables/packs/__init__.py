"""The things that a grid lists."""
