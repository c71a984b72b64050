"""Running games, storage, statistics and online play. Callers supply storage, dice and clock."""
