"""`/privacy`: what is stored, a copy of it, and its deletion."""

import asyncio
import gzip

from discord import ButtonStyle

from bot.render.community import settings as render
from bot.render.panel import Panel, Upload, button
from bot.requests.commands import Cog, action, slash
from bot.requests.request import Request
from rules.engine.lobby.roster import Roster
from rules.engine.people import Person
from rules.engine.refusal import Refusal
from rules.engine.store import Store
from rules.engine.uptime import Uptime


class PrivacyCog(Cog):
    store: Store
    roster: Roster
    uptime: Uptime

    @slash("privacy")
    async def privacy(self, request: Request) -> None:
        await request.reply.private(render.privacy(request.text))

    @action("export")
    async def export(self, request: Request) -> None:
        async with self.router.throttle.heavy(request.user):
            upload = Upload("hoshi-data.json", await self.store.exports.export(_known(request), self.uptime.now()))
            if len(upload.data) > request.interaction.filesize_limit:
                upload = Upload("hoshi-data.json.gz", await asyncio.to_thread(gzip.compress, upload.data))
        await request.reply.private(Panel([request.text("exported")], upload=upload), keep=True)

    @action("erase")
    async def ask_to_erase(self, request: Request) -> None:
        _known(request)
        yes = button(request.text("button-erase"), "erased", style=ButtonStyle.danger)
        await request.reply.private(render.confirmation(request.text, request.text("confirm-erase"), yes))

    @action("erased")
    async def erase(self, request: Request) -> None:
        await self.roster.erase(_known(request))
        await request.reply.say(request.text("erased"))


def _known(request: Request) -> Person:
    if request.person is None:
        raise Refusal("nothing-stored")
    return request.person
