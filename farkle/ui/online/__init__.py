"""The online screens, and the connection that outlasts them."""
