"""Today's dice: its table, its result and its calendar."""
