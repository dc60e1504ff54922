"""The games: pure, with no I/O, clock or random numbers."""
