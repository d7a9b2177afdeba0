"""Tournaments and seasons on the engine alone, with no Discord object."""

import asyncio
import threading
from dataclasses import replace

import pytest

from rules.engine.tournaments import changes
from rules.engine.tournaments.tournament import Tournament
from rules.tournament.state import Scoresheet
from tests.rules.engine.conftest import GUILD


async def opened(club, players, **sheet):
    tournament = Tournament(club.place, "en", club.a.key, "Cup", Scoresheet(**sheet), seconds=180)
    number = (await club.engine.tournaments.create(tournament)).id
    people = [await club.join(user) for user in range(1, players + 1)]
    for person in people:
        await club.engine.tournaments.join(number, person)
    return number, people


async def live(club, number):
    return await club.games.get_all(await club.store.tournaments.live_games(number))


async def trophies(club, people):
    return {each.discord_id: won[0].rank for each in people if (won := await club.store.trophies.of(each, GUILD))}


@pytest.mark.parametrize(("form", "games"), [("swiss", 6), ("knockout", 4), ("round-robin", 10)])
async def test_a_whole_tournament_plays_to_its_trophies(club, form, games):
    number, people = await opened(club, 5, format=form)
    await club.engine.tournaments.start(number)
    played = 0
    while (await club.engine.tournaments.get(number)).is_live:
        for session in await live(club, number):
            await club.play(session, moves=4)
            await club.games.resign(session.id, max(each.discord_id for each in session.players))
            played += 1
        await club.run_for(changes.PAUSE)
    assert played == games and (await trophies(club, people))[1] == 1


async def test_the_engine_forfeits_on_its_own_clock(club):
    session = await club.duel(club.a, club.b)
    await club.run_for(360)
    assert (await club.games.get(session.id)).ending.winner == 1 - session.waiting[0]


async def test_a_final_won_by_resignation_stays_won_when_the_winner_leaves(club):
    number, people = await opened(club, 2, format="knockout")
    await club.engine.tournaments.start(number)
    await club.games.resign((await live(club, number))[0].id, 1)
    await club.engine.tournaments.withdraw(number, people[1].key, "left")
    await club.run_for(changes.PAUSE)
    assert await trophies(club, people) == {2: 1}


async def test_a_tournament_keeps_the_content_that_it_began_with(club):
    number, _ = await opened(club, 4)
    library = club.engine.library
    usual = library.default
    changed = replace(usual, numbers=replace(usual.numbers, max_hp=5))
    object.__setattr__(library, "default", changed)
    await club.engine.tournaments.start(number)
    assert library.pack(None).numbers.max_hp == 5
    assert [each.content.numbers.max_hp for each in await live(club, number)] == [10, 10]


async def test_tidying_keeps_a_tournaments_content_though_no_game_uses_it(club):
    tournament = Tournament(club.place, "en", club.a.key, "Cup", Scoresheet(), seconds=180)
    digest = await club.store.contents.keep(club.engine.library.default)
    await club.store.tournaments.create(tournament._replace(content=digest))
    await club.engine.tidy()
    assert (await club.store.contents.load(digest)).numbers == club.engine.library.default.numbers


async def test_pairing_holds_no_lock_and_takes_in_whoever_joins_meanwhile(club, monkeypatch):
    number, _ = await opened(club, 3)
    pair, pairing, go_on = changes.with_next_round, threading.Event(), threading.Event()

    def slowly(*arguments):
        pairing.set()
        assert go_on.wait(60)
        return pair(*arguments)

    monkeypatch.setattr(changes, "with_next_round", slowly)
    starting = asyncio.create_task(club.engine.tournaments.start(number))
    await asyncio.to_thread(pairing.wait)
    await club.engine.tournaments.join(number, await club.join(4))
    go_on.set()
    await starting
    assert len(await live(club, number)) == 2


async def test_a_season_that_ends_while_a_duel_runs_is_crowned_as_its_leaderboard_ends_up(club):
    await club.beat(club.a, club.c)
    running = await club.play(await club.duel(club.a, club.b), moves=3)
    assert await club.engine.seasons.end(GUILD, 1, club.place, "en") == 1
    assert await trophies(club, [club.a, club.b]) == {}
    await club.games.resign(running.id, club.a.discord_id)
    assert (await club.store.leaderboards.ratings(GUILD, 1, 1, None)).lines[0].player == club.b
    assert await trophies(club, [club.a, club.b]) == {2: 1}


async def test_an_error_half_way_through_ending_a_season_changes_nothing(club):
    await club.beat(club.a, club.b)
    await club.store._db.write(
        "CREATE TEMP TRIGGER fault BEFORE INSERT ON trophies BEGIN SELECT RAISE(ABORT, 'x'); END"
    )
    with pytest.raises(Exception, match="x"):
        await club.engine.seasons.end(GUILD, 1, club.place, "en")
    assert (await club.store.guilds.settings(GUILD)).season == await club.store.scores.season(GUILD) == 1
    await club.store._db.write("DROP TRIGGER fault")
    assert await club.engine.seasons.end(GUILD, 1, club.place, "en") == 0
    assert await trophies(club, [club.a, club.b]) == {1: 1}


async def test_listeners_hear_only_of_what_was_committed(club):
    heard = []
    club.store.subjects.listener = lambda key, revision: heard.append((key.kind, club.store.in_transaction()))
    with pytest.raises(ZeroDivisionError):
        async with club.store.transaction():
            await club.challenge(club.a, club.b)
            raise ZeroDivisionError
    assert heard == []
    await club.challenge(club.a, club.b)
    assert heard == [("challenge", False)]


async def test_a_leader_who_deletes_their_data_while_the_season_waits_for_them_is_not_crowned(club):
    for _ in range(3):
        await club.beat(club.a, club.c)
    await club.duel(club.a, club.b)
    await club.engine.seasons.end(GUILD, 1, club.place, "en")
    await club.roster.erase(club.a)
    assert await trophies(club, [club.b, club.c]) == {3: 1}
