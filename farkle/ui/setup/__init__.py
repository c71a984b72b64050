"""Setting up a game: its players and its rules."""
