"""Whether a content pack's words fit into Discord's messages, found by rendering its longest screens."""

from collections.abc import Iterator

from bot.render.board import Form, board
from bot.render.community.help import tile_list
from bot.render.explain import explain
from bot.render.panel import CONTENT_LIMIT, DESCRIPTION_LIMIT, Panel
from bot.render.words import Words
from rules import game
from rules.content.checks import Problem
from rules.content.schema import Content, Language, Outcome, Tile
from rules.duel.state import BOTH, Duel, Position
from rules.engine.games import modes
from rules.engine.games.view import GameView, Prompt
from rules.engine.people import Person
from rules.fighter import Fighter
from rules.solo.road import has_last_shop
from rules.solo.state import Foe, Run

_PLAYER = Person(1, 1, "_" * 32)
_STORY_RESERVE = 500
"""Characters left free for the last turn's story and the notices under a board."""


def overflows(content: Content) -> Iterator[Problem]:
    found: dict[tuple[str, str], Problem] = {}
    for language in content.locales:
        for problem in _overflows(content, language):
            found.setdefault(problem[:2], problem)
    yield from found.values()


def _overflows(content: Content, language: Language) -> Iterator[Problem]:
    words = Words(language, content)
    yield from _too_long("tiles.toml", "", f"the list in /tile ({language})", tile_list(words), DESCRIPTION_LIMIT)
    for file, key, state in _screens(words):
        view = sample_view(content, state)
        # Without Embed Links a board is a plain message, which has the lowest limit.
        text_board = board(view, language, Form(embed=False))
        yield from _too_long(file, key, f"the text board ({language})", text_board, CONTENT_LIMIT - _STORY_RESERVE)
        yield from _too_long(
            file, key, f'"?" ({language})', explain(Words.of(view, language), view, 0), DESCRIPTION_LIMIT
        )


def _too_long(file: str, key: str, what: str, panel: Panel, limit: int) -> Iterator[Problem]:
    if (length := len("\n".join(panel.lines))) > limit:
        yield Problem(file, key, f"{what} would take {length} characters, and Discord's limit leaves {limit}")


def _screens(words: Words) -> Iterator[tuple[str, str, game.State]]:
    content = words.content
    wordiest = sorted(content.tiles, key=lambda tile: -len(words.tile(tile) + words.does(tile)))
    for tile in content.tiles:
        others = [other for other in wordiest if other != tile]
        # "?" lists every pair of choices, so the opponent's die is on a tile with many.
        others.insert(5, others.pop(others.index(max(others, key=lambda other: _breadth(content.tiles[other])))))
        a, b = (Fighter(1, card, convert=1, potion=True, die=1) for card in ((tile, *others[:5]), tuple(others[5:11])))
        yield "tiles.toml", tile, Duel(Position("decide", (a, b), BOTH, turn=1))
    hero = Fighter(1, tuple(wordiest[:6]), die=1)
    for event, card in content.events.items():
        run = Run("roll", hero, content.numbers.total_gold, trail=(event,))
        yield "events.toml", event, run
        if any(night.forks for night in content.ladder.nights):
            yield "events.toml", event, run._replace(phase="fork", fork=(event, event))
        for number, face in enumerate(card.faces, 1):
            for choice in _choices(face):
                yield "events.toml", f"{event}.faces.{number}", run._replace(phase="choice", choice=choice)
    for shop in content.shops:
        yield "shops.toml", shop, run._replace(phase="shop", shop=shop)
    if has_last_shop(content):
        yield "shops.toml", "", run._replace(phase="last_shop", road_done=True)
    for boss, foe in content.bosses.items():
        yield "bosses.toml", boss, run._replace(phase="decide", boss=boss, foe=Foe(foe.hp), turn=1)


def _breadth(tile: Tile) -> tuple[bool, int]:
    return tile.copies, len(tile.modes)


def _choices(outcome: Outcome) -> Iterator[tuple[Outcome, ...]]:
    if outcome.choice:
        yield outcome.choice
    for inner in outcome.inner:
        yield from _choices(inner)


def sample_view(content: Content, state: game.State) -> GameView:
    prompts = tuple(Prompt(seat, 1, game.legal(content, state, seat), None) for seat in game.waiting(state))
    mode, players = (modes.Versus(), (_PLAYER, _PLAYER)) if isinstance(state, Duel) else (modes.Solo(), (_PLAYER,))
    return GameView(0, mode, players, content, game.view(state), (), prompts)
