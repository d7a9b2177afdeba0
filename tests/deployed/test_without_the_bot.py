"""Games in a DM between friends, where the bot can only answer."""

import asyncio

from tests.deployed.audit import check_moves
from tests.deployed.table import Seats, control_ids
from tests.deployed.waiting import until

PORTABLE = {"duel", "practice", "tutorial", "tile", "help"}
HOUR = 3600


def portable(discord):
    commands = [discord.backend.find_command(name, None) for name in (*PORTABLE, "solo", "event", "leaderboard")]
    return {each["name"] for each in commands if 1 in each["integration_types"] and 2 in each["contexts"]}


async def test_two_friends_play_by_clicks_alone_across_a_restart_and_an_hour(deployment):
    discord, interactions = deployment.discord, deployment.discord.interactions
    await deployment.start()
    assert portable(discord) == set()
    await deployment.stop()
    discord.application = {"integration_types_config": {"0": {}, "1": {}}}
    await deployment.start()
    assert portable(discord) == PORTABLE

    interactions.without_bot.add(channel := discord.create_channel(deployment.guild))
    friends = [discord.create_member(deployment.guild) for _ in range(2)]
    seats = Seats(discord, deployment.ledger, deployment.rng, channel, friends)
    interactions.slash(friends[0], channel, "duel", friends[1], rules="starfall")
    challenge = await until(lambda: seats.newest(channel, "h1:accept"), "the challenge")
    assert "Untimed and unrated" in challenge.embeds[0]["description"]
    interactions.click(friends[1], challenge, control_ids(challenge)[0])
    await until(lambda: seats.prompts, "the board")
    for _ in range(10):
        await seats.move()

    await deployment.stop()
    interactions.expire_all()
    deployment.sql(
        "UPDATE meta SET value = json_set(value, '$[1]', json_extract(value, '$[1]') - ?) WHERE key = 'uptime'", HOUR
    )
    await deployment.start()
    await seats.finish()
    interactions.slash(friends[0], channel, "practice")
    await until(lambda: seats.prompts, "a practice board")
    await asyncio.wait_for(seats.move(), 60)
    resigned = interactions.click(friends[0], seats.board, f"h1:resigned:{seats.game}")
    await until(lambda: resigned.seconds and not seats.prompts, "the final board")

    assert discord.statuses("* /channels/*") == [] and set(discord.statuses()) <= {200, 204}
    assert deployment.sql("SELECT guild, json_extract(ending, '$.reason') FROM games") == [
        (None, "played"),
        (None, "resigned"),
    ]
    assert [deployment.sql(f"SELECT * FROM {name}") for name in ("guilds", "members", "standings")] == [[]] * 3
    check_moves(deployment)
