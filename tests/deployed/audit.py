"""What must hold after any fault, checked against the database and against what the players saw."""

import asyncio
import json
from collections import Counter, defaultdict
from itertools import pairwise

from pydantic import TypeAdapter

from rules import game
from rules.content import pack
from rules.engine.games.snapshot import first_snapshot, next_snapshot
from rules.engine.store import codec
from rules.engine.tournaments.tournament import Meet
from rules.ratings import Rivalry, Standing, rate
from rules.solo.road import may_walk_on, pointless_last_shop
from rules.solo.state import Run
from tests.deployed.table import Prompt, Seats
from tests.deployed.waiting import until


async def audit(deployment):
    """Needs the bot running and the players at rest. Returns how many games ended for each reason."""
    await check_live_games_go_on(deployment)
    assert deployment.sql("PRAGMA integrity_check") == [("ok",)]
    assert deployment.sql("PRAGMA foreign_key_check") == []
    check_moves(deployment)
    check_ratings(deployment)
    check_events(deployment)
    assert "unexpected error" not in deployment.log and "Traceback" not in deployment.log, deployment.log[-5000:]
    endings = deployment.sql("SELECT ending FROM games WHERE ending IS NOT NULL")
    return Counter(codec.ENDING.validate_json(ending).reason for (ending,) in endings)


async def check_live_games_go_on(deployment):
    async def one_more_move(number, channel):
        seated = "SELECT discord_id FROM seats JOIN identities USING (player) WHERE game = ? ORDER BY seat"
        users = [user for (user,) in deployment.sql(seated, number)]
        seats = Seats(deployment.discord, deployment.ledger, deployment.rng, channel, users)

        def has_ended():
            return deployment.sql("SELECT ending FROM games WHERE id = ?", number) != [(None,)]

        await until(lambda: (seats.prompts and seats.game == number) or has_ended(), f"a board for game {number}")
        if seats.prompts:
            await seats.move()

    live = deployment.sql("SELECT id, channel FROM games WHERE ending IS NULL")
    await asyncio.gather(*(one_more_move(*each) for each in live))


def check_moves(deployment):
    ledger, stored = deployment.ledger, stored_moves(deployment)
    lost = ledger.acknowledged - stored.keys()
    assert not lost, f"acknowledged, and not in the log: {sorted(lost)}"
    # A move applied twice would answer a prompt that its player never saw.
    unsent = {prompt: code for prompt, code in stored.items() if ledger.sent.get(prompt) != code}
    assert not unsent, f"in the log, and never sent: {unsent}"


def stored_moves(deployment):
    """People's moves by prompt, from replaying each log with the dice of its seed."""
    contents = {number: pack.from_json(text) for number, text in deployment.sql("SELECT id, json FROM contents")}
    moves = {}
    for number, kind, content, seed, setup, saved, log in deployment.sql(
        "SELECT id, kind, content, seed, setup, snapshot, log FROM games"
        " WHERE json_extract(ending, '$.reason') IS NOT 'damaged'"
    ):
        entries, dice = codec.log_entries(log), (mode := codec.read_mode(kind, setup)).dice(seed)
        opening, *steps = game.replay(contents[content], entries, dice)
        assert [step.entry for step in (opening, *steps)] == entries, f"game {number} has luck that is not its seed's"
        snapshot = first_snapshot(opening, 0)
        for before, step in pairwise([opening, *steps]):
            seat = step.entry.seat
            if not _is_walked(contents[content], before) and (
                mode.own_seat(snapshot) is None or (seat == 0 and mode.kind != "tutorial")
            ):
                moves[Prompt(number, seat, snapshot.prompts[seat])] = step.entry.code
            snapshot = next_snapshot(snapshot, step, 0)
        saved = codec.read_snapshot(saved)
        for part in ("state", "prompts", "moves"):
            assert getattr(saved, part) == getattr(snapshot, part), f"game {number}: {part} differs from the log"
    return moves


def _is_walked(content, before):
    """Whether the engine makes a run's next move: the roll after a fork, unless it could kill; an empty last shop."""
    if not isinstance(run := before.state, Run):
        return False
    return (before.entry.code.startswith("go/") and may_walk_on(content, run)) or pointless_last_shop(content, run)


def check_events(deployment):
    """Each match's games, and the one that it waits for, are exactly those stored for its event, in order."""
    with deployment.connect() as connection:
        connection.execute("BEGIN")
        meets = connection.execute("SELECT id, state FROM meets").fetchall()
        games = connection.execute(
            "SELECT json_extract(setup, '$.meet'), player, opponent, id, ending"
            " FROM games JOIN seats ON game = id AND seat = 0 WHERE json_extract(setup, '$.meet') ORDER BY id"
        ).fetchall()
    stored, counted = defaultdict(list), defaultdict(list)
    for meet, a, b, number, ending in games:
        stored[meet, a, b].append(codec.ENDING.validate_json(ending).score(0) if ending else f"game {number}")
    for number, state in meets:
        meet = TypeAdapter(Meet).validate_json(state)
        rounds = meet.tournament.rounds
        for match in (match for matches in rounds for match in matches if match.games):
            counted[number, match.a, match.b] += match.games
        for match, table in zip(rounds[-1] if rounds else (), meet.tables, strict=True):
            if table.game:
                counted[number, match.a, match.b].append(f"game {table.game}")
    assert stored == counted


def check_ratings(deployment):
    """Servers where a rated player deleted their data are left out, since the order of that is not stored."""
    standings, scores = defaultdict(Standing), defaultdict(Counter)
    erased = "SELECT guild FROM seats WHERE season NOT NULL AND player NOT IN (SELECT player FROM identities)"
    for guild, a, b, ending in deployment.sql(
        "SELECT games.guild, player, opponent, ending FROM games JOIN seats ON game = id AND seat = 0"
        f" WHERE opponent NOT NULL AND ending IS NOT NULL AND games.guild NOT IN ({erased}) ORDER BY finished_at"
    ):
        ending = json.loads(ending)
        if ending["reason"] in ("played", "resigned", "timeout", "agreed") and not ending.get("unrated"):
            score, past = {0: 1, 1: 0, None: 0.5}[ending.get("winner")], scores[guild, a, b]
            rivalry = Rivalry(past[1], past[0], past[0.5])
            standings[guild, a], standings[guild, b] = rate(standings[guild, a], standings[guild, b], score, rivalry)
            scores[guild, a, b][score] += 1
            scores[guild, b, a][1 - score] += 1
    rows = deployment.sql(
        f"SELECT guild, player, {', '.join(Standing._fields)} FROM standings WHERE guild NOT IN ({erased})"
    )
    stored = {(guild, player): Standing(*standing) for guild, player, *standing in rows}
    assert stored == standings, "the ratings differ from a recount of the results"
