"""The save format, and the shelf that holds saves."""
