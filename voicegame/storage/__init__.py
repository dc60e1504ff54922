"""Saved games, settings and board files."""
