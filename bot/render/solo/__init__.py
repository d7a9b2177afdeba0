"""A solo run's screens."""
