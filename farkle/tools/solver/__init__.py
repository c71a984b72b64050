"""The exact two-seat game. Everything in this package needs the `solve` extra."""
