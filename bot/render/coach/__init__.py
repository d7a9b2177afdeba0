"""Screens that judge play: hints, reviews and puzzles."""
