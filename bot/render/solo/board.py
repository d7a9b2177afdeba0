"""The text of a solo run's board. `full` adds what the picture would have shown."""

from bot.render.fitting import fitted
from bot.render.panel import Panel, relative
from bot.render.solo import fork, setup
from bot.render.solo.controls import rows
from bot.render.solo.labels import OPTION_LETTERS, as_played
from bot.render.solo.story import chapters, phrase
from bot.render.solo.words import option_words, outcome_words
from bot.render.story import hp_changes, news
from bot.render.words import Words
from rules.content.schema import GOODS, Boss, Content, Outcome, Ware
from rules.dice import FACES
from rules.engine import daily
from rules.engine.games.ending import Ending
from rules.engine.games.modes import Daily
from rules.engine.games.view import GameView
from rules.events import Event
from rules.fighter import working_tile
from rules.solo import road
from rules.solo.boss import opponent
from rules.solo.score import score
from rules.solo.state import SPACES, SPACES_A_STAGE, STAGES, Run, in_supply


def title(words: Words, view: GameView, run: Run) -> str:
    text = words.text
    if view.ending:
        heading = text("title-run-won" if view.ending.winner == 0 else "title-run-over")
    elif run.foe:
        heading = text("title-boss-follow-up" if run.follow_up else "title-boss", boss=words.names[1], turn=run.turn)
    else:
        spot = text("last-shop") if run.road_done else text("fork") if run.fork else words.pack.events[run.event].name
        spot = words.pack.shops[run.shop].name if run.shop else spot
        key = "title-road-done" if run.road_done else "title-extra-space" if run.on_extra_space else "title-road"
        heading = text(key, spot=spot, space=run.space, spaces=SPACES)
    day, night = view.mode.day if isinstance(view.mode, Daily) else None, view.content.tonight.night
    heading = text("title-night", night=night, title=heading) if night else heading
    return heading if day is None else text("title-daily", date=str(daily.date_of(day)), title=heading)


def board(words: Words, view: GameView, run: Run, *, full: bool) -> Panel:
    story, lines = text(words, view, run, full=full)
    panel = Panel(lines, title(words, view, run), rows(words, view, run))
    # What is cut from a run's first board is in its menus, not in History.
    cut = [] if setup.is_open(view) else [words.text("story-cut")]
    return fitted(view, panel, rows(words, view, run, compact=True), story, cut, full=full)


def text(words: Words, view: GameView, run: Run, *, full: bool) -> tuple[list[str], list[str]]:
    """The story, which may be cut to fit, and the lines under it."""
    recent = _fresh(view.recent)
    story = news(words, chapters(recent, run), run, phrase) or (
        [f"*{words.pack.story.opening}*"] if run.space == 1 else []
    )
    closes = [words.text("daily-closes", when=relative(view.closes))] if view.closes else []
    if isinstance(view.mode, Daily) and not view.moves:
        story, closes = [], setup.in_force(words)[1:] + closes
    if setup.is_open(view):
        story = setup.lines(words, view, run)
    changes = hp_changes(recent, (run.hero.hp, run.foe.hp if run.foe else 0))
    gold = None if run.foe and not view.ending else run.gold
    hero = [f"{words.mark(0)} {words.status(run.hero, changes[0], gold, run.herbs)}"]
    if full or view.ending:
        hero.append(words.card_line(run.hero))
    if view.ending:
        return story, [*hero, *_summary(words, view, run, view.ending)]
    if run.foe:
        task = words.text(f"solo-task-{_battle_task(words, run)}")
        table = boss_table(words, run, changes[1])[: None if full else 1]  # the picture carries its faces
        return story, [*table, *hero, words.face_in_play(run.hero), task, *closes]
    if run.road_done and run.hero.poison and run.hero.hp == 1:
        hero.append(words.text("solo-poison-kills", herbs=run.herbs))
    return story, [
        *([road_line(words, run)] if full else []),
        *hero,
        *_question(words, run, brief=setup.is_open(view)),
        *closes,
    ]


def _battle_task(words: Words, run: Run) -> str:
    if run.phase != "decide":
        return run.phase
    return (
        "pass"
        if not working_tile(words.content, run.hero, run.hero.die)
        else "follow-up"
        if run.follow_up
        else "decide"
    )


def _fresh(recent: tuple[Event, ...]) -> tuple[Event, ...]:
    """Once the boss is here, the road before the last shop is old news."""
    if any(event.type == "boss" for event in recent):
        return recent[max((index for index, event in enumerate(recent) if event.type == "shopped"), default=0) :]
    return recent


def road_line(words: Words, run: Run) -> str:
    here = min(run.space, SPACES)
    marks = "".join("●" if space < here else "◆" if space == here else "○" for space in range(1, SPACES + 1))
    stages = " ".join(marks[start : start + SPACES_A_STAGE] for start in range(0, SPACES, SPACES_A_STAGE))
    return words.text("road", marks=stages, stage=run.stage, stages=STAGES, boss=words.names[1])


