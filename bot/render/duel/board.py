"""The text of a duel's board. `full` adds what the picture would have shown."""

from bot.render.duel.controls import rows
from bot.render.duel.rule_sets import rules_played, series_line, starfall_in_brief
from bot.render.duel.story import chapters, phrase
from bot.render.fitting import fitted
from bot.render.panel import GAP, Panel, relative
from bot.render.story import hp_changes, news, tell
from bot.render.words import Words, signed
from rules.duel.draft import ROUNDS
from rules.duel.state import BOTH, Position
from rules.engine.games.ending import Ending
from rules.engine.games.modes import Tutorial, Versus
from rules.engine.games.view import GameView
from rules.engine.scoring.results import series_after
from rules.events import BattleEvent, Dealt, Event, Picked


def title(words: Words, view: GameView, position: Position) -> str:
    return words.text("title-rules", title=_moment(words, view, position), rules=rules_played(words.text, view.content))


def _moment(words: Words, view: GameView, position: Position) -> str:
    if view.ending:
        return words.text("title-over" if view.ending.reason != "played" else "title-played", turn=position.turn)
    return when(words, position)


def when(words: Words, position: Position) -> str:
    if position.turn:
        return words.text("title-turn" if position.follow_up is None else "title-follow-up", turn=position.turn)
    return words.text("title-draft", round=position.round, rounds=ROUNDS)


def board(words: Words, view: GameView, position: Position, *, full: bool) -> Panel:
    story, lines = text(words, view, position, full=full, terse=view.is_shared and not full and position.round == 1)
    if view.cue:
        lines += [GAP, words.text(f"lesson-{view.cue.lesson}")]
    elif isinstance(view.mode, Tutorial) and view.ending and view.ending.reason == "played":
        lines += [GAP, words.text("lesson-done")]
    panel = Panel(lines, title(words, view, position), rows(words, view, position))
    return fitted(view, panel, rows(words, view, position, compact=True), story, [words.text("story-cut")], full=full)


def text(
    words: Words, view: GameView, position: Position, *, full: bool, terse: bool = False
) -> tuple[list[str], list[str]]:
    """The story and the lines under it. `terse` is for a board that would not fit otherwise."""
    recent: list[Event] = [event for event in view.recent if isinstance(event, BattleEvent)]
    story = news(words, chapters(recent, position), position, phrase)
    if position.phase == "pick" and not view.ending:
        story = tell(words, [event for event in view.recent if isinstance(event, Dealt | Picked)], phrase)
    if view.ending:
        return story, [
            *(battle(words, position, recent, full=full) if position.turn else []),
            *_result(words, view.ending),
            *_series(words, view),
        ]
    body = (
        battle(words, position, recent, full=full) if position.turn else _draft(words, position, full=full, terse=terse)
    )
    return story, body if view.cue else [*body, *_notes(words, view, position), *_waiting(words, view, position)]


def _notes(words: Words, view: GameView, position: Position) -> list[str]:
    text, lines = words.text, []
    if position.round == 1 and position.phase == "pick":
        lines += starfall_in_brief(words, short=True) if view.mode.introduces else _series(words, view)
    lines += stars(words, position)
    if view.draw_offer is not None:
        lines.append(text("draw-on-offer", who=words.who(view.draw_offer)))
    return lines


def stars(words: Words, position: Position) -> list[str]:
    text, rules = words.text, words.content.rules
    if not (position.turn and rules.stars_fall_from):
        return []
    amount = rules.stars(position.turn + 1)
    return [text("stars-next", amount=amount) if amount else text("stars-later", turn=rules.stars_fall_from)]


def _series(words: Words, view: GameView) -> list[str]:
    if not (isinstance(view.mode, Versus) and any(view.mode.series)):
        return []
    return [series_line(words.text, words.who(0), words.who(1), series_after(view.mode, view.ending))]


def _draft(words: Words, position: Position, *, full: bool, terse: bool) -> list[str]:
    lines = []
    for seat in BOTH if full else ():
        lines += [f"**{words.who(seat)}**", words.card_line(position.fighters[seat])]
    if position.phase == "pick":
        return [*lines, *(words.entry(words.tile(t), words.does(t)) for t in position.table)]
    for seat, hand in enumerate(position.hands):
        if hand:
            name = words.tile(hand[0])
            tile = f"**{name}**" if terse else words.entry(name, words.does(hand[0]))
            line = words.text("placing", who=words.who(seat), tile=tile)
            lines.append(words.text("placing-then", line=line, name=words.tile(hand[1])) if hand[1:] else line)
    return lines


def battle(words: Words, position: Position, recent: list[Event], *, full: bool) -> list[str]:
    lines = []
    changes = hp_changes(recent, (position.fighters[0].hp, position.fighters[1].hp))
    for seat, fighter in enumerate(position.fighters):
        lines.append(f"**{words.who(seat)}** {words.status(fighter, changes[seat])}")
        if full:
            lines.append(words.card_line(fighter))
        if position.phase != "over" and position.follow_up in (None, seat):
            lines.append(words.face_in_play(fighter))
    return lines


def _waiting(words: Words, view: GameView, position: Position) -> list[str]:
    """Sealed or not is all that shows of a seat's choice."""
    text = words.text
    phase = "follow-up" if position.phase == "decide" and position.follow_up is not None else position.phase
    who = text("both-players") if view.prompts[1:] else words.who(view.prompts[0].seat) if view.prompts else ""
    line, due = text("waiting", who=who, task=text(f"task-{phase}")), {each.deadline for each in view.prompts}
    if len(due) > 1:
        when = " · ".join(f"{words.mark(each.seat)} {relative(each.deadline or 0)}" for each in view.prompts)
        line = text("waiting-until", line=line, when=when)
    elif any(due):
        line = text("waiting-until", line=line, when=relative(due.pop() or 0))
    lines = [line] if view.prompts else []
    ready = [seat for seat in position.acting if all(prompt.seat != seat for prompt in view.prompts)]
    return lines + [text("ready", who=words.who(seat)) for seat in ready if seat < len(view.players)]


def _result(words: Words, ending: Ending) -> list[str]:
    text, winner = words.text, ending.winner
    if winner is None:
        verdict = text(f"ending-{ending.reason}")
    else:
        verdict = text(f"ending-won-{ending.reason}", winner=words.who(winner), loser=words.who(1 - winner))
    ratings = [
        text("rating-change", who=words.who(seat), before=str(old), after=str(new), change=signed(new - old))
        for seat, (old, new) in enumerate(ending.ratings)
    ]
    return [verdict, *ratings]
