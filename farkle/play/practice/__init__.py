"""Practice: the player's own errors, posed again."""
