"""Playing with friends on their own devices."""
