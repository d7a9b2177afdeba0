"""A game's earlier turns, in pages."""

from collections.abc import Iterable

from bot.render import phone
from bot.render.chapters import Mark, chapters
from bot.render.panel import Panel, Row, button
from bot.render.story import tell
from bot.render.words import Words
from bot.text import Text
from rules.duel.draft import ROUNDS
from rules.engine.games.view import GameView
from rules.events import Event
from rules.solo.state import SPACES


def history(words: Words, view: GameView, events: Iterable[Event], number: int) -> Panel:
    """Page 0 is the last one."""
    pages: list[list[str]] = [[]]
    for mark, happened in chapters(events, view.state).items():
        chapter = [f"**{_heading(words.text, mark)}**", *tell(words, happened, with_hp=True)]
        if pages[-1] and phone.lines(pages[-1] + chapter) > phone.PAGE_LINES:
            pages.append([])
        pages[-1] += chapter
    number = min(number, len(pages)) or len(pages)
    rows = [pager(words.text, number, number < len(pages), "history", view.id)] if len(pages) > 1 else []
    title = words.text("history-title", page=number, pages=len(pages))
    return Panel(pages[number - 1] or [words.text("history-empty")], title, rows)


def pager(text: Text, number: int, has_next: bool, action: str, *arguments: str | int) -> Row:
    return [
        button(text("button-previous"), action, *arguments, number - 1, disabled=number == 1),
        button(text("button-next"), action, *arguments, number + 1, disabled=not has_next),
    ]


def _heading(text: Text, mark: Mark) -> str:
    if mark.what == "space":
        return text("extra-space") if mark.number > SPACES else text("history-space", space=mark.number)
    return (
        text("title-turn", turn=mark.number)
        if mark.what == "turn"
        else text("title-draft", round=mark.number, rounds=ROUNDS)
    )
