"""Sets a maker's Markdown in the zine's own type, over as many pages as it takes."""
