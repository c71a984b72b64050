"""Show on TV: a game's scoreboard, for screens that follow it and cannot change it."""
