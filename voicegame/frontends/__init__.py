"""Thin adapters between the dialogue and the outside world."""
