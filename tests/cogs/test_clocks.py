import pytest

from rules.engine.uptime import HEARTBEAT_SECONDS
from tests.support import reach
from tests.support.table import both_decide, is_over, labels, moves, said, text

DAY = 24 * 3600


def pings(table, channel=None):
    return [user.name for message in table.public(channel) for user in message.mentions]


async def waiting_for_bob(table, *, veterans=True):
    if veterans:
        await table.quick_duel(table.alice, table.bob)
    await table.play(await table.duel(), until=both_decide)
    await table.move(table.alice, 0, "pass")


@pytest.mark.parametrize(("veterans", "limit"), [(True, 180), (False, 360)])
async def test_an_idle_player_is_pinged_at_half_time_and_then_forfeits(table, veterans, limit):
    await waiting_for_bob(table, veterans=veterans)
    assert f"<t:{int(table.env.now().timestamp()) + limit}:R>" in text(table.board())
    await table.wait(limit / 2 - 1)
    assert pings(table) == []
    await table.wait(2)
    assert pings(table) == ["bob"]
    await table.wait(limit / 2 - 2)
    assert pings(table) == ["bob"] and not is_over(table.board())
    await table.wait(2)
    assert "alice wins:** 🟢 bob ran out of time" in text(table.board()) and pings(table) == []


async def test_the_ping_goes_when_the_player_moves_even_after_a_restart(table):
    await waiting_for_bob(table)
    await table.wait(100)
    await table.restart()
    assert pings(table) == ["bob"]
    await table.move(table.bob, 1, "pass")
    assert pings(table) == []


async def test_both_idle_is_no_result_even_when_one_has_longer(table):
    await table.quick_duel(table.alice, table.carol)
    await table.play(await table.duel(), until=both_decide)
    await table.wait(359)
    assert pings(table) == ["alice", "bob"] and not is_over(table.board())
    await table.wait(2)
    assert "No result" in text(table.board()) and table.sql("SELECT sum(wins) FROM standings") == [(1,)]


async def test_downtime_counts_against_nobody_and_the_board_shows_the_new_deadline(table):
    await waiting_for_bob(table)
    await table.wait(60)
    await table.restart(down_for=DAY)
    assert f"<t:{int(table.env.now().timestamp()) + 120}:R>" in text(table.board())
    await table.wait(119)
    assert not is_over(table.board())
    await table.wait(2)
    assert is_over(table.board())


async def slow_duel(table):
    players = await table.duel(pace="slow")
    (thread,) = table.channel.threads
    return players, thread, 0 if moves(table.board(thread), 0) else 1


async def test_a_slow_game_pings_the_player_to_move_once_with_a_fresh_board(table):
    players, thread, seat = await slow_duel(table)
    first = table.board(thread)
    assert pings(table, thread) == ["alice", "bob"] and thread.mention in table.public()[0].content
    await table.step(players, thread)
    (second,) = table.public(thread)
    assert second.id != first.id and pings(table, thread) == [players[1 - seat].name]
    await table.restart()
    await table.wait(900)
    await table.step(players, thread)
    third = table.board(thread)
    await table.step(players, thread)  # both were asked to place their tiles, so nobody is pinged again
    assert table.board(thread).id == third.id != second.id
    assert "your duel has ended" in text(await table.play(players, thread))


async def test_a_slow_game_allows_24_hours(table):
    _, thread, _ = await slow_duel(table)
    await table.wait(DAY - 1)
    assert not is_over(table.board(thread))
    await table.wait(2)
    assert "ran out of time" in text(table.board(thread)) and "left before taking a tile" in text(table.board(thread))


async def test_games_lists_links_and_whose_move_it_is(table):
    players, thread, seat = await slow_duel(table)
    mine, theirs = [said(await table.slash(players[each], "games")) for each in (seat, 1 - seat)]
    assert "your move" in mine and "their move" in theirs
    assert f"/{table.guild.id}/{thread.id}/{table.board(thread).id}" in mine
    assert "no game in progress" in said(await table.slash(table.carol, "games"))


async def test_a_result_reaches_an_archived_thread(table):
    await table.duel()
    await table.slash(table.carol, "duel", friend=table.manager)
    await table.press(table.manager, "Accept")
    (thread,) = table.channel.threads
    table.env.inject_error("PATCH", f"/channels/{thread.id}/*", status=400, code=50083)
    await table.resign(table.carol)
    assert "carol resigned" in text(table.board(thread))


@pytest.mark.parametrize("how", ["thread deleted", "thread locked", "channel deleted", "bot removed", "while down"])
async def test_a_game_whose_place_goes_is_closed_and_earlier_results_stay(table, how):
    await table.quick_duel(table.alice, table.bob)
    _, thread, _ = await slow_duel(table)
    backend = table.env.backend
    if how == "thread locked":
        backend.edit_channel(thread.id, {}, thread_metadata={"locked": True, "archived": True})
    elif how == "bot removed":
        backend.remove_guild(table.guild.id)
    elif how == "while down":
        await table.restart(meanwhile=lambda: backend.delete_channel(thread.id))
    else:
        backend.delete_channel(thread.id if how == "thread deleted" else table.channel.id)
    await table.env.settle()
    assert table.sql("SELECT ending ->> 'reason' FROM games ORDER BY id") == [("resigned",), ("place-lost",)]
    assert table.sql("SELECT sum(wins) FROM standings") == [(1,)]


async def test_a_game_that_cannot_be_shown_still_ends_without_a_retry_loop(table):
    await waiting_for_bob(table)
    reach.deny(table.env, table.channel, "view_channel")
    before = len(table.env.http_requests)
    await table.wait(900)
    assert table.sql("SELECT count(*) FROM games WHERE ending IS NULL") == [(0,)]
    assert len(table.env.http_requests) - before <= 3


async def test_an_archived_thread_is_opened_again_by_a_fresh_board_with_no_second_ping(table):
    _, thread, _ = await slow_duel(table)
    old = table.board(thread)
    table.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await table.env.settle()
    (new,) = table.public(thread)
    assert new.id != old.id and labels(new) == labels(old) and pings(table, thread) == []


async def test_the_seed_of_a_game_that_lost_its_place_is_reached_through_the_profile(table):
    _, thread, _ = await slow_duel(table)
    table.env.backend.delete_channel(thread.id)
    await table.env.settle()
    await table.slash(table.alice, "profile")
    for label in ("Review 1", "Check dice"):
        await table.press(table.alice, label, table.private(table.alice))
    assert table.sql("SELECT seed FROM games")[0][0].hex() in text(table.private(table.alice))


async def test_an_unreadable_game_is_tried_once_a_heartbeat_and_delays_no_other(table, logged_errors):
    await table.duel(table.carol, table.manager)
    table.sql("UPDATE games SET setup = 'unreadable'")
    table.channel = table.guild.create_text_channel("other")
    await table.restart()
    await table.wait(10)
    await waiting_for_bob(table, veterans=False)
    await table.wait(359)
    assert not is_over(table.board())
    await table.wait(2)
    assert is_over(table.board())
    logged_errors.clear()
    for _ in range(2 * HEARTBEAT_SECONDS):
        await table.wait(1)
    assert sorted(error.split(":")[0] for error in logged_errors) == ["game 1"] * 2 + ["showing board 1"] * 2
    logged_errors.clear()
