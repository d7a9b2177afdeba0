"""Challenges that wait, the daily post, and what else a server is shown."""

import json

from tests.support import reach
from tests.support.table import labels, moves, said, text

DAY = 24 * 3600


async def test_a_slow_challenge_waits_three_days_and_blocks_no_live_one(table):
    await table.slash(table.alice, "duel", friend=table.bob, pace="slow")
    slow = table.board()
    await table.duel(table.alice, table.carol)
    await table.restart()
    await table.wait(3 * DAY - 60)
    await table.press(table.bob, "Accept", slow)
    assert table.alice.id in [user.id for user in table.board(table.channel.threads[0]).mentions]


async def test_accepting_pings_the_challenger_until_they_have_picked(table):
    players = await table.duel()
    assert [user.name for user in table.public()[-1].mentions] == ["alice"]
    await table.play(players, until=lambda board: any(code.startswith("place") for code in moves(board, 0)))
    assert len(table.public()) == 1


async def test_a_lapsed_challenge_offers_the_computer_or_a_slow_duel(table):
    await table.slash(table.alice, "duel", friend=table.bob, rules="starfall")
    await table.wait(301)
    lapsed = table.board()
    assert "someone else" in said(await table.press(table.bob, labels(lapsed)[1], lapsed))
    await table.press(table.alice, labels(lapsed)[1], lapsed)
    assert "24 hours" in text(table.board()) and "Starfall" in text(table.board())
    await table.press(table.alice, "Play the computer", lapsed)
    assert "Starfall" in text(table.board()) and "Hint" in labels(table.board())


async def test_a_role_is_pinged_at_most_once_in_a_quarter_of_an_hour(table):
    role = table.guild.create_role("duellists")
    await table.slash(table.manager, "settings")
    await reach.send(table.manager, table.private(table.manager), "h1:ping-role", [str(role.id)])
    pinged = []
    for actor, wait in ((table.alice, 899), (table.bob, 2), (table.carol, 0)):
        await table.slash(actor, "duel")
        pinged.append(f"<@&{role.id}>" in table.board().content)
        await table.wait(wait)
    assert pinged == [True, False, True]


async def test_the_daily_post_gathers_only_those_who_played_or_posted_here(table):
    await table.wait(DAY)
    assert not table.public()
    await table.slash(table.manager, "settings")
    await reach.send(table.manager, table.private(table.manager), "h1:daily-channel", [str(table.channel.id)])
    await table.press(table.alice, "Play")
    await table.slash(table.bob, "practice")
    await table.bob.user.slash("daily")
    for member in (table.alice, table.bob):
        await table.play([member.user], member.user.dm_channel)
    assert "alice" in text(table.public()[0]) and "bob" not in text(table.public()[0])
    await table.slash(table.bob, "leaderboard", board="week")
    await table.press(table.bob, "Post it here", table.private(table.bob))
    assert "alice" in table.public()[-1].embeds[0].description and "bob" not in table.public()[-1].embeds[0].description
    await table.slash(table.bob, "daily")
    await table.press(table.bob, "Post my result here", table.private(table.bob))
    assert "bob" in text(table.public()[0])
    await table.wait(DAY)
    posts = [each for each in table.public() if "Play" in labels(each)]
    assert len(posts) == 2 and text(posts[1]).splitlines()[1].startswith("🏆 Yesterday")


async def test_a_seasons_end_is_announced_and_its_champion_keeps_the_title(table):
    await table.quick_duel(table.alice, table.bob)
    await table.slash(table.manager, "settings")
    await reach.send(table.manager, table.private(table.manager), "h1:season-ended:1")
    assert "Season 1 has ended" in text(table.public()[-1]) and table.public()[-1].mentions[0].name == "alice"
    assert "Champion of season 1" in said(await table.slash(table.alice, "profile"))
    await reach.send(table.alice, table.board(), "h1:export")
    (trophy,) = json.loads(reach.file_bytes(table.env, table.private(table.alice).attachments[0]))["trophies"]
    assert (trophy["season"], trophy["place"]) == (1, 1)
    await reach.send(table.alice, table.board(), "h1:erased")
    assert table.sql("SELECT * FROM trophies") == []
