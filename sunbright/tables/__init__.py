"""Settings as data files, and readers for players' own tables and packs."""
