"""The rules of the game. Pure and immutable: no I/O, clock or randomness."""
