"""How a game ended: the winner crowned under the stars, with what each side had left."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.card import BOSS, SIDE_COLOURS
from bot.picture.exchange import last_exchange
from bot.picture.looks import Looks, looks
from bot.picture.palette import GOLD, INK, WHITE
from bot.picture.road import awaiting, medallion
from bot.picture.sprites import HEIGHT, WIDTH, Layer, Piece, piece
from bot.picture.tiles import TOKEN, token, vacancy
from bot.picture.tokens import centred, centred_tally, icon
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
        parts += [svg.art("crests/glory", _CENTRES[winner] - 108, _EMBLEM_Y - 108, 216)]
    return svg.document(WIDTH, HEIGHT, *parts)


@piece
def _ribbon(side: int) -> str:
    return svg.document(96, 40, svg.box(1, 1, 94, 38, 19, INK, SIDE_COLOURS[side][2]))


def _side(side: int, emblem: Piece, hp: int | None, winner: int | None) -> list[Layer]:
    seat = min(side, 1)
    x = _CENTRES[seat]
    layers = [centred(x, _EMBLEM_Y, _EMBLEM, emblem.dimmed(winner == 1 - seat))]
    if winner == seat:
        layers.append((x - 36, 0, icon("icons/crown", 72)))
    if hp is not None:
        layers += [
            (x - 48, 174, _ribbon(side)),
            *centred_tally(x, 178, "icons/heart" if hp else "icons/cost", str(hp), WHITE),
        ]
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
        *_side(BOSS, medallion(awaiting(known, run), _EMBLEM), run.foe.hp if run.foe else None, winner),
        *centred_tally(_CENTRES[1], 238, "icons/pawn", reached, WHITE),
        *centred_tally(_CENTRES[1], 284, "icons/gold", str(run.gold), GOLD),
        *(last_exchange(known, recent, run.boss) if run.foe else ()),
    ]
