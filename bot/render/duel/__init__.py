"""A duel's screens, from its challenge to its result."""
