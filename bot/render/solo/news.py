"""What a run's board tells of the last press, in several wordings, each of them whole."""

from collections import Counter
from collections.abc import Sequence

from bot.render import story
from bot.render.brief import brief
from bot.render.solo import setup
from bot.render.solo.story import chapters, phrase
from bot.render.words import Words, signed
from rules.engine.games.view import GameView
from rules.events import AteHerb, Changed, Event, Exchange, Placed, PoisonBit, Shopped
from rules.solo.boss import BOSS, HERO
from rules.solo.recap import recap
from rules.solo.state import Run

_MEASURES = ("gold", "hp", "poison")


def news(words: Words, view: GameView, run: Run, *, full: bool) -> list[list[str]]:
    """The fullest wording first."""
    if not (view.moves or view.recent):
        rule = setup.newest_rule(words)
        return [[*(rule or [f"*{words.pack.story.opening}*"]), *setup.asks(words, run)], rule]
    if full:
        return [story.news(words, chapters(view.recent, run), run, phrase)]
    return _fight(words, run, view.recent) if run.foe else _road(words, run, view.recent)


def _road(words: Words, run: Run, events: Sequence[Event]) -> list[list[str]]:
    """Every stop in full; then those that changed something; then what the dice did at each; then the sum."""
    text = words.text
    stops = {mark.number: each for mark, each in chapters(events, run).items()}
    told = {space: text("list-semicolon").join(story.tell(words, each, phrase)) for space, each in stops.items()}
    for space, each in stops.items():
        if told[space] and not any(event.type in ("landed", "shopped", "placed") for event in each):
            told[space] = text("told", who=words.pack.events[run.trail[space - 1]].name, what=told[space])
    changed = [space for space, each in stops.items() if _changes(words, each)]
    rolled: dict[str, list[Event]] = {}
    for space in changed:
        if any(event.type in ("landed", "gambled") for event in stops[space]):
            rolled.setdefault(words.pack.events[run.trail[space - 1]].name, []).extend(stops[space])
    named = [text("told", who=name, what=_changes(words, each) or signed(0)) for name, each in rolled.items()]
    in_a_line = [text("list-semicolon").join(named)] if named else []
    return [
        list(filter(None, told.values())),
        [told[space] for space in stops if space in changed or space == run.space],
        in_a_line,
        _in_sum(words, events) if named[1:] else in_a_line,
    ]


def _in_sum(words: Words, events: Sequence[Event]) -> list[str]:
    return [words.text("told-on-the-way", what=found)] if (found := _changes(words, events)) else []


def _changes(words: Words, events: Sequence[Event]) -> str:
    amounts, tiles, is_capped = Counter[str](), [], False
    for event in events:
        match event:
            case Changed(what, amount, asked):
                amounts[what] += amount
                is_capped |= what == "gold" and 0 <= amount < asked
            case Shopped(price=price):
                amounts["gold"] -= price
            case AteHerb(healed):
                amounts["hp"] += healed
            case Placed(tile=tile):
                tiles.append(words.tile(tile))
    parts = [
        words.text(f"change-{what}", amount=signed(amount)) if what in _MEASURES else words.item(what, amount)
        for what, amount in amounts.items()
        if amount
    ]
    return words.listed([*parts, *tiles, *[words.text("told-purse-is-full")] * is_capped])


def _fight(words: Words, run: Run, events: Sequence[Event]) -> list[list[str]]:
    road, turn, passed = recap(events, is_over=run.result is not None)
    # What the player pressed is not in the turn's story, if that was a herb or a re-roll.
    opening = next((at for at, event in enumerate(turn) if isinstance(event, Exchange)), 0)
    asides = [e for at, e in enumerate(turn) if e.type == "herb" or (e.type == "rerolled" and at < opening)]
    aside = story.tell(words, asides[-1:], phrase)
    played, passes = brief(words, turn), _passes(words, passed)
    fight = [*passes, *played] if run.result else [*played, *passes]
    if asides and asides[-1] is events[-1]:
        return [aside]
    if not road:
        summed = [words.text("turn-in-sum", turn=turns[0], what=_moved(words, turn))] if (turns := _turns(turn)) else []
        briefest = played if run.result else [*summed, *passes]
        return [[*aside, *fight] if len(fight) < 4 else fight, fight, fight, briefest]
    entrance, way = story.tell(words, road[-1:], phrase), _in_sum(words, road)
    return [[*way, *entrance, *fight] if len(fight) < 3 else [*way, *fight], [*way, *fight]]


def _turns(events: Sequence[Event]) -> list[int]:
    return [event.turn for event in events if isinstance(event, Exchange)]


def _passes(words: Words, events: Sequence[Event]) -> list[str]:
    """One line for all the turns that were passed unasked."""
    if not (turns := _turns(events)):
        return []
    key = "passes-one" if turns[0] == turns[-1] else "passes-many"
    return [words.text(key, first=turns[0], last=turns[-1], what=_moved(words, events))]


def _moved(words: Words, events: Sequence[Event]) -> str:
    """The shifts, HP and poison that some turns moved."""
    exchanges = [event for event in events if isinstance(event, Exchange)]
    text, parts = words.text, []
    if shifts := sum(action.convert for each in exchanges for action in each.actions):
        parts.append(text("passes-shifts", amount=shifts))
    for seat in (HERO, BOSS):
        change = sum(each.hp_after[seat] - each.hp_before[seat] for each in exchanges)
        change -= sum(isinstance(event, PoisonBit) and event.seat == seat for event in events)
        parts += [text("passes-hp", seat=seat, amount=signed(change))] if change else []
    if poison := sum(action.poison for each in exchanges for action in each.actions):
        parts.append(text("change-poison", amount=signed(poison)))
    parts += [text("second-form")] * any(event.type == "enraged" for event in events)
    return words.listed(parts) or text("passes-nothing")
