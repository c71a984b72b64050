"""The score pad: the screen for a game with real dice."""
