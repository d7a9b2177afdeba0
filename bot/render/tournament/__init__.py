"""A tournament's screens."""
