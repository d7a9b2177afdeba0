"""What is said of the rules that a duel is played under."""

from bot.render.words import Words
from bot.text import Text
from rules.content.schema import RuleSet
from rules.ratings import Rivalry


def rules_name(text: Text, rules: RuleSet) -> str:
    return text(f"choice-{rules}")


def starfall_in_brief(words: Words) -> list[str]:
    """One line each for the draft, the stars and the ending, as far as this pack has them."""
    text, rules = words.text, words.content.under("starfall").rules
    return [
        text("starfall-draft" if rules.first_pick_alternates else "starfall-tiles"),
        text("starfall-stars", turn=rules.stars_fall_from or 0),
        *[text("starfall-survivor")] * rules.one_survives,
    ]


def series_line(text: Text, a: str, b: str, series: Rivalry) -> str:
    return text("series", a=a, b=b, **series._asdict())
