"""What is kept in the browser: games, settings, house rules and caches."""
