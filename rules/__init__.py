"""The game itself: pure rules, and one async facade over them in `rules.engine`."""
