"""Discord's gateway over a real WebSocket: shards, heartbeats, and sessions that can be resumed."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_OUTSIDE_THE_GUILDS_INTENT = ("MESSAGE_", "GUILD_MEMBER_")
_REPLAYABLE = 1000


class Session:
    """One IDENTIFY's stream of events. It outlives its socket, so that it can be resumed."""

    def __init__(self):
        self.id = secrets.token_hex(8)
        self.sequence = 0
        self.history = deque(maxlen=_REPLAYABLE)
        self.line = None

    def dispatch(self, event, data):
        self.sequence += 1
        frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data}).decode()
        self.history.append((self.sequence, frame))
        if self.line:
            self.line.outbox.put_nowait(frame)


class Line:
    """A socket, and the frames waiting to go down it."""

    def __init__(self, transport):
        self.transport, self.outbox = transport, asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(orjson.dumps({"op": op, "d": data}).decode())

    async def pump(self, socket):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await self.outbox.get())


class Gateway:
    def __init__(self, backend, shards):
        self.backend, self.shards = backend, shards
        self.url = None
        self.sessions = {}
        self.identifies = self.resumes = 0
        self.accepting = asyncio.Event()
        self.accepting.set()
        backend.subscribers.append(self._route)

    def shard_of(self, guild):
        return (int(guild or 0) >> 22) % self.shards

    def is_connected(self):
        return sum(bool(session.line) for session in self.sessions.values()) == self.shards

    def drop(self, shard=0):
        """Cut a shard's connection. New ones wait until `accepting` is set again."""
        self.accepting.clear()
        session = self.sessions[shard]
        session.line.transport.abort()
        session.line = None

    def forget_sessions(self):
        self.sessions.clear()

    async def serve(self, request):
        await self.accepting.wait()
        socket, line = web.WebSocketResponse(), Line(request.transport)
        await socket.prepare(request)
        line.send(HELLO, {"heartbeat_interval": 41_250})
        pump = asyncio.create_task(line.pump(socket))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(line, **message.json())
        finally:
            pump.cancel()
            for session in self.sessions.values():
                if session.line is line:
                    session.line = None
        return socket

    def _receive(self, line, op, d):
        if op == HEARTBEAT:
            line.send(HEARTBEAT_ACK)
        elif op == IDENTIFY:
            self._identify(line, *d.get("shard", (0, 1)))
        elif op == RESUME:
            self._resume(line, d["session_id"], d["seq"])

    def _identify(self, line, shard, shards):
        backend = self.backend
        self.identifies += 1
        self.shards = shards
        session = self.sessions[shard] = Session()
        session.line = line
        guilds = [guild for guild in backend.guilds.values() if self.shard_of(guild.id) == shard]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            # Without the members intent, a bot is told only of itself.
            own = [each for each in payload["members"] if int(each["user"]["id"]) == backend.bot_user.id]
            active = [each for each in payload["threads"] if not each["thread_metadata"]["archived"]]
            session.dispatch("GUILD_CREATE", payload | {"members": own, "threads": active, "unavailable": False})

    def _resume(self, line, session_id, seen):
        session = next((each for each in self.sessions.values() if each.id == session_id), None)
        if session is None:
            line.send(INVALID_SESSION, False)
            return
        self.resumes += 1
        session.line = line
        for sequence, frame in session.history:
            if sequence > seen:
                line.outbox.put_nowait(frame)
        session.dispatch("RESUMED", {})

    def _route(self, event, payload):
        guild = payload.get("guild_id") or (payload.get("id") if event.startswith("GUILD_") else None)
        session = self.sessions.get(self.shard_of(guild))
        if session and not event.startswith(_OUTSIDE_THE_GUILDS_INTENT):
            session.dispatch(event, payload)
