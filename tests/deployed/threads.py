"""What Discord does with threads and simcord does not: the cap, archiving, and members added by a mention."""

from simcord.backend import serializers
from simcord.backend.errors import BackendError

_LARGE_ROLE = 100
_CREATORS_FIELDS = {"name", "archived", "auto_archive_duration"}


class Threads:
    def __init__(self, backend):
        self._backend = backend
        self.most_active = 1000
        """In one server."""
        backend.subscribers.append(self._note_message)

    def of(self, channel):
        return [each for each in self._backend.channels.values() if each.parent_id == channel]

    def check_opening(self, channel, message=None):
        if message in self._backend.channels:
            raise BackendError(400, 160004, "A thread has already been created for this message")
        self._check_room(channel)

    def check_sending(self, channel):
        """A new message will reopen an archived thread, if the server has room."""
        if channel.is_thread:
            self._check_lock(channel)
            if channel.thread_metadata.archived:
                self._check_room(channel)

    def check_editing(self, channel):
        if channel.is_thread:
            if channel.thread_metadata.archived:
                raise BackendError(400, 50083, "Thread is archived")
            self._check_lock(channel)

    def edit(self, thread, body):
        """Its creator may rename and archive it. An archived one takes no change that leaves it archived."""
        if thread.owner_id != self._backend.bot_user.id or body.keys() - _CREATORS_FIELDS:
            self._require_manager(thread)
        if body.get("archived") is False:
            self.check_sending(thread)
        elif body != {"archived": True}:
            self.check_editing(thread)
        names = {key: value for key, value in body.items() if key == "name"}
        metadata = {key: value for key, value in body.items() if key != "name"}
        self._backend.edit_channel(thread.id, names, thread_metadata=metadata)
        return serializers.thread_payload(self._backend, thread)

    def _check_room(self, channel):
        if len(self._backend.active_threads(channel.guild_id)) >= self.most_active:
            raise BackendError(400, 160006, "Maximum number of active threads reached")

    def _check_lock(self, thread):
        if thread.thread_metadata.locked:
            try:
                self._require_manager(thread)
            except BackendError:
                raise BackendError(403, 160005, "Thread is locked") from None

    def _require_manager(self, thread):
        self._backend.require_permissions(thread.guild_id, self._backend.bot_user.id, thread.id, "manage_threads")

    def _note_message(self, event, payload):
        backend = self._backend
        if event != "MESSAGE_CREATE" or not (thread := backend.channels[int(payload["channel_id"])]).is_thread:
            return
        if thread.thread_metadata.archived:
            backend.edit_channel(thread.id, {}, thread_metadata={"archived": False})
        message, members = backend.get_message(thread.id, int(payload["id"])), backend.guilds[thread.guild_id].members
        added = list(message.ping_user_ids)
        for role in message.ping_role_ids:
            holders = [user for user, member in members.items() if role in member.role_ids]
            added += holders if len(holders) < _LARGE_ROLE else []
        thread.thread_members = dict.fromkeys(added, backend.now_iso()) | thread.thread_members
