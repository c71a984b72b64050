"""My Stats: all that the stored games add up to."""
