"""Advice, computer players and review. They see only what a player at the table sees."""
