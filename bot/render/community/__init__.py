"""Screens that belong to no one game: leaderboards, profiles, settings and help."""
