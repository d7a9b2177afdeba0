"""Channels, threads and servers that go away, and the games in them."""

import discord

from bot.delivery.reconciler import Reconciler
from bot.faults import Background
from bot.requests.commands import Cog
from rules.engine.engine import Engine
from rules.engine.store import Store
from rules.engine.values import Key


class PlacesCog(Cog):
    client: discord.Client
    store: Store
    engine: Engine
    reconciler: Reconciler
    background: Background

    @Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with the servers that added or removed the bot while it was away."""
        guilds, present = self.store.guilds, {guild.id for guild in self.client.guilds}
        with self.background.guarded("the list of servers"):
            await guilds.mark_present(present)
            for guild in await guilds.present() - present:
                await self.engine.lose_place(guild)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.guilds.mark_present([guild.id])

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.engine.lose_place(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.engine.lose_place(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.engine.lose_place(event.guild_id, event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Nobody can move in a locked or archived thread, so nobody should lose on time in one."""
        thread = event.data["thread_metadata"]
        if thread.get("locked"):
            await self.engine.lose_place(event.guild_id, event.thread_id)
        elif thread["archived"]:
            for session in await self.engine.games.get_all(
                await self.store.games.live_in_guild(event.guild_id, event.thread_id)
            ):
                if session.mode.limits:  # a new message opens the thread again
                    with self.background.guarded(f"board {session.id}"):
                        await self.reconciler.show(Key("board", session.id), repost=True)
