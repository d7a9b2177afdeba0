"""Simulated people at one event after another. They know only what Discord shows them."""

import asyncio

import discord

from tests.deployed.table import Seats, control_ids, offers
from tests.deployed.waiting import until

_PAUSE = 0.2


class Night(Seats):
    def __init__(self, deployment, count, **options):
        loopback, guild = deployment.discord, deployment.guild
        super().__init__(loopback, deployment.ledger, deployment.rng, loopback.create_channel(guild), [])
        self.deployment, self.options = deployment, options
        self.users = [loopback.create_member(guild) for _ in range(count)]
        role = loopback.backend.create_role(
            guild, "organisers", permissions=discord.Permissions(manage_events=True).value
        )
        loopback.backend.guilds[guild].members[self.users[0]].role_ids.append(role.id)

    @property
    def tables(self):
        """The threads that have a live board."""
        backend = self.discord.backend
        threads = [each.id for each in backend.channels.values() if each.parent_id == self.channel]
        return [each for each in threads if (board := self.newest(each, "h1:explain:")) and offers(board)]

    async def press_card(self, user, action):
        if card := self.newest(self.channel, f"h1:{action}:"):
            custom_id = next(each for each in control_ids(card) if each.startswith(f"h1:{action}:"))
            exchange = self.discord.interactions.click(user, card, custom_id)
            await self._outcome(exchange, lambda: exchange.record.responded)

    async def begin(self):
        while not self.newest(self.channel, "h1:event-manage:"):
            await self._connected()
            exchange = self.discord.interactions.slash(self.users[0], self.channel, "event", **self.options)
            await self._outcome(exchange, lambda exchange=exchange: exchange.seconds)
        await asyncio.gather(*(self.press_card(user, "event-join") for user in self.users))
        await self.press_card(self.users[0], "event-start")

    async def play(self, stop):
        seated = "SELECT discord_id FROM seats JOIN identities USING (player) WHERE game = ? ORDER BY seat"
        while not stop.is_set():
            await until(self.discord.gateway.is_connected, "the bot to connect", every=0.05)
            if self.newest(self.channel, "h1:event-start:") or not self.newest(self.channel, "h1:event-manage:"):
                await self.begin()
            for thread in self.tables:
                seats = Seats(self.discord, self.ledger, self.rng, thread, [])
                seats.users = [user for (user,) in self.deployment.sql(seated, seats.game)]
                if seats.prompts:
                    await seats.move()
            if not self.tables:
                await asyncio.sleep(_PAUSE)
