"""The async facade over the rules: sessions, locks, deadlines and challenges, on any `Store`."""
