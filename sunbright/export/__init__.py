"""Scenes to PDF, SVG and PNG; imposition; journeys to Markdown."""
