"""Smart speakers, by way of Home Assistant and the Wyoming protocol."""
