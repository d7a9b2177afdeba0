"""Damaging structured data in one place."""

_ODD = (None, True, 0, -1, 2, 7, 10**30, 1.5, "", "fire", "solo/x", "*", "\x00", "あ" * 300, [], [1], {}, {"x": 1})


def damaged(value, rng):
    """A copy with one part, at any depth, removed or replaced by something odd."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return rng.choice(_ODD)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy
