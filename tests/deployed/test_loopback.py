"""The loopback treats a bare discord.py as Discord is said to. A kinder one would hide the bot's faults."""

import asyncio
from types import SimpleNamespace

import discord
import pytest

from tests.deployed.limits import GLOBAL, MESSAGES, OLD_EDITS, THREADS
from tests.deployed.loopback import Fault, open_loopback
from tests.deployed.waiting import until


@pytest.fixture
async def world(monkeypatch):
    async with (
        open_loopback() as loopback,
        discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30) as bot,
    ):
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{loopback.port}/api/v10")
        await bot.login(loopback.token)
        guild = loopback.create_guild()
        channel = bot.get_partial_messageable(loopback.create_channel(guild))
        loopback.requests.clear()

        async def open_thread(message=None):
            message = message or await channel.send("Table")
            await bot.http.start_thread_with_message(channel.id, message.id, name="Table", auto_archive_duration=60)
            return bot.get_partial_messageable(message.id)

        yield SimpleNamespace(loopback=loopback, bot=bot, guild=guild, channel=channel, open_thread=open_thread)


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code


async def test_a_success_that_empties_its_bucket_is_slept_on(world):
    world.loopback.limits = [MESSAGES._replace(most=2, seconds=29)]
    await world.channel.send("one")
    second = asyncio.create_task(world.channel.send("two"))
    await until(lambda: world.loopback.statuses() == [200, 200], "the second message")
    await world.bot.get_partial_messageable(world.loopback.create_channel(world.guild)).send("elsewhere")
    assert not second.done()
    second.cancel()


async def test_a_global_429_is_known_for_one(world, caplog):
    world.loopback.limits = [GLOBAL._replace(most=1, seconds=29)]
    await world.channel.send("one")
    other = world.bot.get_partial_messageable(world.loopback.create_channel(world.guild))
    second = asyncio.create_task(other.send("two"))
    await until(lambda: "Global rate limit has been hit" in caplog.text, "discord.py to shut its gate")
    second.cancel()


async def test_the_thread_limit_lasts_minutes(world):
    world.loopback.limits = [THREADS._replace(most=1)]
    await world.open_thread()
    with pytest.raises(discord.RateLimited) as caught:
        await world.open_thread()
    assert 200 < caught.value.retry_after <= 300
    world.loopback.clock.skip(300)
    await world.open_thread()


async def test_edits_of_an_old_message_get_30046_as_a_429(world):
    world.loopback.limits = [OLD_EDITS._replace(most=0, seconds=0.01)]
    message = await (await world.channel.send("young")).edit(content="still young")
    world.loopback.clock.skip(60 * 60)
    assert await refusal(message.edit(content="old")) == (429, 30046)
    assert world.loopback.statuses("PATCH *") == [200, *[429] * 5]


async def test_a_nonce_finds_a_message_whose_answer_was_lost_but_only_for_minutes(world):
    messages = world.loopback.backend.messages[world.channel.id]
    world.loopback.faults.append(Fault("POST *", 503, takes_effect=True))
    assert await refusal(world.channel.send("once", nonce="a")) == (503, 0)
    (lost,) = messages
    assert (await world.channel.send("once", nonce="a")).id == lost and len(messages) == 1
    world.loopback.clock.skip(300)
    assert (await world.channel.send("once", nonce="a")).id != lost
    assert await refusal(world.channel.send("long", nonce="a" * 26)) == (400, 50035)


async def test_a_message_has_one_thread_and_a_server_only_so_many_active_ones(world):
    world.loopback.threads.most_active = 1
    first = await world.open_thread(message := await world.channel.send("Table"))
    assert await refusal(world.open_thread(message)) == (400, 160004)
    assert await refusal(world.open_thread()) == (400, 160006)
    await world.bot.http.edit_channel(first.id, archived=True)
    await world.open_thread()
    assert await refusal(first.send("again")) == (400, 160006)


async def test_an_archived_thread_takes_no_edit_until_a_message_reopens_it(world):
    thread, edit_channel = await world.open_thread(), world.bot.http.edit_channel
    message = await thread.send("Board")
    assert await refusal(edit_channel(thread.id, locked=True)) == (403, 50013)
    await edit_channel(thread.id, archived=True)
    assert (
        await refusal(message.edit(content="New")) == await refusal(edit_channel(thread.id, name="New")) == (400, 50083)
    )
    await thread.send("Again")
    await message.edit(content="New")
    assert (await edit_channel(thread.id, name="New"))["name"] == "New"


async def test_a_role_that_is_pinged_in_a_thread_joins_it(world):
    thread, member = await world.open_thread(), world.loopback.create_member(world.guild)
    role, joined = world.loopback.give_role(world.guild, member), world.loopback.backend.channels[thread.id]
    await thread.send(f"<@&{role}>", allowed_mentions=discord.AllowedMentions.none())
    assert member not in joined.thread_members
    await thread.send(f"<@&{role}>")
    assert member in joined.thread_members
