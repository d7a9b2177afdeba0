"""The Discord client: it wires the store, the engine and the cogs together, and answers for their errors."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.boards import Boards
from bot.commands import Action, register
from bot.metrics import Metrics
from bot.packs import playable
from bot.render.panel import Panel
from bot.render.refusal import refusal_line
from bot.reply import DISCORD_FAILURES, PrivateMessages, Reply, describe
from bot.settings import Settings, load_settings
from bot.store import Store
from bot.sweeper import Sweeper
from bot.text import Text, language_of
from bot.throttle import Throttle
from rules.engine.games import Engine
from rules.engine.lobby import Lobby
from rules.engine.refusal import Refusal
from rules.engine.session import Player
from rules.engine.store import StoreUnavailable
from rules.engine.uptime import Uptime

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]
COGS = ("buttons", "duel", "alone", "play", "analysis", "community", "help", "settings", "privacy", "places")
_BACKGROUND_REQUESTS = 8
_DRAIN_SECONDS = 5


def wall_clock() -> float:
    return discord.utils.utcnow().timestamp()


class _Tree(app_commands.CommandTree["HoshiBot"]):
    async def interaction_check(self, interaction: discord.Interaction["HoshiBot"]) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.admit(interaction)


class HoshiBot(commands.AutoShardedBot):
    store: Store
    engine: Engine
    lobby: Lobby
    boards: Boards
    sweeper: Sweeper

    def __init__(self, settings: Settings) -> None:
        options: dict[str, Any] = {"shard_count": settings.shards}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            **options,
        )
        self.settings = settings
        self.content = playable(settings.content)
        self.metrics = Metrics()
        self.throttle = Throttle(wall_clock)
        self.actions: dict[str, Action] = {}
        self._privates = PrivateMessages(wall_clock)
        self._answering: set[asyncio.Task[Any] | None] = set()
        self._background: set[asyncio.Task[None]] = set()
        self._background_slots = asyncio.Semaphore(_BACKGROUND_REQUESTS)
        self._offline_shards: set[int] = set()
        self._stopping: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        self.store = await Store.open(self.settings.database)
        uptime = Uptime(self.store.heartbeats, wall_clock)
        self.engine = Engine(self.store.games, uptime)
        self.lobby = Lobby(self.engine, self.store.challenges, self.content)
        self.boards = Boards(self, self.engine)
        await uptime.start()
        self.sweeper = Sweeper(self)
        for cog in COGS:
            await self.load_extension(f"cogs.{cog}")
        await register(self)

    async def on_ready(self) -> None:
        self.sweeper.start()

    async def on_shard_disconnect(self, shard: int) -> None:
        self._offline_shards.add(shard)
        self.engine.uptime.stop()

    async def on_shard_resumed(self, shard: int) -> None:
        self._offline_shards.discard(shard)
        if self.is_connected():
            with self.guarded("the heartbeat"):
                await self.engine.uptime.beat()

    async def on_shard_ready(self, shard: int) -> None:
        if shard in self._offline_shards:
            await self.on_shard_resumed(shard)

    def is_connected(self) -> bool:
        return self.is_ready() and not self._offline_shards and not self._stopping

    async def close(self) -> None:
        """Finish the clicks in hand, then stop the clocks and let go of Discord and the database."""
        self._stopping = self._stopping or asyncio.create_task(self._stop(was_serving=self.is_connected()))
        await self._stopping

    async def _stop(self, *, was_serving: bool) -> None:
        if hasattr(self, "sweeper"):
            self.sweeper.stop()
            if unfinished := {task for task in self._answering if task} | self._background:
                await asyncio.wait(unfinished, timeout=_DRAIN_SECONDS)
            for task in self._background:
                task.cancel()
            if was_serving:
                with suppress(StoreUnavailable):
                    await self.engine.uptime.beat()
        try:
            await super().close()
        finally:
            if hasattr(self, "store"):
                await self.store.close()

    async def admit(self, interaction: Interaction) -> bool:
        """The door for every click and command. A refusal here touches neither a game nor the database."""
        self.metrics.clicks.inc()
        user = interaction.user.id
        if not self._stopping and self.throttle.admit(user):
            return True
        reason = "restarting" if self._stopping else "too-fast"
        self.metrics.refusals.labels(reason).inc()
        with suppress(*DISCORD_FAILURES):
            if self._stopping or interaction.message is None or self.throttle.should_warn(user):
                line = Text(language_of(interaction.locale))(f"refusal-{reason}")
                await interaction.response.send_message(line, ephemeral=True)
            else:
                await interaction.response.defer()
        return False

    @asynccontextmanager
    async def serving(self, interaction: Interaction) -> AsyncIterator[Reply]:
        """Whatever happens inside, the person gets an answer."""
        reply = Reply(interaction, self._privates, self.metrics.answer_seconds.observe)
        self._answering.add(asyncio.current_task())
        try:
            await self.sweeper.wake()
            yield reply
        except Refusal as refusal:
            self.metrics.refusals.labels(refusal.reason).inc()
            await self._apologise(reply, refusal)
        except Exception as error:
            await self._apologise(reply, self._report(interaction, error))
        finally:
            await reply.close()
            self._answering.discard(asyncio.current_task())

    def _report(self, interaction: Interaction, error: Exception) -> Refusal:
        reference = secrets.token_hex(4)
        data: dict[str, Any] = dict(interaction.data or {})
        subject = data.get("custom_id") or f"/{data.get('name')}"
        if game := interaction.extras.get("game"):
            subject = f"game {game}"
        self.metrics.errors.inc()
        if isinstance(error, StoreUnavailable):
            log.error("%s: the database is unavailable: %s (reference %s)", subject, error, reference)
            return Refusal("store-unavailable", reference=reference)
        if isinstance(error, DISCORD_FAILURES[:2]):
            log.warning("%s: a request to Discord failed: %s (reference %s)", subject, describe(error), reference)
        else:
            log.error("%s: unexpected error (reference %s)", subject, reference, exc_info=error)
        return Refusal("error", reference=reference)

    async def _apologise(self, reply: Reply, refusal: Refusal) -> None:
        try:
            text = await self.text_for(reply)
        except StoreUnavailable:
            text = Text(language_of(reply.interaction.locale))
        with suppress(*DISCORD_FAILURES):
            await reply.private(Panel([refusal_line(text, refusal)]))

    @contextmanager
    def guarded(self, subject: str) -> Iterator[None]:
        """For work that nobody is waiting on: an error is logged, and stops only that work."""
        try:
            yield
        except Refusal as refusal:
            log.debug("%s: %s", subject, refusal.reason)
        except StoreUnavailable as error:
            self.metrics.errors.inc()
            log.error("%s: the database is unavailable: %s", subject, error)
        except Exception:
            self.metrics.errors.inc()
            log.exception("%s: unexpected error", subject)

    def in_background(self, subject: str, work: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            async with self._background_slots:
                with self.guarded(subject):
                    await work()

        task = asyncio.create_task(run())
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    def show_later(self, game: int) -> None:
        self.in_background(f"game {game}", partial(self.boards.show, game))

    async def text_for(self, reply: Reply) -> Text:
        """A private reply is in the person's chosen language, else their client's."""
        preferences = await self.store.people.preferences(reply.user)
        return Text(preferences.language or language_of(reply.interaction.locale))

    async def player_for(self, reply: Reply) -> Player:
        # The name is kept once for all servers, so it is never a nickname from one of them.
        user = reply.interaction.user
        return await self.store.people.meet(user.id, user.global_name or user.name, reply.interaction.guild_id)


def create_bot(settings: Settings | None = None) -> HoshiBot:
    """The bot, from the environment unless `settings` are given. It needs no token until it connects."""
    return HoshiBot(settings or load_settings())
