"""What a start says, and the starts that must not get as far as playing."""

import re

import pytest

from bot.ops.backoff import FREE_STARTS, LONGEST_WAIT, Backoff


@pytest.mark.parametrize(("token", "says"), [("", "DISCORD_TOKEN is not set"), ("not.the.token", "Discord refused")])
async def test_a_missing_or_wrong_token_gives_instructions(deployment, token, says):
    bot = await deployment.hoshi("run", DISCORD_TOKEN=token)
    assert await bot.exit_code() == 1
    assert says in bot.output and "Reset Token" in bot.output
    assert "Traceback" not in bot.output and "not.the.token" not in bot.output
    assert deployment.discord.statuses() == [401] * bool(token)


async def test_the_log_names_the_database_and_a_lost_one_is_not_replaced_by_an_empty_one(deployment):
    await deployment.start()
    await deployment.bot.says("backed up to")
    assert f"the database {deployment.database} is new" in deployment.log
    await deployment.stop()
    deployment.database.unlink()
    refused = await deployment.hoshi("run")
    assert await refused.exit_code() == 1 and not deployment.database.exists()
    restore = await deployment.hoshi("restore", re.search("Run: hoshi restore (.*)", refused.output)[1])
    assert await restore.exit_code() == 0, restore.output
    await deployment.start()
    assert f"the database is {deployment.database}," in deployment.bot.output and "is new" not in deployment.bot.output


async def test_a_backup_that_fails_shows_in_health(deployment):
    deployment.environment["HOSHI_BACKUPS"] = "hoshi.db/inside"
    await deployment.start()
    await deployment.bot.says("the nightly backup failed")
    health = await deployment.health()
    assert (health["status"], health["troubles"], health["last_backup"]) == (503, ["backup-failing"], None)


async def test_a_crash_loop_waits_before_it_logs_in_and_can_still_be_stopped(deployment):
    for _ in range(30):
        Backoff(deployment.starts_file).note_start()
    deployment.bot = await deployment.hoshi("run")
    await deployment.bot.says(f"waiting {LONGEST_WAIT} s before logging in")
    assert (await deployment.health())["status"] == 503
    assert await deployment.stop() == 0
    assert deployment.discord.requests == [] and "Traceback" not in deployment.log
    assert Backoff(deployment.starts_file).note_start() == LONGEST_WAIT


def test_a_day_of_crashes_stays_far_below_a_thousand_logins(tmp_path):
    backoff = Backoff(tmp_path / "starts")
    waits = [backoff.note_start() for _ in range(120)]
    assert not any(waits[:FREE_STARTS]) and all(waits[FREE_STARTS:])
    assert sum(waits) > 24 * 60 * 60