def boss_table(words: Words, run: Run, change: int = 0) -> list[str]:
    boss, foe = opponent(words.content, run)
    status = [f"**{words.who(1)}** {words.hp(foe.hp, change)}"]
    status += [words.text("second-form")] if foe.enraged else []
    status += [f"🛡️ {words.text('effect-guard', amount=foe.guard)}"] if foe.guard else []
    status += [f"☠️ {words.text('poison', amount=foe.poison)}"] if foe.poison else []
    return [" · ".join(status), *boss_faces(words, run.boss or "", foe.wear, boss)]


def boss_faces(words: Words, boss: str, wear: tuple[int, ...], form: Boss) -> list[str]:
    lines = []
    for face, side, name in zip(FACES, form.faces, words.pack.bosses[boss].faces, strict=True):
        does = words.text("does-weapon", does=words.effect(side.effect)) if side.life else words.effect(side.effect)
        name = words.with_wear(name, wear[face - 1], side.life)
        lines.append(f"`{face}` {name if wear[face - 1] == side.life else words.text('told', who=name, what=does)}")
    return lines


def event_faces(words: Words, run: Run) -> list[str]:
    sides = (outcome_words(words, as_played(run, side)) for side in words.content.events[run.event].faces)
    return [f"`{face}` " + (f"🎲 **{side}**" if face == run.hero.die else side) for face, side in enumerate(sides, 1)]


def ware_line(words: Words, run: Run, ware: Ware) -> str:
    text = words.text
    name, does = words.item(ware.item, ware.amount), words.does(ware.item)
    if road.can_buy(words.content, run, ware):
        return text("ware", name=name, price=ware.price, does=does)
    if in_supply(words.content, run, ware.item) < ware.amount:
        return text("ware-gone" if ware.item in GOODS else "ware-owned", name=name)
    return text("ware-too-dear", name=name, price=ware.price)


def _question(words: Words, run: Run, *, brief: bool) -> list[str]:
    text, content = words.text, words.content
    match run.phase:
        case "fork":
            return [*[text("solo-task-fork")] * (not brief), *(fork.summary(words, run, event) for event in run.fork)]
        case "roll" if brief:
            return [fork.summary(words, run, run.event)]
        case "roll":
            kills = road.could_kill(content, run, run.event)
            return [
                text("solo-card-kills") if kills else f"*{words.pack.events[run.event].flavour}*",
                *event_faces(words, run),
            ]
        case "keep":
            return [*event_faces(words, run), text("solo-task-keep", face=run.hero.die)]
        case "choice":
            lines = [text("solo-task-choice")]
            for letter, choice in zip(OPTION_LETTERS, run.choice, strict=False):
                is_open = road.is_open(content, run, choice)
                line = f"`{letter}` {option_words(words, as_played(run, choice) if is_open else choice)}"
                line = text("option-item", line=line, does=words.does(choice.item)) if choice.item else line
                if choice.shop and _is_too_dear(content, run, choice):
                    line = text("option-item", line=line, does=text("nothing-affordable"))
                lines.append(line if is_open else text("option-closed", line=line))
            return lines
        case "shop" if run.shop:
            wares = content.shops[run.shop].stock
            displaces = all(run.hero.card) and any(ware.item not in GOODS for ware in wares)
            task = text("solo-task-shop-full" if displaces else "solo-task-shop")
            return [*(ware_line(words, run, ware) for ware in wares), task]
        case "place" if run.tile:
            task = text("solo-task-place", price=road.price_of_tile(content, run))
            return [words.entry(words.tile(run.tile), words.does(run.tile)), task]
    lines = []
    for name, shop in content.shops.items():
        affordable = [ware for ware in shop.stock if road.can_buy(content, run, ware)]
        offers = [text("offer", name=words.item(ware.item, ware.amount), price=ware.price) for ware in affordable]
        lines.append(
            words.entry(
                words.pack.shops[name].name,
                words.listed(offers) or text("shop-closed" if shop.closed else "nothing-affordable"),
            )
        )
    return [*lines, text("solo-task-last-shop")]


def _is_too_dear(content: Content, run: Run, visit: Outcome) -> bool:
    stock, arrived = content.shops[visit.shop or ""].stock, road.settle(content, run, visit, [])
    return bool(stock) and not any(road.can_buy(content, arrived, ware) for ware in stock)


def _summary(words: Words, view: GameView, run: Run, ending: Ending) -> list[str]:
    text, points = words.text, score(words.content, run)
    if ending.reason != "played":
        verdict = text(f"run-ending-{ending.reason}")
    elif ending.winner == 0 and run.boss:
        verdict = f"🌠 *{words.pack.bosses[run.boss].victory}*"
    else:
        verdict = f"*{words.pack.story.defeat}*"
    parts = [text(f"score-{part}", points=amount) for part, amount in points._asdict().items() if amount]
    lines = [verdict, progress(words, run), text("score", points=points.total), " + ".join(parts)]
    lines += setup.opened(words, view)
    if view.closes and view.seed is None:
        lines.append(text("daily-withheld", when=relative(view.closes)))
    return list(filter(None, lines))


def progress(words: Words, run: Run) -> str:
    if run.foe is None:
        return words.text("reached-space", space=min(run.space, SPACES), spaces=SPACES)
    return words.text("reached-boss", boss=words.names[1], turn=run.turn, hp=run.foe.hp)
