"""A raid's screens."""
