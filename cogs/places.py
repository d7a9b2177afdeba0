"""Channels, threads and servers that go away, and the games in them."""

from functools import partial

import discord

from bot.client import HoshiBot, wall_clock
from bot.commands import Cog


class Places(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with the servers that added or removed the bot while it was away."""
        guilds, present = self.bot.store.guilds, {guild.id for guild in self.bot.guilds}
        with self.bot.guarded("the list of servers"):
            await guilds.mark_present(present)
            for guild in await guilds.present() - present:
                await self._leave(guild)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.store.guilds.mark_present([guild.id])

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
        elif thread["archived"] and (duel := await self.bot.store.games.live_in(event.thread_id, "duel", None)):
            # A new message opens the thread again.
            self.bot.in_background(f"game {duel}", partial(self.bot.boards.show, duel, afresh=True))

    async def _leave(self, guild: int) -> None:
        await self._close_games(guild, None)
        await self.bot.store.guilds.mark_removed(guild, wall_clock())

    async def _close_games(self, guild: int, channel: int | None) -> None:
        for game in await self.bot.store.games.live_in_guild(guild, channel):
            await self.bot.engine.close(game, "place-lost")


async def setup(bot: HoshiBot) -> None:
    await bot.add_cog(Places(bot))
