"""Pairing and standings, over random results and withdrawals."""

import random
from collections import Counter
from itertools import combinations

import pytest

from rules.tournament import pairing, start_time
from rules.tournament.standings import podium, standings
from rules.tournament.state import Entrant, Match, Tournament, with_game, withdraw


def entered(count, **options):
    return Tournament(entrants=tuple(Entrant(n, 2000 - n, has_moved=True) for n in range(1, count + 1)), **options)


def played_out(tournament, rng, churn=0.0, scores=(0, 0.5, 1, 1, None)):
    """Each state in which a round has just been paired, and last the final one."""
    tournament = pairing.start(tournament)
    while True:
        yield tournament
        for table in range(len(tournament.rounds[-1])):
            while not tournament.rounds[-1][table].verdict:
                tournament = with_game(tournament, table, rng.choice(scores))
        for entrant in tournament.entrants:
            if rng.random() < churn:
                returns = entrant.out and tournament.format == "swiss"
                tournament = tournament.with_entrant(entrant._replace(out=None if returns else "left"))
        if pairing.is_over(tournament):
            yield tournament
            return
        tournament = pairing.next_round(tournament)


def all_pairings(players):
    if len(players) % 2:
        players = [*players, None]
    if not players:
        yield []
    for other in players[1:]:
        for rest in all_pairings([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@pytest.mark.parametrize("seed", range(40))
def test_a_swiss_round_is_as_good_as_the_best_of_all_pairings(seed):
    rng = random.Random(seed)
    *rounds, _ = played_out(entered(rng.randint(2, 9), length=rng.randint(0, 7)), rng, churn=0.12)
    for tournament in rounds:
        before = tournament._replace(rounds=tournament.rounds[:-1])

        def faults(pairs, before=before):
            (bye,) = [a for a, b in pairs if b is None] or [None]
            own = list(before.matches_of(bye)) if bye else []
            rematches = sum(any(match.opponent(a) == b for match in before.matches_of(a)) for a, b in pairs if b)
            sat_out = bool(bye) and len(own) < len(before.rounds)
            return rematches, sum(not match.players[1:] for match in own), sat_out, sum(m.points(bye) for m in own)

        pairs = [(match.a, match.b) for match in tournament.rounds[-1]]
        assert sorted(each for pair in pairs for each in pair if each) == sorted(tournament.active)
        assert faults(pairs) == min(map(faults, all_pairings(tournament.active)))


@pytest.mark.parametrize(("count", "rounds"), [(2, 1), (5, 3), (8, 3), (64, 6)])
def test_a_swiss_without_draws_finds_one_winner(count, rounds):
    *_, final = played_out(entered(count), random.Random(count), scores=(0, 1))
    assert len(final.rounds) == rounds and sum(row.points == rounds for row in standings(final)) <= 1
    assert max(Counter(frozenset(match.players) for each in final.rounds for match in each).values()) == 1


@pytest.mark.parametrize("count", range(2, 12))
def test_a_round_robin_has_every_pair_once(count):
    *_, final = played_out(entered(count, format="round-robin"), random.Random(count))
    met = sorted(tuple(sorted(match.players)) for each in final.rounds for match in each if match.players[1:])
    assert met == list(combinations(range(1, count + 1), 2))


@pytest.mark.parametrize("seed", range(30))
def test_a_knockout_always_ends_with_at_most_one_champion(seed):
    rng = random.Random(seed)
    first, *_, final = played_out(entered(count := rng.randint(2, 64), format="knockout", best_of=3), rng, churn=0.1)
    byes = sorted(match.winner for match in first.rounds[0] if match.by_default)
    assert byes == list(range(1, 2**first.length - count + 1)) and len(final.rounds[-1]) == 1
    assert all(match.verdict != "draw" for each in final.rounds for match in each)
    if winner := final.rounds[-1][0].winner:
        assert [row.entrant.player for row in standings(final) if row.rank == 1] == [winner]


def test_a_drawn_knockout_game_is_replayed_but_not_for_ever():
    tournament = pairing.start(entered(2, format="knockout"))
    verdicts = [(tournament := with_game(tournament, 0, 0.5)).rounds[0][0].verdict for _ in range(3)]
    assert verdicts == [None, None, "a"]


def test_ties_break_by_buchholz_and_then_head_to_head():
    def ranks(count, *rounds):
        results = tuple(tuple(Match(a, b, verdict="a") for a, b in each) for each in rounds)
        return [(row.entrant.player, row.rank) for row in standings(entered(count)._replace(rounds=results))]

    assert ranks(6, [(1, 2), (3, 4), (5, 6)], [(1, 3), (5, 4), (2, 6)])[:2] == [(1, 1), (5, 2)]
    assert ranks(4, [(2, 1), (4, 3)], [(1, 4), (3, 2)], [(1, 3), (2, 4)]) == [(2, 1), (1, 2), (4, 3), (3, 4)]


def test_a_no_show_ranks_below_a_player_who_lost_everything():
    tournament = (
        entered(3).with_entrant(Entrant(3))._replace(rounds=((Match(1, 2, verdict="a"), Match(3, None, verdict="a")),))
    )
    final = withdraw(tournament, 3, "absent")
    assert [row.entrant.player for row in standings(final)] == [1, 2, 3] and len(podium(final)) == 2


def test_a_no_show_who_comes_back_gets_no_bye_and_no_trophy_without_moving():
    tournament = entered(3, length=2).with_entrant(Entrant(3))
    tournament = tournament._replace(
        rounds=((Match(1, 3, verdict="a", by_default=True), Match(2, None, (), "a", True)),)
    )
    back = withdraw(tournament, 3, "absent").entrant(3)._replace(out=None)
    paired = pairing.next_round(tournament.with_entrant(back))
    assert paired.rounds[-1][-1].players == (1,) and 3 not in [row.entrant.player for row in podium(paired)]


def test_removing_a_leader_who_had_left_makes_the_next_one_champion():
    *_, final = played_out(entered(4), random.Random(1), scores=(1,))
    first, second, *_ = [row.entrant.player for row in standings(final)]
    final = withdraw(final, first, "left")
    assert first in final.removable and podium(withdraw(final, first, "removed"))[0][:2] == (1, final.entrant(second))


def test_a_final_that_nobody_came_to_crowns_nobody():
    rounds = (Match(1, 4, verdict="a"), Match(2, 3, verdict="a")), (Match(1, 2, verdict="neither"),)
    assert [row.rank for row in podium(entered(4, format="knockout")._replace(rounds=rounds))] == [3, 3]


@pytest.mark.parametrize("typed", ["in 2h", "2H", " in 1 hour and 60 mins ", "1.5h 30m", "２時間後", "120分後"])
def test_a_span_is_read_as_people_type_it(typed):
    assert start_time.parse(typed, 100) == 7300


@pytest.mark.parametrize(
    "zone", ["09:00 JST", "9:00 asia/tokyo", "09:00+09:00", "12:00am UTC", "00:00Z", "05:30 UTC+5:30"]
)
def test_a_date_is_read_in_its_zone(zone):
    assert start_time.parse(f"1970-01-02 {zone}", 0) == 86400


@pytest.mark.parametrize("typed", ["2027-01-01 20:00", "2027-01-01 20:00 CST", "soon", "2027-02-30 20:00 UTC", "in"])
def test_anything_else_is_refused(typed):
    with pytest.raises(ValueError):
        start_time.parse(typed, 0)
