"""A game being played on this device's table."""
