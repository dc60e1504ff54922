"""The dice game Snakes."""
