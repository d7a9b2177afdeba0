"""A tile, whole or as a token, with its numbers and its wear."""

from math import ceil

from bot.picture import palette, svg
from bot.picture.looks import Art, Chip, Look, chip_row, chip_width
from bot.picture.palette import CREAM, GOLD, HAZE, INK, MIST, NIGHT, PALE, SILVER
from bot.picture.sprites import Layer, piece
from bot.picture.tokens import icon

TILE_WIDTH, TILE_HEIGHT = 92, 112
TOKEN = 52
_KINDS = {
    "weapon": (palette.WINE, palette.CRIMSON, "M13 1H79L91 13V101L81 111H11L1 101V13Z"),
    "defence": (palette.DEEP, palette.TEAL, "M1 1H91V97Q91 111 77 111H15Q1 111 1 97Z"),
    "spell": (palette.PLUM, palette.PURPLE, "M25 1H67Q91 1 91 25V111H1V25Q1 1 25 1Z"),
    "artifact": (palette.UMBER, palette.OCHRE, "M9 1H83Q83 9 91 9V103Q83 103 83 111H9Q9 103 1 103V9Q9 9 9 1Z"),
    "goods": (HAZE, palette.SLATE, "M9 1H83Q91 1 91 9V103Q91 111 83 111H9Q1 111 1 103V9Q1 1 9 1Z"),
}
"""Ground, rim and outline."""
_ROW_ROOM = 86


def _rows(chips: tuple[Chip, ...]) -> list[tuple[Chip, ...]]:
    count = min(3, ceil(sum(map(chip_width, chips)) / (_ROW_ROOM + 8)))
    each = ceil(len(chips) / max(1, count))
    return [chips[at : at + each] for at in range(0, len(chips), each or 1)]


def wear_markup(right: int, life: int, wear: int) -> str:
    """A stud for each point of life, hollow once it is spent, and a crack from the first wear on."""
    crack = "M-22 1L-36 22-25 29-44 52-36 57-52 78-27 55-34 50-13 27-24 20-9 1Z"
    parts = [svg.moved(right, 0, svg.path(crack, INK, PALE, 1.5))] if wear else []
    for stud in range(life):
        left = stud < life - wear
        parts += [svg.disc(right - 12, 13 + stud * 15, 7.5, INK)]
        parts += [svg.disc(right - 12, 13 + stud * 15, 4.5, CREAM if left else INK, CREAM if left else SILVER, 1.5)]
    return "".join(parts)


def tile_markup(look: Look, wear: int) -> str:
    ground, rim, outline = _KINDS[look.kind]
    chips = look.chips
    if look.follow_up:
        need = look.follow_up[min(wear, look.life - 1)]
        chips += (Chip("icons/follow_up", f"{need}+" if need > 1 else ""),)
    rows = _rows(chips)
    row_height = 30 if len(rows) < 3 else 21
    top = 110 - row_height * len(rows)
    size = min(76, top - 4)
    return "".join(
        (
            f'<clipPath id="{look.kind}"><path d="{outline}"/></clipPath><g clip-path="url(#{look.kind})">',
            svg.path(outline, ground),
            f'<g opacity=".5">{svg.disc(48, top / 2 + 2, size * 0.46, rim)}</g>',
            svg.box(0, top, TILE_WIDTH, TILE_HEIGHT, 0, INK) if rows else "",
            "</g>",
            svg.path(outline, "none", rim),
            look.art.markup(48 - size / 2, (top - size) / 2 + 1, size),
            wear_markup(TILE_WIDTH, look.life, wear),
            *(
                chip_row(row, 46, top + row_height * (at + 0.5), _ROW_ROOM, row_height / 30)
                for at, row in enumerate(rows)
            ),
        )
    )


@piece
def tile(look: Look, wear: int) -> str:
    return svg.document(TILE_WIDTH, TILE_HEIGHT, tile_markup(look, wear))


def worn_tile(x: int, y: int, look: Look, wear: int) -> tuple[Layer, ...]:
    if look.life and wear >= look.life:
        return (x, y, tile(look, wear).dimmed()), (x + 20, y + 18, icon("icons/cross", 52))
    return ((x, y, tile(look, wear)),)


@piece
def token(art: Art, kind: str) -> str:
    """A tile without its numbers."""
    ground, rim, _ = _KINDS[kind]
    return svg.document(TOKEN, TOKEN, svg.box(1, 1, 50, 50, 9, ground, rim), art.markup(2, 2, 48))


@piece
def vacancy(width: int, height: int, inviting: bool) -> str:
    """Where a tile could lie."""
    size = min(width, height) // 3
    rim, mark = (GOLD, "icons/plus") if inviting else (MIST, "icons/star")
    hollow = svg.box(2, 2, width - 4, height - 4, 9, NIGHT, rim, 2, "6 7")
    return svg.document(
        width, height, hollow, svg.art(mark, (width - size) / 2, (height - size) / 2, size, colour=HAZE)
    )


@piece
def halo(certain: bool) -> str:
    """Goes 4 outside a tile: solid about the one in play, dashed about one that could be."""
    ring = svg.box(3, 3, 94, 114, 8, "none", GOLD, 6) if certain else svg.box(2, 2, 96, 116, 8, "none", CREAM, 3, "7 8")
    return svg.document(TILE_WIDTH + 8, TILE_HEIGHT + 8, ring)
