"""The boss fight: the hero acts, the boss answers, and a block earns a follow-up."""

from dataclasses import replace
from functools import cache

from rules.combat import NO_STRIKE, as_met, hp_after, strike
from rules.content.schema import NOTHING, Boss, Content, Effect
from rules.dice import Dice
from rules.events import Action, BossAppeared, Enraged, Event, Exchange, PoisonBit, Wore
from rules.fighter import (
    Play,
    adjust,
    follow_up_need,
    moment,
    play_of,
    potion_healing,
    try_follow_up,
    wear_tile,
    with_face,
)
from rules.moves import Move
from rules.solo.state import Foe, Run, finish, in_supply

HERO, BOSS = 0, 1


def appear(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    boss = run.boss or dice.shuffle("bosses", content.bosses)[0]
    events.append(BossAppeared(boss))
    return begin_turn(content, run._replace(boss=boss, foe=Foe(content.bosses[boss].hp)), dice, events)


def begin_turn(content: Content, run: Run, dice: Dice, events: list[Event]) -> Run:
    run = before_the_roll(content, run, events)
    return run if run.result else _roll(run, dice)


def before_the_roll(content: Content, run: Run, events: list[Event]) -> Run:
    if run.turn >= content.numbers.turn_limit:
        return finish(run, "lost")
    hero = run.hero
    if hero.poison:
        hero = hero._replace(hp=hero.hp - 1, poison=hero.poison - 1)
        events.append(PoisonBit(HERO, hero.hp))
    run = run._replace(hero=hero, turn=run.turn + 1, follow_up=False)
    return ended(run) or run


def adjust_die(run: Run, move: Move, dice: Dice, events: list[Event]) -> Run:
    hero = adjust(run.hero, HERO, move, dice, moment(run.turn, run.follow_up), events)
    return run._replace(hero=hero, phase="adjust" if move.do == "reroll" and hero.convert else "decide")


def decide(content: Content, run: Run, move: Move, dice: Dice, events: list[Event]) -> Run:
    play = play_of(content, run.hero, move)
    run = hero_acts(content, run, move, events)
    if not run.follow_up and not ended(run):
        run = boss_suffers_poison(content, run, events)
        if not ended(run):
            run, need = boss_acts(content, run, play, dice.roll(f"boss/turn/{run.turn}"), events)
            if need is not None and not ended(run) and try_follow_up(HERO, need, dice, run.turn, events):
                return _roll(run._replace(follow_up=True), dice)
    return ended(run) or begin_turn(content, run, dice, events)


def hero_acts(content: Content, run: Run, move: Move, events: list[Event]) -> Run:
    hero, (_, foe) = run.hero, opponent(content, run)
    play = play_of(content, hero, move)
    standing = Effect(guard=foe.guard) if foe.guard else None
    own = strike(play.effect if play else None, standing, clash=False)
    drunk = potion_healing(content, hero, move)
    convert = int(not play and pass_earns_marker(content, run))
    poison = min(own.poison, in_supply(content, run, "poison"))
    reroll = min(int(own.reroll), in_supply(content, run, "reroll"))
    after = hero._replace(
        hp=hp_after(hero.hp + drunk, content.numbers.max_hp, own, NO_STRIKE),
        convert=hero.convert + convert,
        reroll=hero.reroll + reroll,
        potion=hero.potion and not move.potion,
    )
    hurt = foe._replace(hp=hp_after(foe.hp, foe.hp, NO_STRIKE, own), poison=foe.poison + poison)
    copied = hero.tile_at(move.number) if move.number else None
    action = Action(
        HERO, hero.die, hero.tile_at(hero.die), bool(play), own, copied, move.mode, drunk, convert, poison, reroll
    )
    events.append(Exchange(run.turn, run.follow_up, (action,), (hero.hp, foe.hp), (after.hp, hurt.hp)))
    if play and play.tile.kind == "artifact":
        after = wear_tile(after, HERO, play, events)
    return _enrage(content, run._replace(hero=after, foe=hurt), events)


def pass_earns_marker(content: Content, run: Run) -> bool:
    return in_supply(content, run, "convert") > 0 and run.hero.die not in content.tonight.cursed_faces


def boss_acts(content: Content, run: Run, play: Play | None, face: int, events: list[Event]) -> tuple[Run, int | None]:
    """The boss's face against what the hero used. Also returns the roll that a follow-up needs, after a block."""
    hero, (boss, foe) = run.hero, opponent(content, run)
    life = boss.faces[face - 1].life
    effect, stance = face_effect(boss, foe, face), play.effect if play else None
    blow = strike(effect, stance, clash=False)
    poison = min(blow.poison, in_supply(content, run, "poison"))
    hurt = hero._replace(hp=hp_after(hero.hp, hero.hp, NO_STRIKE, blow), poison=hero.poison + poison)
    after = foe._replace(hp=hp_after(foe.hp, boss.hp, blow, NO_STRIKE), guard=as_met(effect, stance).guard, die=face)
    blocked = effect is not None and life is not None and play is not None and play.source.kind == "defence"
    action = Action(BOSS, face, None, effect is not None, blow, poison=poison)
    hps = (hero.hp, foe.hp), (hurt.hp, after.hp)
    events.append(Exchange(run.turn, False, (action,), *hps, blocker=HERO if blocked else None))
    if not (blocked and play):
        return run._replace(hero=hurt, foe=after), None
    need = follow_up_need(hero, play)
    if play.tile.kind != "artifact":  # a copy wore when it was used
        hurt = wear_tile(hurt, HERO, play, events)
    wear = foe.wear[face - 1] + 1
    events.append(Wore(BOSS, face, None, broken=wear == life))
    return run._replace(hero=hurt, foe=after._replace(wear=with_face(foe.wear, face, wear))), need


def face_effect(boss: Boss, foe: Foe, face: int) -> Effect | None:
    """None for a blank or broken face."""
    side = boss.faces[face - 1]
    return None if side.effect == NOTHING or foe.wear[face - 1] == side.life else side.effect


def opponent(content: Content, run: Run) -> tuple[Boss, Foe]:
    assert run.boss is not None and run.foe is not None
    boss = content.bosses[run.boss]
    return second_form(boss, content.tonight.second_form) if run.foe.enraged else boss, run.foe


@cache
def second_form(boss: Boss, extra: int) -> Boss:
    harder = (replace(face.effect, damage=face.effect.damage + extra * bool(face.effect.damage)) for face in boss.faces)
    return replace(
        boss, faces=tuple(replace(face, effect=effect) for face, effect in zip(boss.faces, harder, strict=True))
    )


def _enrage(content: Content, run: Run, events: list[Event]) -> Run:
    """Once, and for good."""
    boss, foe = opponent(content, run)
    if not content.tonight.second_form or foe.enraged or not 0 < foe.hp <= boss.hp // 2:
        return run
    events.append(Enraged())
    return run._replace(foe=foe._replace(enraged=True))


def boss_suffers_poison(content: Content, run: Run, events: list[Event]) -> Run:
    foe = run.foe
    if not (foe and foe.poison):
        return run
    events.append(PoisonBit(BOSS, foe.hp - 1))
    return _enrage(content, run._replace(foe=foe._replace(hp=foe.hp - 1, poison=foe.poison - 1)), events)


def ended(run: Run) -> Run | None:
    if run.foe and not run.foe.hp:
        return finish(run, "won")
    return None if run.hero.hp else finish(run, "lost")


def _roll(run: Run, dice: Dice) -> Run:
    hero = run.hero._replace(die=dice.roll(f"a/{moment(run.turn, run.follow_up)}"))
    return run._replace(hero=hero, phase="adjust" if hero.convert or hero.reroll else "decide")
