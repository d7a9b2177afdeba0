"""The sentence that says why a click or a command did nothing."""

from bot.render.panel import relative
from bot.text import Text
from rules.engine.refusal import Refusal


def refusal_line(text: Text, refusal: Refusal) -> str:
    details = dict(refusal.details)
    if "when" in details:
        details["when"] = relative(int(details["when"]))
    if "permission" in details:
        details["permission"] = text(f"permission-{details['permission']}")
    return text(f"refusal-{refusal.reason}", **details)
