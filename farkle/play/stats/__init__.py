"""What the finished games add up to: results, the rating, badges and habits."""
