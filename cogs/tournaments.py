"""`/event`: a tournament's card, and what its players and its organiser press."""

from typing import Annotated, cast, get_args

from discord import ButtonStyle, app_commands
from pydantic import Field

from bot.delivery.cards import Cards
from bot.render.community.settings import confirmation
from bot.render.duel.challenge import name_of
from bot.render.panel import button, clip
from bot.render.tournament import card as render
from bot.render.words import escaped
from bot.requests import permissions
from bot.requests.commands import Cog, Number, action, choices, slash
from bot.requests.request import Request
from rules.content.library import Library
from rules.content.schema import RULE_SETS
from rules.engine.lobby.roster import Roster
from rules.engine.refusal import Refusal
from rules.engine.store import Store
from rules.engine.tournaments.service import Meets
from rules.engine.tournaments.tournament import Meet
from rules.engine.uptime import Uptime
from rules.tournament import start_time
from rules.tournament.state import Format, Tournament, Verdict

TableNumber = Annotated[int, Field(ge=0, lt=64)]


class TournamentCog(Cog):
    store: Store
    meets: Meets
    cards: Cards
    roster: Roster
    library: Library
    uptime: Uptime

    @slash("event", servers_only=True)
    @app_commands.choices(
        format=choices(*get_args(Format)),
        pace=choices("live", "slow"),
        rules=choices(*RULE_SETS),
    )
    @app_commands.choices(best_of=[app_commands.Choice(name=str(games), value=games) for games in (1, 3)])
    async def event(
        self,
        request: Request,
        name: app_commands.Range[str, 1, 60] = "",
        format: str = "swiss",
        pace: str = "live",
        rules: str = "starfall",
        rounds: app_commands.Range[int, 1, 63] | None = None,
        best_of: int = 1,
        start: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        guild, place, settings = request.guild, request.venue(), request.settings
        if not request.may_organise:
            raise Refusal("not-an-organiser")
        if refusal := permissions.why_no_thread(request.interaction):
            raise refusal if refusal.reason != "no-thread" else Refusal("event-needs-threads")
        if rounds and format == "knockout":
            raise Refusal("knockout-rounds")
        meet = Meet(
            place=place,
            language=request.public_language,
            organiser=(await self.roster.meet(request.visitor)).key,
            name=" ".join(name.split()),
            tournament=Tournament(cast(Format, format), best_of, rounds or 0),
            rules=request.rules(rules),
            pack=self.library.installed(settings.pack),
            slow=pace == "slow",
            seconds=settings.live_seconds,
            starts_at=self._start_time(start) if start else None,
        )
        try:
            meet = await self.meets.create(meet)
        except Refusal as refusal:
            if refusal.reason == "event-here":
                await self.cards.post(int(refusal.details["event"]), request.reply)
            raise
        await self.cards.post(meet.id, request.reply, await self.store.guilds.take_role_ping(guild, self.uptime.wall()))

    def _start_time(self, typed: str) -> float:
        try:
            return start_time.parse(typed, self.uptime.wall())
        except (ValueError, OverflowError) as error:
            reason = "start-needs-zone" if isinstance(error, start_time.NoZone) else "start-unreadable"
            raise Refusal(reason, typed=escaped(clip(typed, 60))) from error

    @action("event-join")
    async def join(self, request: Request, number: Number) -> None:
        await self._here(request, number)
        meet = await self.meets.join(number, await self.roster.meet(request.visitor))
        await self._done(request, meet, request.text("event-joined" if meet.stage == "open" else "event-joined-late"))

    @action("event-leave")
    async def leave(self, request: Request, number: Number) -> None:
        await self._here(request, number)
        meet = await self.meets.withdraw(number, request.person.key if request.person else 0, "left")
        await self._done(request, meet, request.text("event-left", stage=meet.stage, format=meet.tournament.format))

    @action("event-claim")
    async def claim(self, request: Request, number: Number) -> None:
        await self._here(request, number)
        if request.person is None:
            raise Refusal("event-no-claim")
        await self._done(request, await self.meets.claim(number, request.person), request.text("event-claimed"))

    @action("event-standings")
    async def standings(self, request: Request, number: Number, page: Number) -> None:
        meet = await self._here(request, number)
        await request.reply.private(
            render.standings_page(request.text, meet, await self.store.meets.people(meet), page)
        )

    @action("event-start")
    async def start(self, request: Request, number: Number) -> None:
        await self._managed(request, number)
        await self.meets.start(number)
        self.cards.tend_later(number)

    @action("event-manage")
    async def manage(self, request: Request, number: Number) -> None:
        meet = await self._managed(request, number)
        await request.reply.private(render.manage(request.text, meet, await self.store.meets.people(meet)))

    @action("event-players")
    async def players(self, request: Request, number: Number) -> None:
        meet = await self._managed(request, number)
        await request.reply.private(render.removal(request.text, meet, await self.store.meets.people(meet)))

    @action("event-remove")
    async def remove(self, request: Request, number: Number, _menu: Number, player: Number) -> None:
        people = await self.store.meets.people(await self._managed(request, number))
        meet = await self.meets.withdraw(number, player, "removed")
        await self._done(request, meet, request.text("event-removed", name=name_of(request.text, people.get(player))))

    @action("event-match")
    async def match(
        self, request: Request, number: Number, _menu: Number, round_number: Number, at: TableNumber
    ) -> None:
        meet = await self._managed(request, number)
        rounds = meet.tournament.rounds
        if round_number != len(rounds) or at >= len(meet.tables) or not rounds[-1][at].players[1:]:
            raise Refusal("event-round-gone")
        await request.reply.private(render.correction(request.text, meet, await self.store.meets.people(meet), at))

    @action("event-verdict")
    async def correct(
        self, request: Request, number: Number, round_number: Number, at: TableNumber, verdict: Verdict
    ) -> None:
        await self._managed(request, number)
        await self._done(
            request, await self.meets.correct(number, round_number, at, verdict), request.text("event-corrected")
        )

    @action("event-cancel")
    async def ask_to_cancel(self, request: Request, number: Number) -> None:
        await self._managed(request, number)
        yes = button(request.text("button-event-cancel"), "event-cancelled", number, style=ButtonStyle.danger)
        await request.reply.private(confirmation(request.text, request.text("confirm-event-cancel"), yes))

    @action("event-cancelled")
    async def cancel(self, request: Request, number: Number) -> None:
        await self._managed(request, number)
        await self._done(request, await self.meets.cancel(number), request.text("event-cancelled"))

    async def _done(self, request: Request, meet: Meet, news: str) -> None:
        self.cards.tend_later(meet.id)
        await request.reply.say(news)

    async def _here(self, request: Request, number: int) -> Meet:
        if (meet := await self.meets.get(number)).place.channel != request.place.channel:
            raise Refusal("event-over")
        return meet

    async def _managed(self, request: Request, number: int) -> Meet:
        meet = await self._here(request, number)
        if not (request.may_organise or (request.person and request.person.key == meet.organiser)):
            raise Refusal("not-the-organiser")
        if not meet.is_live:
            raise Refusal("event-over")
        return meet
