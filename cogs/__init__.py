"""Slash commands and buttons, turned into calls on the engine."""
