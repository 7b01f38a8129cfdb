"""An expedition on paper: its marks on the map, its log and its rules."""
