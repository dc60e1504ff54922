"""From replies to sound."""
