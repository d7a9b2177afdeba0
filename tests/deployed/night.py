"""Simulated people at one event after another. They know only what Discord shows them."""

import asyncio
from itertools import count

from tests.deployed.table import OneGame, Seats, control_ids, game_on, offers

_PAUSE = 0.2
_PLAYED_OUT = 0.1
"""The share of games that are. The others are resigned once both have moved, so that rounds are short."""
_SHORT_GAME = 4, 8
_numbers = count(1)


class Night(Seats):
    def __init__(self, deployment, players, guild=None, **options):
        loopback, guild = deployment.discord, guild or deployment.guild
        super().__init__(loopback, deployment.ledger, deployment.rng, loopback.create_channel(guild), [])
        self.deployment, self.options = deployment, options
        self.users = [loopback.create_member(guild) for _ in range(players)]
        loopback.give_role(guild, self.users[0], manage_events=True)
        self.is_last = False
        """No event follows the present one."""

    @property
    def threads(self):
        return self.discord.threads.of(self.channel)

    @property
    def tables(self):
        """Each game that has a live board, with the thread or channel that it is in."""
        found = {}
        for place in (self.channel, *(each.id for each in self.threads)):
            boards = {game_on(each): each for each in reversed([*self.messages(place)])}
            found |= {game: place for game, board in boards.items() if game and offers(board)}
        return found

    @property
    def games(self):
        return [OneGame(self.deployment, *each) for each in self.tables.items()]

    @property
    def card(self):
        """That of the event which is open or running."""
        newest = self.newest(self.channel, ("h1:event-manage:", "h1:event-standings:"))
        return newest if newest and _control(newest, "event-manage") else None

    @property
    def is_running(self):
        return bool((card := self.card) and not _control(card, "event-start"))

    @property
    def is_between_rounds(self):
        return self.is_running and not self.tables

    async def press_card(self, user, action):
        if (card := self.card) and (custom_id := _control(card, action)):
            exchange = self.discord.interactions.click(user, card, custom_id)
            await self._outcome(exchange, lambda: exchange.record.responded)

    async def announce(self):
        """Its name is no other event's, nor a part of one."""
        name = f"Cup{next(_numbers):05}"
        while not self.card:
            await self._connected()
            exchange = self.discord.interactions.slash(self.users[0], self.channel, "event", name=name, **self.options)
            await self._outcome(exchange, lambda exchange=exchange: exchange.seconds)

    async def gather(self):
        await self.announce()
        await asyncio.gather(*(self.press_card(user, "event-join") for user in self.users))

    async def start(self):
        await self.press_card(self.users[0], "event-start")

    async def begin(self):
        await self.gather()
        await self.start()

    async def play(self, stop):
        while not stop.is_set():
            await self._connected()
            if not self.is_running and (self.card or not self.is_last):
                await self.begin()
            await asyncio.gather(*(self._play_game(game, stop) for game in self.games))
            await asyncio.sleep(_PAUSE)

    async def _play_game(self, game, stop):
        is_played_out = self.rng.random() < _PLAYED_OUT and not self.is_last
        last = None if is_played_out else self.rng.randint(*_SHORT_GAME)
        for moves in count():
            if stop.is_set() or not game.prompts:
                return
            await (game.resign() if moves == last else game.move())


def _control(message, action):
    return next((each for each in control_ids(message) if each.startswith(f"h1:{action}:")), None)
