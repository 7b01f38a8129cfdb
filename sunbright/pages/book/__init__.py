"""The pages that make a campaign’s journeys a book."""
