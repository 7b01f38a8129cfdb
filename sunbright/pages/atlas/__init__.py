"""A campaign's known world, as a poster."""
