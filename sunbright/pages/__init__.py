"""All layout: the spread, its ledger, notes pages and covers."""
