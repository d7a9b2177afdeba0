"""`/raid`, and the controls that a whole party shares."""

from collections.abc import Awaitable
from functools import partial

from discord import app_commands

from bot.delivery.reconciler import Reconciler
from bot.requests.commands import Cog, Number, action, choices, slash
from bot.requests.request import Request
from rules.engine.games.clocks import Clocks
from rules.engine.games.service import Games
from rules.engine.lobby.raids import WEEKLY, Raids
from rules.engine.lobby.roster import Roster
from rules.engine.refusal import Refusal, Stale
from rules.engine.values import Key
from rules.raid.box import raid_content


class RaidCog(Cog):
    games: Games
    clocks: Clocks
    raids: Raids
    roster: Roster
    reconciler: Reconciler

    @slash("raid", servers_only=True)
    @app_commands.choices(boss=choices(WEEKLY, *raid_content().bosses))
    async def raid_command(self, request: Request, boss: str | None = None) -> None:
        await self._open(request, boss)

    @action("raid")
    async def raid(self, request: Request) -> None:
        await self._open(request, None)

    async def _open(self, request: Request, boss: str | None) -> None:
        """If the channel has a raid already, its board comes to the foot."""
        if (place := request.venue()).guild is None:
            raise Refusal("raid-needs-the-bot")
        person = await self.roster.register(request.visitor)
        session, is_new = await self.raids.open(
            place, person, request.public_language, request.settings.live_seconds, boss
        )
        if not is_new and session.seat_of(request.user) is None:  # moving it would pull the buttons from the party
            raise Refusal("raid-here", url=await self.reconciler.url(Key("board", session.id), "board", place))
        take_back = partial(self.games.discard, session.id) if is_new else None
        await self.reconciler.post(Key("board", session.id), request.reply, take_back)

    @action("raid-join")
    async def join(self, request: Request, game: Number) -> None:
        await request.game_here(self.games, game)
        await self._answer(request, game, self.raids.join(game, await self.roster.register(request.visitor)))

    @action("raid-choose")
    async def choose(self, request: Request, game: Number, number: Number, code: str) -> None:
        await request.game_here(self.games, game)
        await self._answer(request, game, self.raids.choose(game, request.user, number, code))

    async def _answer(self, request: Request, game: int, change: Awaitable[object]) -> None:
        try:
            await change
        except Stale:
            await self.reconciler.show(Key("board", game), request.reply, in_turn=True)
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                self.clocks.lacks_controls(game)
            raise
        await self.reconciler.show(Key("board", game), request.reply, in_turn=True)
