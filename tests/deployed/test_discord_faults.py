"""Discord misbehaves, or takes permissions away, under one long-running process."""

import asyncio
import math

import pytest

from bot.requests.throttle import PER_SECOND
from tests.deployed.loopback import Fault
from tests.deployed.table import control_ids
from tests.deployed.waiting import until

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.skips_time]


def edits_in(table):
    return f"PATCH /channels/{table.channel}/messages/*"


def requests_of(exchange):
    return f"* /*/{exchange.record.token}*"


def press_into(table, **fault):
    """Press a move whose token meets a fault. Returns the prompt and the pattern of that token's requests."""
    prompt = next(iter(table.prompts))
    pattern = requests_of(table.press(prompt))
    table.discord.faults.append(Fault(pattern, **fault))
    return prompt, pattern


async def shown(table, prompt):
    """The board moves on with no second click."""
    await until(lambda: prompt not in table.prompts, "the board to show the move")
    table.ledger.acknowledged.add(prompt)


async def test_rate_limits_are_waited_out(running):
    table = await running.quiet_duel()
    prompt, answers = press_into(table, status=429, times=3)
    await shown(table, prompt)
    assert running.discord.statuses(answers) == [429, 429, 429, 200]


async def test_an_answer_that_misses_the_three_seconds_goes_through_the_channel(running):
    outage, slow = [await running.quiet_duel() for _ in range(2)]
    running.discord.interactions.answer_seconds = 3
    presses = press_into(outage, status=503, times=2), press_into(slow, delay=3.1)
    await asyncio.gather(shown(outage, presses[0][0]), shown(slow, presses[1][0]))
    assert [running.discord.statuses(answers) for _, answers in presses] == [[503, 503, 404], [404]]
    assert {*running.discord.statuses(edits_in(outage))} == {*running.discord.statuses(edits_in(slow))} == {200}


async def test_a_board_left_behind_by_503s_is_repaired_by_the_next_click(running):
    table = await running.quiet_duel()
    running.discord.faults.append(Fault(edits_in(table), 503))
    prompt, _ = press_into(table, status=404, code=10062)
    await running.bot.says(f"board {table.game} could not be shown (HTTP 503")
    await table.move(prompt)
    assert running.sql("SELECT revision FROM games WHERE id = ?", table.game) == [(1,)]


async def test_a_move_made_while_the_board_is_being_posted_is_drawn(running):
    table = await running.table("practice").begin()
    prompt, old = next(iter(table.prompts)), table.board
    repost = running.discord.interactions.slash(table.users[0], table.home, "board")
    running.discord.faults.append(slow := Fault(requests_of(repost), delay=0.3))
    await until(lambda: not slow.times, "the new board to be on its way")
    table.press(prompt)
    await until(lambda: table.board is not old, "the new board")
    await shown(table, prompt)


async def test_an_expired_token_is_tried_once(running):
    table = await running.quiet_duel()
    prompt, answers = press_into(table, status=401, code=50027, times=math.inf)
    await shown(table, prompt)
    await table.move()
    assert running.discord.statuses(answers) == [401]


async def test_a_command_that_is_too_late_is_not_apologised_for_with_its_void_token(running):
    table = running.table("practice")
    answers = requests_of(running.discord.interactions.slash(table.users[0], table.home, "practice"))
    running.discord.faults.append(Fault(answers, 404, 10062, times=math.inf))
    await until(lambda: table.prompts, "the board to come through the channel")
    assert running.discord.statuses(answers) == [404]


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (404, 10003)])
async def test_a_403_or_a_404_is_not_retried(running, status, code):
    table, other = [await running.quiet_duel() for _ in range(2)]
    in_channel = f"* /channels/{table.channel}/*"
    running.discord.faults.append(Fault(in_channel, status, code, times=math.inf))
    _, answers = press_into(table, status=status, code=code, times=math.inf)
    await running.bot.says(f"board {table.game} could not be shown (HTTP {status}")
    for _ in range(5):
        await other.move()
    assert running.discord.statuses(in_channel) == [200, status]
    # A board that is forbidden still leaves the click to be acknowledged.
    assert running.discord.statuses(answers) == ([403, 403] if status == 403 else [404])
    ((ending,),) = running.sql("SELECT ending FROM games WHERE id = ?", table.game)
    assert "place-lost" in ending if status == 404 else ending is None


