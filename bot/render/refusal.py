"""The sentence that says why a click or a command did nothing, and a way on if there is one."""

from discord import ButtonStyle

from bot.render.panel import Panel, Row, button, relative
from bot.text import Text
from rules.engine.refusal import Refusal


def refusal_panel(text: Text, refusal: Refusal) -> Panel:
    details = dict(refusal.details)
    if "when" in details:
        details["when"] = relative(int(details["when"]))
    if "permission" in details:
        details["permission"] = text(f"permission-{details['permission']}")
    rows: list[Row] = []
    if "challenge" in details:
        rows = [[button(text("button-withdraw"), "withdraw", details["challenge"], style=ButtonStyle.danger)]]
    return Panel([text(f"refusal-{refusal.reason}", **details)], rows=rows)
