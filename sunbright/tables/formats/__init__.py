"""One reader for each format. Text gives grids of cells; JSON and YAML give tables outright."""
