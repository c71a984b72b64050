"""Positions to solve: a round of practice, and one game's errors to try again."""
