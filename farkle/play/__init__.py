"""A running game and what is kept of it. Handed its storage, dice and clock."""
