"""The terminal game. It holds no rule: it shows what the engine offers, and asks for what a choice needs."""
