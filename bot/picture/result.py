"""How a game ended: the winner crowned under the stars, with what each side had left."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.exchange import last_exchange
from bot.picture.looks import Looks, looks
from bot.picture.palette import GOLD, SILVER
from bot.picture.road import awaiting, medallion
from bot.picture.sprites import HEIGHT, WIDTH, Layer, Piece, piece
from bot.picture.tiles import TOKEN, token, vacancy
from bot.picture.tokens import centred, icon, tally, tally_width
from rules.content.schema import Content
from rules.duel.state import Position
from rules.events import Event
from rules.fighter import Fighter
from rules.solo.state import SPACES, Run

_CENTRES = (118, 482)
_EMBLEM_Y, _EMBLEM = 116, 124
_CRESTS = ("crests/diamond", "crests/circle")


@piece
def _finale(winner: int | None) -> str:
    parts = [svg.art("sky", 0, 0, WIDTH, HEIGHT)]
    if winner is not None:
        parts += [svg.art("crests/glory", _CENTRES[winner] - 115, _EMBLEM_Y - 115, 230)]
    return svg.document(WIDTH, HEIGHT, *parts)


def _centred_tally(centre: int, y: int, name: str, text: str, colour: str) -> tuple[Layer, ...]:
    return tally(centre - tally_width(text) // 2, y, name, text, colour)


def _side(seat: int, emblem: Piece, hp: int | None, winner: int | None) -> list[Layer]:
    x = _CENTRES[seat]
    layers = [centred(x, _EMBLEM_Y, _EMBLEM, emblem.dimmed(winner == 1 - seat))]
    if winner == seat:
        layers.append((x - 36, 0, icon("icons/crown", 72)))
    if hp is not None:
        layers += _centred_tally(x, 184, "icons/heart" if hp else "icons/cost", str(hp), GOLD if hp else SILVER)
    return layers


def _kit(known: Looks, fighter: Fighter, seat: int) -> list[Layer]:
    layers: list[Layer] = []
    for at, name in enumerate(fighter.card):
        x, y = _CENTRES[seat] - 82 + at % 3 * 56, 222 + at // 3 * 56
        if name is None:
            layers.append((x, y, vacancy(TOKEN, TOKEN, False)))
            continue
        look = known.items[name]
        broken = 0 < look.life <= fighter.wear[at]
        layers.append((x, y, token(look.art, look.kind).dimmed(broken)))
        if broken:
            layers.append((x + 10, y + 10, icon("icons/cross", 32)))
    return layers


def _prize(won: bool) -> Layer:
    return centred(300, 140, 180, icon("crests/tear", 180).dimmed(not won))


def duel_result(content: Content, position: Position, recent: Sequence[Event], winner: int | None) -> list[Layer]:
    known = looks(content)
    layers = [(0, 0, _finale(winner)), _prize(winner is not None)]
    if position.result == "draw":
        layers.append((274, 240, icon("icons/equal", 52)))
    for seat, fighter in enumerate(position.fighters):
        layers += _side(seat, icon(_CRESTS[seat], _EMBLEM), fighter.hp, winner) + _kit(known, fighter, seat)
    return layers + last_exchange(known, recent)


def run_result(content: Content, run: Run, recent: Sequence[Event], won: bool) -> list[Layer]:
    known = looks(content)
    winner = 0 if won else 1 if run.foe and run.result else None
    reached = f"{min(run.space, SPACES)}/{SPACES}"
    return [
        (0, 0, _finale(winner)),
        _prize(won),
        *_side(0, icon(_CRESTS[0], _EMBLEM), run.hero.hp, winner),
        *_kit(known, run.hero, 0),
        *_side(1, medallion(awaiting(known, run), _EMBLEM), run.foe.hp if run.foe else None, winner),
        *_centred_tally(300, 242, "icons/pawn", reached, SILVER),
        *_centred_tally(300, 286, "icons/gold", str(run.gold), GOLD),
        *(last_exchange(known, recent, run.boss) if run.foe else ()),
    ]
