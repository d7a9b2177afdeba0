"""The boss fight: the boss's portrait and six faces above the hero's card."""

from collections.abc import Sequence

from bot.picture import svg
from bot.picture.card import BOSS, FACES_TOP, LOWER, UPPER, die_on_card, face_tab
from bot.picture.duel import battlefield
from bot.picture.exchange import last_exchange
from bot.picture.looks import Art, Chip, chip_row, chips, looks
from bot.picture.palette import CRIMSON, INK, MIST, NIGHT, RED
from bot.picture.road import hero_card
from bot.picture.sprites import Layer, piece
from bot.picture.tiles import TILE_HEIGHT, crack, studs
from bot.picture.tokens import die, holdings, icon, status
from rules.content.schema import Content
from rules.events import Event
from rules.solo.boss import opponent
from rules.solo.recap import recap
from rules.solo.state import Run

_FACE_WIDTH, _PITCH, _LEFT = 66, 70, 173


@piece
def portrait(art: Art) -> str:
    clip = f'<clipPath id="frame">{svg.box(1, 1, 152, 152, 12, INK)}</clipPath>'
    picture = f'<g clip-path="url(#frame)">{art.markup(0, 0, 154)}</g>'
    return svg.document(154, 154, clip, picture, svg.box(1, 1, 152, 152, 12, "none", RED))


@piece
def _face(shown: tuple[Chip, ...], life: int, wear: int) -> str:
    parts = [svg.box(1, 1, _FACE_WIDTH - 2, TILE_HEIGHT - 2, 8, NIGHT, CRIMSON)]
    if wear:
        parts.append(crack(_FACE_WIDTH))
    if life:
        parts += [svg.art("icons/weapon", 4, 87, 22), studs(54, 98, (-14 if life < 4 else -9, 0), life, wear)]
    each = 1 if len(shown) < 4 else 2
    rows = [shown[at : at + each] for at in range(0, len(shown), each)]
    for at, row in enumerate(rows):
        height = (54 if life else 72) / len(rows)
        parts.append(chip_row(row, 33, 34 + height * (at + 0.5), 58, min(1.35, height / 28)))
    if not shown:
        parts.append(svg.path("M23 66H43", "none", MIST, 6))
    return svg.document(_FACE_WIDTH, TILE_HEIGHT, *parts)


def boss_fight(content: Content, run: Run, recent: Sequence[Event]) -> list[Layer]:
    known, (boss, foe), name = looks(content), opponent(content, run), run.boss or ""
    layers = [
        (0, 0, battlefield(BOSS, 0)),
        (2, UPPER, portrait(known.bosses[name])),
        *status(_LEFT, UPPER + 4, foe.hp, boss.hp, holdings(guard=foe.guard, poison=foe.poison)),
    ]
    layers += [(6, UPPER + 4, icon("icons/enraged", 48))] * foe.enraged
    y = UPPER + FACES_TOP
    for at, (face, wear) in enumerate(zip(boss.faces, foe.wear, strict=True)):
        x, broken = _LEFT + at * _PITCH, wear == face.life
        layers.append((x, y, _face(chips(face.effect), face.life or 0, wear).dimmed(broken)))
        if broken:
            layers.append((x + 7, y + 44, icon("icons/cross", 52)))
        layers.append(
            (x - 8, y - 7, die(foe.die, False)) if foe.die == at + 1 else (x - 1, y - 1, face_tab(BOSS, at + 1))
        )
    layers += hero_card(content, run, LOWER)
    layers += die_on_card(run.hero, LOWER, adjusting=run.phase == "adjust", follow_up=run.follow_up)
    _, turn, passed = recap(recent, is_over=False)
    return layers + last_exchange(known, turn or passed, name)
