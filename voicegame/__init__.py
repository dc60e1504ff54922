"""Snakes and Ladders, and the dice game Snakes, played wholly by voice."""
