"""Keeping the messages of games and challenges true."""
