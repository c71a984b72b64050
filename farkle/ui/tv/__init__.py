"""Show on TV: the sheet that begins it, its sender, and the screen that follows it."""
