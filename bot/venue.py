"""Where a command was given: whether a game may start there, and in which language."""

from typing import TYPE_CHECKING, NamedTuple

from bot import permissions
from bot.reply import Reply
from bot.store.guilds import GuildSettings
from bot.text import language_of
from rules.content.schema import Language
from rules.engine.refusal import Refusal
from rules.engine.session import Place

if TYPE_CHECKING:
    from bot.client import HoshiBot


class Venue(NamedTuple):
    place: Place
    settings: GuildSettings
    language: Language


async def venue_for(bot: "HoshiBot", reply: Reply) -> Venue:
    """Refuses if the server keeps games out of this channel, or the bot could not run a board in it."""
    interaction = reply.interaction
    place = permissions.place_of(interaction)
    settings = await server_settings(bot, reply)
    if settings.channels and not {place.channel, place.parent} & set(settings.channels):
        raise Refusal("channel-not-allowed", channels=" ".join(f"<#{channel}>" for channel in settings.channels))
    if lacking := permissions.missing(interaction.app_permissions, place):
        raise Refusal("missing-permission", permission=lacking)
    # Only a Community server has a real locale; all others report en-US.
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    spoken = language_of(interaction.guild_locale) if community else (await bot.text_for(reply)).language
    return Venue(place, settings, settings.language or spoken)


async def server_settings(bot: "HoshiBot", reply: Reply) -> GuildSettings:
    """Without the allowed channels that have since been deleted."""
    settings, guild = await bot.store.guilds.settings(reply.interaction.guild_id), reply.interaction.guild
    if guild is None or not guild.channels:
        return settings
    return settings._replace(channels=tuple(filter(guild.get_channel, settings.channels)))
