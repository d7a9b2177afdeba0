"""Finding a tile or a boss by what someone typed, in any language."""

import unicodedata
from typing import Literal

from discord import app_commands

from bot.render.panel import OPTIONS_A_SELECT
from bot.requests.request import Interaction, text_for
from rules.content.library import Library
from rules.content.schema import Content
from rules.content.texts import Naming
from rules.engine.store import Store

Section = Literal["tiles", "bosses"]
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def matches(content: Content, section: Section, typed: str) -> list[str]:
    """Ids, best first: exact matches, then those that start with the text, then those that hold it."""
    if typed.strip() and not _fold(typed):
        return []
    ranks = {piece: _rank(content, section, piece, _fold(typed)) for piece in getattr(content, section)}
    return sorted((piece for piece, rank in ranks.items() if rank), key=lambda piece: -ranks[piece])


def resolve(content: Content, section: Section, typed: str) -> str | None:
    """The one piece that the text can mean."""
    found = matches(content, section, typed)
    return found[0] if found and (len(found) == 1 or _fold(typed) in _spellings(content, section, found[0])) else None


async def complete(
    store: Store, library: Library, interaction: Interaction, section: Section, typed: str
) -> list[app_commands.Choice[str]]:
    content = library.pack((await store.guilds.settings(interaction.guild_id)).pack)
    names = getattr(
        content.texts(text_for(interaction, await store.people.find(interaction.user.id)).language), section
    )
    found = matches(content, section, typed)[:OPTIONS_A_SELECT]
    return [app_commands.Choice(name=names[piece].name, value=piece) for piece in found]


def _fold(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_KATAKANA_TO_HIRAGANA)
    return "".join(filter(str.isalnum, folded))


def _spellings(content: Content, section: Section, piece: str) -> list[str]:
    names = [piece]
    for texts in map(content.texts, content.locales):
        entry = getattr(texts, section)[piece]
        names += [entry.name, *(entry.aliases if isinstance(entry, Naming) else ())]
    return [_fold(name) for name in names]


def _rank(content: Content, section: Section, piece: str, wanted: str) -> int:
    spellings = _spellings(content, section, piece)
    return max((name == wanted) + name.startswith(wanted) + (wanted in name) for name in spellings)
