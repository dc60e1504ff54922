"""Both games through a real Home Assistant. Run with script/home-assistant."""
