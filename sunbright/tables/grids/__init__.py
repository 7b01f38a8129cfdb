"""Lines of cells, whatever format they came in, and the random tables that they make."""
