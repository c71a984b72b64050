"""The end of a game. Start-up imports only `links`; the rest waits until a game is over."""
