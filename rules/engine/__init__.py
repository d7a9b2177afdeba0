"""The async facade over the rules. It knows games, seats and time, and nothing of how they are shown."""
