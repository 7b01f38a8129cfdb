"""The pages that only a zine has: its covers, its padding and the week."""
