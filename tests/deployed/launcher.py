"""`python -m tests.deployed.launcher PORT MODULE [ARGUMENTS]` runs a module's `main` against the loopback Discord."""

import importlib
import sys
from functools import partialmethod

import discord
import yarl
from discord.gateway import DiscordWebSocket


async def _identify_at_once(client, shard, *, initial=False):
    pass


def aim_at_loopback(port):
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
    # discord.py idles for 5 s between shards and 2 s after the last server. The loopback needs neither pause.
    discord.Client.before_identify_hook = _identify_at_once
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.2)


if __name__ == "__main__":
    _, port, module, *arguments = sys.argv
    aim_at_loopback(int(port))
    sys.argv = ["hoshi", *arguments]
    importlib.import_module(module).main()
