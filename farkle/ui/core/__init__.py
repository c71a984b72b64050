"""What every screen is built from: views, services and the `Screen` class itself."""
