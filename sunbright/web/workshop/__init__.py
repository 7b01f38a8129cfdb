"""The zine workshop: a zine's file, edited in the browser."""
