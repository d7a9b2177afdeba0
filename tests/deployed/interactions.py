"""Sending clicks and slash commands to the bot, and noting how each is answered."""

import time

import discord
from simcord.backend import serializers
from simcord.enums import InteractionType, OptionType
from simcord.interactions import base_payload


def words_of(content, embeds):
    return "\n".join(filter(None, [content, *(embed.get("description") for embed in embeds or ())]))


def _as_in_a_friends_dm(payload, user):
    payload = {key: value for key, value in payload.items() if not key.startswith("guild")}
    payload["data"].get("resolved", {}).pop("members", None)
    granted = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
    person = payload.pop("member")["user"]
    channel = {"id": payload["channel_id"], "type": discord.ChannelType.private.value, "recipients": [person]}
    owners = {"authorizing_integration_owners": {"1": str(user)}}
    return payload | owners | {"user": person, "channel": channel, "context": 2, "app_permissions": str(granted.value)}


class Exchange:
    """One click or command."""

    def __init__(self, record, gateway):
        self.record, self._gateway = record, gateway
        self._session = gateway.sessions.get(gateway.shard_of(record.guild_id))
        self._sent = time.perf_counter()
        self.seconds = None
        """Until the first answer with something in it. A deferral does not count."""
        self.private = None
        """The words of the last private answer."""
        self.is_refusal = False
        """That answer was a sentence alone, with no embed."""
        self.void = False
        self.follow_ups = 0

    @property
    def is_lost(self):
        """Nothing more will come of it: its token is void, or the process that it was sent to has gone."""
        return self.void or self._session not in self._gateway.sessions.values()

    def note(self, path, message, status):
        self.void |= status == 404 and path.endswith("/callback")
        words = words_of(message.get("content"), message.get("embeds"))
        if words and status < 300:
            self.seconds = self.seconds or time.perf_counter() - self._sent
            if message.get("flags", 0) & discord.MessageFlags.ephemeral.flag:
                self.private, self.is_refusal = words, not message.get("embeds")


class Interactions:
    def __init__(self, backend, gateway, answer_seconds):
        self._backend, self._gateway = backend, gateway
        self.answer_seconds = answer_seconds
        self._by_token = {}
        self.without_bot = set()
        """Channels that play the part of a DM between friends."""

    def behind(self, path):
        """The exchange whose token a request uses."""
        _, root, *rest = path.split("/")
        return self._by_token.get(rest[1]) if root in ("interactions", "webhooks") else None

    def expire_all(self):
        """As after 15 minutes."""
        self._by_token.clear()

    def slash(self, user, channel, name, /, friend=None, **options):
        data = {"id": self._backend.find_command(name, None)["id"], "name": name, "type": 1}
        data["options"] = [{"name": key, "type": OptionType.STRING, "value": value} for key, value in options.items()]
        if friend:
            data["options"].append({"name": "friend", "type": OptionType.USER, "value": str(friend)})
            data["resolved"] = {"users": {str(friend): serializers.user_payload(self._backend.users[friend])}}
            guild = self._backend.guilds.get(self._backend.channels[channel].guild_id)
            if guild and friend in guild.members:
                member = serializers.member_payload(self._backend, guild, guild.members[friend])
                data["resolved"]["members"] = {str(friend): member}
        return self._send(InteractionType.APPLICATION_COMMAND, user, channel, data)

    def click(self, user, message, custom_id, value=None):
        data = {"custom_id": custom_id, "component_type": 3 if value else 2} | ({"values": [value]} if value else {})
        return self._send(InteractionType.MESSAGE_COMPONENT, user, message.channel_id, data, message)

    def _send(self, kind, user, channel, data, message=None):
        backend = self._backend
        guild = backend.channels[channel].guild_id
        record, payload = base_payload(backend, type=kind, channel_id=channel, guild_id=guild, user_id=user, data=data)
        record.initial_response_deadline = backend.iso_after(self.answer_seconds)
        if channel in self.without_bot:
            payload = _as_in_a_friends_dm(payload, user)
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(backend, message)
        exchange = self._by_token[record.token] = Exchange(record, self._gateway)
        backend.emit("INTERACTION_CREATE", payload)
        return exchange
