"""A tournament's messages: its card, its standings, its podium and the organiser's panel."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot import picture
from bot.render.community.leaderboard import MEDALS
from bot.render.duel.challenge import name_of
from bot.render.duel.rule_sets import rules_name
from bot.render.history import pager
from bot.render.panel import (
    GAP,
    OPTIONS_A_SELECT,
    Option,
    Panel,
    Upload,
    button,
    clip,
    message_url,
    option,
    relative,
    select,
)
from bot.render.panel import Row as Controls
from bot.render.words import escaped, isolated
from bot.text import Text
from rules.engine.people import Person
from rules.engine.tournaments.tournament import Meet
from rules.tournament.pairing import is_over
from rules.tournament.standings import Row, podium, standings
from rules.tournament.state import Match, Tournament

People = Mapping[int, Person]
_STANDINGS_ON_THE_CARD, _STANDINGS_A_PAGE = 8, 16
_MOST_LISTED = 5 * OPTIONS_A_SELECT
_MATCHES_IN_FULL = 8
"""With more, each game is a link alone."""


def card(meet: Meet, people: People, until: float | None, *, pictured: bool) -> Panel:
    text, tournament = Text(meet.language), meet.tournament
    lines = [
        _terms(text, meet),
        *[text("unrated-other-pack", kind="duel", pack=escaped(meet.pack or ""))] * bool(meet.pack),
    ]
    if meet.stage == "open":
        names = text("list-comma").join(name_of(text, people[each]) for each in tournament.active)
        starts = (
            text("event-starts", at=f"<t:{int(meet.starts_at)}:F>", when=relative(meet.starts_at))
            if meet.starts_at
            else ""
        )
        lines += [
            starts or text("event-waits"),
            GAP,
            text("event-players", count=len(tournament.active), names=clip(names, 2400)),
        ]
    else:
        lines += [GAP, text(f"event-{meet.stage}", round=len(tournament.rounds), rounds=tournament.length)]
    if meet.stage == "running":
        lines += _matches(text, meet, people)
        lines += (
            [text("event-podium-next" if is_over(tournament) else "event-round-next", when=relative(until))]
            if until
            else []
        )
    panel = Panel(lines, _title(text, meet), _controls(text, meet))
    if meet.stage in ("running", "finished"):
        if tournament.format == "knockout" and pictured:
            panel.upload = Upload("bracket.png", picture.bracket(_columns(tournament)), text("alt-bracket"))
        if panel.upload is None or meet.stage == "finished":
            lines += [GAP, *(_row(text, meet, people, row) for row in standings(tournament)[:_STANDINGS_ON_THE_CARD])]
    return panel


def standings_page(text: Text, meet: Meet, people: People, number: int) -> Panel:
    rows = standings(meet.tournament)
    number = min(max(1, number), max(1, -(-len(rows) // _STANDINGS_A_PAGE)))
    lines = [_row(text, meet, people, row) for row in rows[(number - 1) * _STANDINGS_A_PAGE :][:_STANDINGS_A_PAGE]]
    has_next = len(rows) > number * _STANDINGS_A_PAGE
    controls = [pager(text, number, has_next, "event-standings", meet.id)] if has_next or number > 1 else []
    return Panel(lines or [GAP], _title(text, meet), controls, text("event-order", format=meet.tournament.format))


def podium_of(meet: Meet, people: People) -> Panel:
    text, rows = Text(meet.language), podium(meet.tournament)
    champions = [user for row in rows if row.rank == 1 and (user := people[row.entrant.player].discord_id)]
    lines = [f"{MEDALS[row.rank]} **{name_of(text, people[row.entrant.player])}**" for row in rows]
    call = text("event-champions", who=" ".join(f"<@{user}>" for user in champions)) if champions else None
    return Panel(
        lines or [text("event-no-podium")], text("event-podium", name=_title(text, meet)), call=call, pinged=champions
    )


def claim(meet: Meet, person: Person, until: float) -> Panel:
    text, user = Text(meet.language), person.discord_id or 0
    row = [button(text("button-claim"), "event-claim", meet.id, style=ButtonStyle.success)]
    return Panel([text("event-claim", who=f"<@{user}>", when=relative(until))], rows=[row], pinged=[user])


def thread_names(meet: Meet, at: int, people: People) -> tuple[str, str]:
    text, number = Text(meet.language), len(meet.tournament.rounds)
    name = text("event-thread", round=number, game=_plain_pair(text, people, meet.tournament.rounds[-1][at]))
    return clip(name, 100), text("event-thread", round=number, game=str(at + 1))


def manage(text: Text, meet: Meet, people: People) -> Panel:
    row = [
        button(text("button-event-remove"), "event-players", meet.id),
        button(text("button-event-cancel"), "event-cancel", meet.id, style=ButtonStyle.danger),
    ]
    matches = meet.tournament.rounds[-1] if meet.tournament.rounds else ()
    options = [
        option(
            _plain_pair(text, people, match), f"{len(meet.tournament.rounds)}:{at}", _plain_result(text, people, match)
        )
        for at, match in enumerate(matches)
        if match.players[1:]
    ]
    return Panel(
        [text("event-manage")],
        _title(text, meet),
        [*_menus(text("event-correct"), options, "event-match", meet.id), row],
    )


def removal(text: Text, meet: Meet, people: People) -> Panel:
    options = [option(_plain(text, people[each]), each) for each in meet.tournament.removable[:_MOST_LISTED]]
    return Panel(
        [text("event-remove-intro")],
        _title(text, meet),
        _menus(text("button-event-remove"), options, "event-remove", meet.id),
    )


def correction(text: Text, meet: Meet, people: People, at: int) -> Panel:
    match, number = meet.tournament.rounds[-1][at], len(meet.tournament.rounds)
    verdicts = [match._replace(verdict=each) for each in ("a", "b", "draw")][
        : 2 if meet.tournament.format == "knockout" else 3
    ]
    row = [
        button(_plain_result(text, people, each), "event-verdict", meet.id, number, at, each.verdict or "")
        for each in verdicts
    ]
    return Panel([_match(text, meet, people, at), text("event-correct-intro")], rows=[row])


def _menus(placeholder: str, options: list[Option], action: str, meet: int) -> list[Controls]:
    """Each has its number in its id, since two controls of a message cannot share one."""
    starts = range(0, len(options), OPTIONS_A_SELECT)
    return [select(placeholder, options[start:], action, meet, start) for start in starts]


def _title(text: Text, meet: Meet) -> str:
    return escaped(meet.name) or text("event-unnamed")


def _terms(text: Text, meet: Meet) -> str:
    pace = text("event-slow") if meet.slow else text("event-live", minutes=meet.seconds // 60)
    parts = [text(f"choice-{meet.tournament.format}"), rules_name(text, meet.rules), pace]
    return " · ".join(parts + [text("event-best-of", games=meet.tournament.best_of)] * (meet.tournament.best_of > 1))


def _controls(text: Text, meet: Meet) -> list[Controls]:
    def press(name: str, *arguments: int, style: ButtonStyle = ButtonStyle.secondary) -> Controls:
        return [button(text(f"button-event-{name}"), f"event-{name}", meet.id, *arguments, style=style)]

    tournament, table = meet.tournament, press("standings", 1) if meet.tournament.rounds else []
    if not meet.is_live:
        return [table] if meet.stage == "finished" else []
    is_joinable = meet.stage == "open" or (tournament.format == "swiss" and len(tournament.rounds) < tournament.length)
    own = press("join", style=ButtonStyle.success) * is_joinable + press("leave") + table
    return [own, press("start", style=ButtonStyle.primary) * (meet.stage == "open") + press("manage")]


def _matches(text: Text, meet: Meet, people: People) -> list[str]:
    tables = [at for at, match in enumerate(meet.tournament.rounds[-1]) if match.players]
    if len(tables) <= _MATCHES_IN_FULL:
        return [_match(text, meet, people, at) for at in tables]
    links = [f"<#{table.place.channel}>" for table in meet.tables if table.game and table.place]
    decided = sum(bool(meet.tournament.rounds[-1][at].verdict) for at in tables)
    return [text("event-decided", done=decided, total=len(tables)), *dict.fromkeys(links)]


def _match(text: Text, meet: Meet, people: People, at: int) -> str:
    match, place = meet.tournament.rounds[-1][at], meet.tables[at].place
    names = [_seeded(text, meet, people, each) for each in match.players]
    if not names[1:]:
        return text("event-bye", name=names[0])
    a, b = (
        f"**{name}**" if player == match.winner else name for player, name in zip(match.players, names, strict=True)
    )
    marks = {"a": "1–0", "b": "0–1", "draw": "½–½", "neither": "0–0", None: "⏳"}
    line = f"{a} `{marks[match.verdict]}` {b}"
    return text("event-game", line=line, url=message_url(place, None)) if place else line


def _seeded(text: Text, meet: Meet, people: People, player: int) -> str:
    name = name_of(text, people[player])
    return f"({meet.tournament.seed(player)}) {name}" if meet.tournament.format == "knockout" else name


def _row(text: Text, meet: Meet, people: People, row: Row) -> str:
    line = f"`#{row.rank}` {_seeded(text, meet, people, row.entrant.player)}"
    if meet.tournament.format != "knockout":
        line = text("event-row", line=line, points=f"{row.points:g}", buchholz=f"{row.buchholz:g}")
    return f"{line} · {text(f'event-out-{row.entrant.out}')}" if row.entrant.out else line


def _plain(text: Text, person: Person) -> str:
    return isolated(person.name or text("anonymous"))


def _plain_pair(text: Text, people: People, match: Match) -> str:
    a, b = (_plain(text, people[each]) for each in match.players)
    return text("game-name-duel", a=a, b=b)


def _plain_result(text: Text, people: People, match: Match) -> str:
    winner = _plain(text, people[match.winner]) if match.winner else ""
    return text("event-result", verdict=match.verdict or "open", winner=winner)


def _columns(tournament: Tournament) -> list[list[int | None]]:
    lines = [[each for match in tournament.rounds[0] for each in (match.a, match.b)]]
    lines += [[match.winner for match in matches] for matches in tournament.rounds]
    while len(lines[-1]) > 1:
        lines.append([None] * (len(lines[-1]) // 2))
    return [[each and tournament.seed(each) for each in line] for line in lines]
