"""Channels, threads and servers that go away, and the games in them."""

import discord

from bot.delivery.boards import Boards
from bot.faults import Background
from bot.requests.commands import Cog
from rules.engine.games.service import Engine
from rules.engine.store import Store
from rules.engine.tournaments.service import Meets


class PlacesCog(Cog):
    client: discord.Client
    store: Store
    engine: Engine
    boards: Boards
    meets: Meets
    background: Background

    @Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with the servers that added or removed the bot while it was away."""
        guilds, present = self.store.guilds, {guild.id for guild in self.client.guilds}
        with self.background.guarded("the list of servers"):
            await guilds.mark_present(present)
            for guild in await guilds.present() - present:
                await self._leave(guild)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.guilds.mark_present([guild.id])

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._leave(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_games(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_games(event.guild_id, event.thread_id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Nobody can move in a locked or archived thread, so nobody should lose on time in one."""
        thread = event.data["thread_metadata"]
        if thread.get("locked"):
            await self._close_games(event.guild_id, event.thread_id)
        elif thread["archived"]:
            for session in await self.engine.get_all(
                await self.store.games.live_in_guild(event.guild_id, event.thread_id)
            ):
                if session.mode.limits:
                    self.boards.show_later(session.id, afresh=True)  # a new message opens the thread again

    async def _leave(self, guild: int) -> None:
        await self._close_games(guild, None)
        await self.store.guilds.mark_removed(guild, self.engine.uptime.wall())

    async def _close_games(self, guild: int, channel: int | None) -> None:
        for meet in await self.store.meets.live_in_guild(guild, channel):
            await self.meets.cancel(meet)
        for game in await self.store.games.live_in_guild(guild, channel):
            await self.engine.close(game, "place-lost")
