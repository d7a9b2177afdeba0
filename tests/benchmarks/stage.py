"""The two processes that are compared: the bot and the baseline, each on a loopback Discord of its own."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.deployed.deployment import open_deployment
from tests.deployed.waiting import until


def verdict(holds):
    return "met" if holds else "MISSED"


async def at_rest(process):
    """Start-up goes on in the background for a while, rasterising sprites."""

    async def is_idle():
        before = process.cpu_seconds
        await asyncio.sleep(0.5)
        return process.cpu_seconds - before < 0.02

    await until(is_idle, "start-up to end")


@asynccontextmanager
async def scratch_deployment():
    with TemporaryDirectory(prefix="hoshi-bench-") as folder:
        async with open_deployment(Path(folder)) as deployment:
            yield deployment


@asynccontextmanager
async def running_bot():
    async with scratch_deployment() as deployment:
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
        await until(lambda: exchange.seconds or exchange.is_lost, "the baseline's answer")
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
