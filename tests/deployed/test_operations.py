"""What an operator sees of one long-running process, and the faults of its own machine."""

import asyncio
import re
import resource
from unittest.mock import ANY

import discord
import pytest

from bot.requests.permissions import INVITE
from tests.deployed.loopback import Fault
from tests.deployed.table import MODES
from tests.deployed.waiting import until

pytestmark = pytest.mark.asyncio(loop_scope="module")

HEALTHY = {"gateway": True, "database": True, "last_backup": ANY, "troubles": [], "status": 200}
UNWRITABLE = HEALTHY | {"database": False, "troubles": ["database-unwritable"], "status": 503}


def revision(deployment, table):
    return deployment.sql("SELECT revision FROM games WHERE id = ?", table.game)


def logged_with_reference(deployment, exchange):
    reference = re.search(r"Reference: `(\w+)`", exchange.private)[1]
    return until(lambda: next((each for each in deployment.log.splitlines() if reference in each), None), reference)


async def test_the_invite_link_asks_for_what_the_bot_needs(running):
    assert discord.utils.oauth_url(running.discord.backend.application_id, permissions=INVITE) in running.log


async def test_health_and_metrics_follow_play(running):
    before = await running.metrics()
    table = await running.table("practice").begin()
    board, prompt = table.board, next(iter(table.prompts))
    control = next(iter(table.prompts[prompt].values()))
    stranger = running.discord.interactions.click(running.discord.create_member(running.guild), board, *control)
    await until(lambda: stranger.private, "the refusal")
    await table.move()
    wanted = {"hoshi_clicks_total": 3, "hoshi_live_games": 1, "hoshi_refusals_total/bystander": 1}
    after = await running.metrics()
    assert {name: after[name] - before.get(name, 0) for name in wanted} == wanted
    assert after["hoshi_errors_total"] == before["hoshi_errors_total"]
    assert after["hoshi_answer_seconds_count"] > before["hoshi_answer_seconds_count"]
    assert after["hoshi_loop_lag_seconds_count"] > 0 and after["hoshi_sweep_seconds_count"] > 0
    assert await running.health() == HEALTHY
    listening = [each.laddr.ip for each in running.bot.system.net_connections() if each.status == "LISTEN"]
    assert listening == ["127.0.0.1"]


async def test_a_second_run_on_the_same_database_is_refused(running):
    second = await running.hoshi("run")
    assert await second.exit_code() == 1
    assert "Another `hoshi run` is using" in second.output
    assert running.discord.statuses("GET /users/@me") == []


async def test_the_bot_backs_itself_up_and_refuses_a_restore_while_it_runs(running):
    await running.bot.says("backed up to")
    backup = re.search(r"backed up to (.*/hoshi-backups/hoshi-(\d+-\d+-\d+)-.*)", running.log)

    async def last_backup():
        return (await running.health())["last_backup"]

    assert (await until(last_backup, "the backup in /healthz")).startswith(backup[2])
    restore = await running.hoshi("restore", backup[1])
    assert await restore.exit_code() == 1 and "The bot is running" in restore.output
    assert list(running.folder.glob("*.replaced-*")) == []


async def test_a_full_disk_refuses_moves_until_there_is_room(running):
    table = await running.table("duel").begin()
    before, limits = revision(running, table), running.bot.system.rlimit(resource.RLIMIT_FSIZE)
    running.bot.system.rlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        refused, health = await table.attempt(), await running.health()
    finally:
        running.bot.system.rlimit(resource.RLIMIT_FSIZE, limits)
    assert "can't save" in refused.private and revision(running, table) == before
    assert f"game {table.game}: the database is unavailable" in await logged_with_reference(running, refused)
    assert health == UNWRITABLE
    await table.finish()
    assert await running.health() == HEALTHY


async def test_a_locked_database_refuses_every_waiting_move_until_it_is_free(running):
    tables = await asyncio.gather(*(running.table("practice").begin() for _ in range(40)))
    with running.connect() as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        # Were each to wait its own turn for the lock, the last would outlast the tests' patience.
        health, *refused = await asyncio.gather(running.health(), *(table.attempt() for table in tables))
    assert all("can't save" in each.private for each in refused)
    assert health == UNWRITABLE
    for table in tables:
        assert (await table.attempt()).private is None


async def test_the_log_names_games_and_keeps_secrets_even_at_debug(running):
    tables = await asyncio.gather(*(running.table(mode).begin() for mode in MODES))
    running.discord.faults += [Fault("POST /interactions/*", status) for status in (429, 400)]
    await tables[0].move()
    await running.bot.says(f"board {tables[0].game}: answering with it failed")
    seeds = [seed for (seed,) in running.sql("SELECT seed FROM games WHERE ending IS NULL")]
    secrets = [running.discord.token, *running.discord.backend.interaction_tokens]
    secrets += [form for seed in seeds for form in (seed.hex(), repr(seed)[2:-1])]
    await tables[0].read("review")
    await running.bot.says("DEBUG bot.requests.router: a request was refused: not-finished")
    assert [secret for secret in secrets if secret in running.log] == []
