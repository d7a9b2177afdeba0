"""Discord's HTTP API on 127.0.0.1: simcord's backend behind a real server, with faults to order."""

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatch
from io import BytesIO
from types import SimpleNamespace
from typing import NamedTuple

import discord
from aiohttp import web
from simcord.backend import Backend, errors
from simcord.backend.cdn import CdnStore
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import router, routes  # noqa: F401 (importing the routes registers them)

from tests.deployed.gateway import Gateway
from tests.deployed.interactions import Interactions

_UPDATE_MESSAGE, _FOLLOW_UPS = 7, 5
_IMPLIED = {
    "view_channel": ("send_messages", "embed_links", "attach_files"),
    "send_messages": ("embed_links", "attach_files"),
}


@dataclass
class Fault:
    """The next `times` requests that match wait `delay` seconds, and then fail if there is a `status`."""

    pattern: str
    status: int | None = None
    code: int = 0
    times: float = 1
    delay: float = 0


class _RateLimited(errors.BackendError):
    def __init__(self, seconds):
        super().__init__(429, 0, "You are being rate limited.")
        self.seconds = seconds


class Request(NamedTuple):
    line: str
    status: int


class _WallClock:
    def now(self):
        return datetime.now(UTC)


class _ForgetfulCdn(CdnStore):
    """A long run uploads gigabytes that nobody reads."""

    def store_attachment(self, *arguments):
        return CdnStore().store_attachment(*arguments)


class Loopback:
    def __init__(self, shards, answer_seconds):
        self.backend = backend = Backend(clock=_WallClock())
        backend.cdn, backend.transcript, backend.http_requests = _ForgetfulCdn(), deque(maxlen=0), deque(maxlen=0)
        self.gateway = Gateway(backend, shards)
        self.interactions = Interactions(backend, self.gateway, answer_seconds)
        self.token = f"loopback.{secrets.token_hex(16)}"
        self.port = None
        self.application = {}
        """What the Developer Portal has been told."""
        self.faults = []
        self.rates, self._served = {}, {}
        """For each pattern, the most requests in so many seconds."""
        self.requests = []

    def create_guild(self, shard=0):
        return self.backend.create_guild("club", shard_id=shard, shard_count=self.gateway.shards).id

    def create_channel(self, guild):
        return self.backend.create_channel(guild, "games").id

    def create_member(self, guild):
        user = self.backend.make_user(f"player{len(self.backend.users)}").id
        self.backend.add_member(guild, user)
        return user

    def deny(self, channel, permission=None):
        """Take one permission from the bot, with those that Discord takes along with it. None gives all back."""
        names = (permission, *_IMPLIED.get(permission, ())) if permission else ()
        denied = discord.Permissions(**dict.fromkeys(names, True)).value
        self.backend.set_overwrite(channel, Overwrite(self.backend.bot_user.id, OverwriteType.MEMBER, 0, denied))

    def statuses(self, pattern="*"):
        """How each request that matches, such as `PATCH /channels/*`, was answered."""
        return [request.status for request in self.requests if fnmatch(request.line, pattern)]

    async def serve(self, request):
        path = "/" + request.match_info["path"]
        line = f"{request.method} {path}"
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):
            return web.Response(status=400)  # the bot was killed in mid-request
        exchange = self.interactions.behind(path)
        try:
            await self._inject_fault(line)
            if not exchange and request.headers.get("Authorization") != f"Bot {self.token}":
                raise errors.BackendError(401, 0, "401: Unauthorized")
            self._enforce_limits(request.method, path, exchange)
            self._enforce_permissions(path, exchange, body, files)
            answer = self._dispatch(request.method, path, body, dict(request.query), files)
            status = 204 if answer is None else 200
        except errors.BackendError as error:
            status, answer, wait = error.status, error.to_json(), getattr(error, "seconds", 0.05)
        self.requests.append(Request(line, status))
        if exchange:
            exchange.note(path, _message_in(body), status)
        if status == 429:
            answer |= {"retry_after": wait, "global": False}
        # discord.py wants this very content type, and takes a 429 without Via for a ban by Cloudflare.
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        if answer is None:
            return web.Response(status=status)
        return web.Response(status=status, body=json.dumps(answer).encode(), headers=headers)

    def _dispatch(self, method, path, body, query, files):
        if path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit}
        if path.endswith("/callback") and body["type"] == _UPDATE_MESSAGE:
            body["data"].setdefault("attachments", [])  # Discord drops the files that such an answer does not list
        answer = router.dispatch(self.backend, method, path, json=body, params=query, files=files)
        return answer | self.application if path == "/oauth2/applications/@me" else answer

    async def _inject_fault(self, line):
        if fault := next((each for each in self.faults if each.times and fnmatch(line, each.pattern)), None):
            fault.times -= 1
            await asyncio.sleep(fault.delay)
            if fault.status:
                raise errors.BackendError(fault.status, fault.code, "injected")

    def _enforce_limits(self, method, path, exchange):
        """Where the bot is no member it has no channel, and five follow-ups. `rates` gives Discord's 429s."""
        outside = self.interactions.without_bot
        if path.startswith("/channels/") and int(path.split("/")[2]) in outside:
            raise errors.BackendError(403, 50001, "Missing Access")
        if exchange and exchange.record.channel_id in outside and method == "POST" and path.startswith("/webhooks"):
            exchange.follow_ups += 1
            if exchange.follow_ups > _FOLLOW_UPS:
                raise errors.BackendError(
                    400, 40094, "This interaction has hit the maximum number of follow up messages"
                )
        now = time.monotonic()
        for pattern, (most, seconds) in self.rates.items():
            if fnmatch(line := f"{method} {path}", pattern):
                key = line if pattern != "*" else pattern
                served = self._served[key] = [each for each in self._served.get(key, ()) if each > now - seconds]
                if len(served) >= most:
                    raise _RateLimited(served[0] + seconds - now)
                served.append(now)

    def _enforce_permissions(self, path, exchange, body, files):
        """simcord checks View and Send. This adds Embed Links and Attach Files, for all that is not private."""
        message = _message_in(body)
        needed = ["embed_links"] * bool(message.get("embeds")) + ["attach_files"] * bool(files)
        if needed and not message.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
            channel = self.backend.get_channel(exchange.record.channel_id if exchange else int(path.split("/")[2]))
            self.backend.require_permissions(channel.guild_id, self.backend.bot_user.id, channel.id, *needed)


def _message_in(body):
    return body.get("data", body) if isinstance(body, dict) else {}


async def _read(request):
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "null"), []
    body, files = None, []
    async for part in await request.multipart():
        data = await part.read()
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(SimpleNamespace(fp=BytesIO(data), filename=part.filename, description=None))
    return body, files


@asynccontextmanager
async def open_loopback(shards=1, answer_seconds=3):
    loopback, app = Loopback(shards, answer_seconds), web.Application()
    app.add_routes([web.get("/", loopback.gateway.serve), web.route("*", "/api/v10/{path:.*}", loopback.serve)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        loopback.port = runner.addresses[0][1]
        loopback.gateway.url = f"ws://127.0.0.1:{loopback.port}/"
        yield loopback
    finally:
        await runner.cleanup()
