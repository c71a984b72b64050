"""Friends in today's dice: sending a link, opening one, and This week."""
