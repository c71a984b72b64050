"""What every kind of game has: a mode, headers, dice, turns and placings."""
