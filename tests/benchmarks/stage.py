"""The two processes that are compared: the bot and the baseline, each on a loopback Discord of its own."""

import asyncio
import re
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.deployed.deployment import open_deployment
from tests.deployed.launcher import STALLS
from tests.deployed.waiting import until

WATCHED = {STALLS: "1"}
STALL_SECONDS = 0.05


def verdict(holds):
    return "met" if holds else "MISSED"


def longest_stall(output):
    """Of the event loop, in seconds, from the output of a bot that was started with `WATCHED`."""
    return max(map(float, re.findall(r"^stall (.+)$", output, re.MULTILINE)), default=0)


async def at_rest(process):
    """Start-up goes on in the background for a while, with a backup and the first sweep."""

    async def is_idle():
        before = process.cpu_seconds
        await asyncio.sleep(0.5)
        return process.cpu_seconds - before < 0.02

    await until(is_idle, "start-up to end")


@asynccontextmanager
async def scratch_deployment(**settings):
    with TemporaryDirectory(prefix="hoshi-bench-") as folder:
        async with open_deployment(Path(folder), **settings) as deployment:
            yield deployment


@asynccontextmanager
async def running_bot(**settings):
    async with scratch_deployment(**settings) as deployment:
        await deployment.start()
        await at_rest(deployment.bot)
        yield deployment


class IdleTable:
    """A message for the baseline to answer, with a `Table`'s way of clicking it."""

    mode = None

    def __init__(self, deployment):
        discord = self._discord = deployment.discord
        self._user, channel = discord.create_member(deployment.guild), discord.create_channel(deployment.guild)
        self._message = discord.backend.create_message(channel, discord.backend.bot_user.id, "Board")

    async def attempt(self):
        exchange = self._discord.interactions.click(self._user, self._message, "button:0")
        signal = self._discord.activity[self._message.channel_id]
        await until(lambda: exchange.seconds or exchange.is_lost, "the baseline's answer", 0.1, signal)
        return exchange

    async def begin_if_over(self):
        """The baseline's game has no end."""


@asynccontextmanager
async def running_baseline():
    async with scratch_deployment() as deployment:
        deployment.bot = await deployment.hoshi(module="tests.benchmarks.idle_bot")
        await until(deployment.discord.gateway.is_connected, "the baseline to connect")
        await at_rest(deployment.bot)
        yield deployment
