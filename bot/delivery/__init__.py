"""Keeping every message that the bot has posted true."""
