"""Today's dice: one game a day, on the same dice for everyone."""