async def test_a_click_made_while_the_gateway_is_down_arrives_on_resume(running):
    gateway, table = running.discord.gateway, await running.quiet_duel()
    identifies, resumes, prompt = gateway.identifies, gateway.resumes, next(iter(table.prompts))

    async def health_is(status):
        return (await running.health())["status"] == status

    gateway.drop()
    table.press(prompt)
    await until(lambda: health_is(503), "the drop to be noticed")
    gateway.accepting.set()
    await shown(table, prompt)
    await until(lambda: health_is(200), "health to return")
    assert (gateway.identifies, gateway.resumes) == (identifies, resumes + 1)


async def test_games_are_played_on_every_shard(running):
    discord = running.discord
    guilds = [discord.create_guild(shard) for shard in range(3)]
    assert {discord.gateway.shard_of(guild) for guild in guilds} == discord.gateway.sessions.keys() == {0, 1, 2}
    tables = await asyncio.gather(*(running.table("duel", guild).begin() for guild in guilds))
    await asyncio.gather(*(table.finish() for table in tables))
    assert set(guilds) <= {guild for (guild,) in running.sql("SELECT guild FROM standings")}


@pytest.mark.parametrize("mode", ["duel", "slow"])
async def test_play_goes_on_as_permissions_are_revoked_in_turn(running, mode):
    discord, table = running.discord, await running.table(mode).begin()
    await until(lambda: table.prompts, "the board")
    send = "send_messages_in_threads" if mode == "slow" else "send_messages"
    for permission, named, has_embed, has_picture in [
        (send, "Send Messages", mode == "slow", mode == "slow"),
        ("embed_links", "Embed Links", False, False),
        ("attach_files", "", True, False),
        ("view_channel", "View Channel", False, False),
        (None, "", True, True),
    ]:
        await until(running.bot.is_idle, "what the last click set off to be sent")
        discord.deny(table.home, permission)
        discord.requests.clear()
        for _ in range(2):
            await table.move()
        assert (bool(table.board.embeds), bool(table.board.attachments)) == (has_embed, has_picture), permission
        assert (f"**{named}" in table.words) if named else ("permission" not in table.words)
        assert discord.statuses().count(403) <= 2, f"more than one refused request a click: {discord.requests}"


async def test_a_flood_from_one_user_is_refused_while_others_play(running):
    flooded, other = [await running.quiet_duel() for _ in range(2)]
    board, before = flooded.board, (await running.metrics()).get("hoshi_refusals_total/too-fast", 0)
    explain = next(id for id in control_ids(board) if id.startswith("h1:explain:"))
    flood = [running.discord.interactions.click(flooded.users[0], board, explain) for _ in range(60)]
    moves = [await other.attempt() for _ in range(25) if other.prompts]
    await until(lambda: all(click.record.responded for click in flood), "every click to be acknowledged")
    assert [move.private for move in moves] == [None] * len(moves)
    assert (await running.metrics())["hoshi_refusals_total/too-fast"] > before
    assert sum("too fast" in (click.private or "") for click in flood) == 1
    await running.let_pass(2 / PER_SECOND)  # until then, the flooder's next click would be dropped too
    assert (await flooded.attempt()).private is None


async def test_an_answer_that_hangs_gives_way_to_an_edit_and_blocks_nothing_for_long(running):
    table = await running.quiet_duel()
    prompt, answers = press_into(table, delay=3600, times=100)
    old, hang = table.board, running.discord.faults[-1]
    await until(lambda: hang.times < 100, "the answer to hang")
    running.discord.interactions.slash(table.users[0], table.home, "board")
    await until(lambda: table.board is not old, "/board to get its turn")
    await shown(table, prompt)
    assert "TimeoutError" in running.log and running.discord.statuses(answers) == []


async def test_the_picture_stays_on_the_board_through_a_whole_duel(running):
    table = await running.quiet_duel()
    while table.prompts:
        await table.move()
        assert len(table.board.attachments) == 1
