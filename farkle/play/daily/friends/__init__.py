"""Friends in today's dice: the links that they send, and the week that those add up to."""
