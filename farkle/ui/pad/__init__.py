"""The score pad, for a game with real dice."""
