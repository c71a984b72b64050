"""Home: all that the game has, on one screen."""
