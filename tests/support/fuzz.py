"""Damaging structured data in one place."""

import json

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


def toml_of(value, top=True):
    if isinstance(value, dict):
        pairs = [f"{json.dumps(key)} = {toml_of(each, False)}" for key, each in value.items()]
        return "\n".join(pairs) if top else "{" + ",".join(pairs) + "}"
    return f"[{','.join(toml_of(each, False) for each in value)}]" if isinstance(value, list) else json.dumps(value)


def monstrous(value, rng, write):
    """The text of a copy with one part replaced by something very long, deep or large."""
    size, pair = rng.choice((70, 150, 1100, 9000)), ": " if write is json.dumps else " = "
    monster = rng.choice(
        (
            "[" * size + "]" * size,
            f'{{"a"{pair}' * size + "1" + "}" * size,
            "[" + ",".join([rng.choice(("0", "{}", "[]", '""'))] * size) + "]",
            "{" + ",".join(f'"k{number}"{pair}0' for number in range(size)) + "}",
            f'{{"{"k" * size * 10}"{pair}1}}',
            "9" * size,
            f"1e{size}",
            f'"{"x" * size * 10}"',
        )
    )

    def planted(part, depth):
        if not (isinstance(part, dict | list) and part and depth):
            return "MONSTER"
        copy = part.copy()
        key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        copy[key] = planted(copy[key], depth - 1)
        return copy

    return write(planted(value, rng.randint(1, 5))).replace('"MONSTER"', monster)
