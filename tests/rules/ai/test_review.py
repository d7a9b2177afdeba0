from functools import cache

import pytest

from bot.lab import arena
from rules import duel, game
from rules.ai.choices import revealed_choices
from rules.ai.luck import own_luck
from rules.ai.review import Account, Review, hint, review
from rules.ai.timeline import SCORES, timeline
from rules.content.pack import builtin
from rules.dice import FACES, LoadedDice, SeededDice
from rules.duel.state import Position
from rules.events import Exchange
from rules.fighter import Fighter
from rules.moves import PASS, USE

CONTENT = builtin()


@cache
def played(players, seed=b"review"):
    return arena.play(CONTENT, players, seed)


def explained(report):
    a, b = (account.draft + account.dice + account.decisions for account in report.players)
    return 0.5 + a - b


@pytest.mark.parametrize("players", [("random", "random"), ("easy", "normal"), ("expert", "random")])
def test_the_parts_add_up_to_the_result(players):
    steps = played(players)
    end, report = steps[-1].state.position, review(CONTENT, steps)
    assert len(report.chances) == end.turn + 1
    assert explained(report) == pytest.approx(SCORES[end.result]) == report.chances[-1]


def test_a_log_may_stop_anywhere():
    steps = played(("random", "easy"))
    whole = review(CONTENT, steps).chances
    battle_starts = next(n for n, step in enumerate(steps, 1) if step.state.position.turn)
    lengths = [1, 2, 5, *range(battle_starts, battle_starts + 3)]
    assert any(any(steps[length - 1].state.sealed) for length in lengths)
    for length in lengths:
        report, turn = review(CONTENT, steps[:length]), steps[length - 1].state.position.turn
        assert len(report.chances) == max(turn, 1)
        assert explained(report) == pytest.approx(report.chances[-1])
        if turn:
            assert report.chances == pytest.approx(whole[:turn], abs=1e-5)


def test_the_timeline_holds_every_exchange_even_the_forced_ones():
    for seed in range(20):
        steps = arena.play(CONTENT, ("random", "random"), b"%d" % seed)
        beats = timeline(CONTENT, steps).beats
        logged, found = ([e for each in log for e in each.events if isinstance(e, Exchange)] for log in (steps, beats))
        assert found == logged


def test_errors_are_charged_to_the_player_who_made_them():
    careful, careless = review(CONTENT, played(("expert", "random"))).players
    assert careless.decisions < careful.decisions <= 0
    assert len(careless.mistakes) == 3
    costs = [mistake.cost for mistake in careless.mistakes]
    assert costs == sorted(costs, reverse=True)
    for mistake in careless.mistakes:
        chances = {advice.move: advice.chance for advice in hint(CONTENT, mistake.position, 1)}
        assert chances[mistake.better] == pytest.approx(max(chances.values()), abs=1e-5)
        assert chances[mistake.better] - chances[mistake.played] == pytest.approx(mistake.cost, abs=1e-5)


def first_turn(faces, answer):
    """One draft, then a first turn in which seat 0 uses its tile and seat 1 gives this answer."""
    steps = played(("normal", "normal"))
    draft = [step.entry for step in steps[: next(n for n, step in enumerate(steps, 1) if step.state.position.turn)]]
    luck = {purpose: value for entry in draft for purpose, value in entry.luck.items()}
    log = list(game.replay(CONTENT, draft, LoadedDice(luck | {"a/turn/1": faces[0], "b/turn/1": faces[1]})))
    while (state := log[-1].state).position.turn == 1:
        seat = game.waiting(state)[0]
        moves = game.legal(CONTENT, state, seat)
        log.append(game.advance(CONTENT, state, seat, moves[answer if seat else 0].code, SeededDice(b"later")))
    return log


def test_a_move_is_not_judged_by_what_the_opponent_happened_to_pick():
    used, passed = (review(CONTENT, first_turn((1, 1), answer)) for answer in (0, -1))
    assert used.chances[-1] != pytest.approx(passed.chances[-1])
    assert used.players[0].decisions == pytest.approx(passed.players[0].decisions, abs=1e-6)


def test_a_players_luck_averages_to_nothing_and_favours_the_better_face():
    openings = [timeline(CONTENT, first_turn((face, 6), -1)).beats for face in FACES]
    luck = [own_luck(CONTENT, beats)[0] for beats in openings]
    chances = [hint(CONTENT, beats[0].position, 0)[0].chance for beats in openings]
    assert max(luck) > 0.005
    assert luck == pytest.approx([chance - sum(chances) / 6 for chance in chances], abs=1e-5)


def test_a_hint_ranks_every_option_in_every_phase():
    choices = revealed_choices(played(("random", "random")))
    examples = {(choice.position.phase, choice.seat): choice.position for choice in choices}
    assert len(examples) == 8
    for (_, seat), position in examples.items():
        advice = hint(CONTENT, position, seat)
        assert sorted(each.move.code for each in advice) == sorted(
            m.code for m in duel.options(CONTENT, position, seat)
        )
        assert [each.chance for each in advice] == sorted((each.chance for each in advice), reverse=True)
        assert sum(each.share for each in advice) == pytest.approx(1)
        assert all(each.chance == advice[0].chance for each in advice if each.share > 1e-6)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_hint_knows_a_sure_win_for_either_seat(seat):
    winner = Fighter(2, ("thunder", "fire", "water", "earth", "light", "dark"), die=2)
    card = ("small_shield", "great_shield", "longsword", "holy_sword", "star_fragment", "golden_drop")
    loser = Fighter(2, card, die=2)
    best, other = hint(CONTENT, Position("decide", (loser, winner) if seat else (winner, loser), (0, 1), turn=9), seat)
    assert best == (USE, 1, 1)
    assert other.move == PASS
    assert other.chance < 1


@pytest.mark.parametrize(
    ("last", "a", "b", "edge"),
    [
        (1, (-0.75, 0.25, -0.25), (-0.625, -0.25, -0.375), (0, "dice", 0.5)),
        (0, (-0.5, 0.75, -0.75), (0, 0, 0), (1, "decisions", 0.75)),
        (0.75, (0.25, 0, 0), (0, 0, 0), (0, "draft", 0.25)),
        (0.5, (0.25, -0.25, 0), (0, 0, 0), None),
    ],
)
def test_the_biggest_edge_belongs_to_whoever_ended_ahead(last, a, b, edge):
    assert Review((0.5, last), (Account(*a, ()), Account(*b, ()))).biggest_edge == edge
