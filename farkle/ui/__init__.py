"""What each screen shows and does. Plain Python, which runs and is tested without a browser."""
