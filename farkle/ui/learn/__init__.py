"""Learning the game: the guide, and the guided first game."""
