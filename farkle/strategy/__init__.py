"""How to play well. Sees only what a player at the table sees."""
