"""The country round a route."""
