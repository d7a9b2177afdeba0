"""Declaring slash commands and button actions, with their words taken from the locale files."""

import hashlib
import inspect
import json
from collections.abc import Awaitable, Callable
from types import GenericAlias
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar, get_type_hints

import discord
from discord import app_commands
from discord.ext import commands
from pydantic import Field, TypeAdapter

from bot.text import Text, language_of

if TYPE_CHECKING:
    from bot.client import HoshiBot

Number = Annotated[int, Field(ge=0, lt=2**53)]
"""An action's whole-number argument. The bound keeps a forged one out of the database's way."""
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Slash = app_commands.Command[Any, ..., None]
_ENGLISH = Text("en")


class Action(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    arguments: TypeAdapter[tuple[Any, ...]]


def action(name: str) -> Callable[[Handler], Handler]:
    """Route controls with this action to a cog's method: `(self, reply, *arguments)`, parsed by their annotations."""

    def mark(handler: Handler) -> Handler:
        handler.__dict__["action"] = name
        return handler

    return mark


class Cog(commands.Cog):
    def __init__(self, bot: "HoshiBot") -> None:
        self.bot = bot
        for attribute, function in vars(type(self)).items():
            if inspect.isfunction(function) and (name := function.__dict__.get("action")):
                hints = get_type_hints(function, include_extras=True)
                types = tuple(hint for parameter, hint in hints.items() if parameter not in ("reply", "return"))
                arguments: Any = GenericAlias(tuple, types)
                bot.actions[name] = Action(getattr(self, attribute), TypeAdapter(arguments))


def slash(name: str, *, servers_only: bool = False) -> Callable[[Any], Slash]:
    def declare(callback: Any) -> Slash:
        command: Slash = app_commands.command(name=name, description=_ENGLISH(f"command-{name}"))(callback)
        app_commands.describe(
            **{
                each.name: app_commands.locale_str(_ENGLISH(f"option-{name}-{each.name}"))
                for each in command.parameters
            }
        )(command)
        if servers_only:
            app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)(command)
        return command

    return declare


def choices(*values: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=_ENGLISH(f"choice-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if language_of(locale) == "en":
            return None
        text, subject = Text(language_of(locale)), context.data
        suffix = "-name" if context.location.name.endswith("_name") else ""
        if isinstance(subject, app_commands.Choice):
            return text(f"choice-{subject.value}")
        if isinstance(subject, app_commands.Parameter):
            return text(f"option-{subject.command.name}-{subject.name}{suffix}")
        return text(f"command-{subject.name}{suffix}")


async def register(bot: "HoshiBot") -> None:
    """Send the commands to Discord, unless it has these very ones already."""
    tree, translator = bot.tree, Translator()
    await tree.set_translator(translator)
    local = tree.get_commands()
    payload = [await command.get_translated_payload(tree, translator) for command in local]
    digest = hashlib.sha256(json.dumps([bot.application_id, payload], sort_keys=True).encode()).hexdigest()
    if digest == await bot.store.meta.get("commands") and len(await tree.fetch_commands()) == len(local):
        return
    await tree.sync()
    await bot.store.meta.set("commands", digest)
