"""A game's earlier turns, in pages."""

from collections.abc import Iterable, Iterator

from bot.render.panel import Panel, Row, button
from bot.render.story import tell
from bot.render.words import Words
from bot.text import Text
from rules.duel.draft import ROUNDS
from rules.events import Dealt, Event, Exchange, Landed, opens_chapter

_PAGE_CHARACTERS = 900


def history(words: Words, game: int, events: Iterable[Event], number: int) -> Panel:
    """Page 0 is the last one."""
    pages: list[list[str]] = [[]]
    for chapter in _chapters(words, events):
        if pages[-1] and sum(map(len, pages[-1] + chapter)) > _PAGE_CHARACTERS:
            pages.append([])
        pages[-1] += chapter
    number = min(number, len(pages)) or len(pages)
    rows = [pager(words.text, number, number < len(pages), "history", game)] if len(pages) > 1 else []
    title = words.text("history-title", page=number, pages=len(pages))
    return Panel(pages[number - 1] or [words.text("history-empty")], title, rows)


def pager(text: Text, number: int, has_next: bool, action: str, *arguments: str | int) -> Row:
    return [
        button(text("button-previous"), action, *arguments, number - 1, disabled=number == 1),
        button(text("button-next"), action, *arguments, number + 1, disabled=not has_next),
    ]


def _chapters(words: Words, events: Iterable[Event]) -> Iterator[list[str]]:
    heading: list[str] = []
    chapter: list[Event] = []
    for event in events:
        if opens_chapter(event):
            # Poison and moved dice come before their turn's exchange, and belong with it.
            lead_in: list[Event] = []
            while chapter and chapter[-1].type in ("poison", "moved", "rerolled"):
                lead_in.insert(0, chapter.pop())
            yield heading + tell(words, chapter, with_hp=True)
            heading, chapter = [f"**{_heading(words.text, event)}**"], lead_in
        chapter.append(event)
    yield heading + tell(words, chapter, with_hp=True)


def _heading(text: Text, event: Event) -> str:
    if isinstance(event, Dealt):
        return text("title-draft", round=event.round, rounds=ROUNDS)
    if isinstance(event, Landed):
        return text("history-space", space=event.space)
    assert isinstance(event, Exchange)
    return text("title-turn", turn=event.turn)
