"""What is said of the rules that a duel is played under."""

from bot.render.words import Words
from bot.text import Text
from rules.content.schema import RuleSet
from rules.ratings import Rivalry


def rules_name(text: Text, rules: RuleSet) -> str:
    return text(f"choice-{rules}")


def starfall_in_brief(words: Words, *, short: bool = False) -> list[str]:
    """The draft, the stars and the ending, as far as this pack has them. `short` gives each one line of a phone."""
    rules = words.content.under("starfall").rules
    points = ["draft" if rules.first_pick_alternates else "tiles", "stars", *["survivor"] * rules.one_survives]
    return [words.text(f"starfall-{point}{'-short' * short}", turn=rules.stars_fall_from or 0) for point in points]


def series_line(text: Text, a: str, b: str, series: Rivalry) -> str:
    return text("series", a=a, b=b, **series._asdict())
