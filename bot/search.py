"""Finding a tile or a boss by what someone typed, in either language."""

import unicodedata
from typing import TYPE_CHECKING, Any, Literal

import discord
from discord import app_commands

from bot.render.panel import OPTIONS_A_SELECT
from bot.text import language_of
from rules.content.schema import Content, Named

if TYPE_CHECKING:
    from bot.client import HoshiBot

Section = Literal["tiles", "bosses"]
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def matches(content: Content, section: Section, typed: str) -> list[str]:
    """Ids, best first: exact matches, then those that start with the text, then those that hold it."""
    ranks = {piece: _rank(content, section, piece, _fold(typed)) for piece in getattr(content, section)}
    return sorted((piece for piece, rank in ranks.items() if rank), key=lambda piece: -ranks[piece])


def resolve(content: Content, section: Section, typed: str) -> str | None:
    """The one piece that the text can mean."""
    found = matches(content, section, typed)
    return found[0] if found and (len(found) == 1 or _fold(typed) in _spellings(content, section, found[0])) else None


async def complete(
    bot: "HoshiBot", interaction: discord.Interaction[Any], section: Section, typed: str
) -> list[app_commands.Choice[str]]:
    language = (await bot.store.people.preferences(interaction.user.id)).language or language_of(interaction.locale)
    names = getattr(bot.content.locales[language], section)
    found = matches(bot.content, section, typed)[:OPTIONS_A_SELECT]
    return [app_commands.Choice(name=names[piece].name, value=piece) for piece in found]


def _fold(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_KATAKANA_TO_HIRAGANA)
    return "".join(filter(str.isalnum, folded))


def _spellings(content: Content, section: Section, piece: str) -> list[str]:
    names = [piece]
    for texts in content.locales.values():
        entry = getattr(texts, section)[piece]
        names += [entry.name, *(entry.aliases if isinstance(entry, Named) else ())]
    return [_fold(name) for name in names]


def _rank(content: Content, section: Section, piece: str, wanted: str) -> int:
    spellings = _spellings(content, section, piece)
    return max((name == wanted) + name.startswith(wanted) + (wanted in name) for name in spellings)
