"""A challenge's message."""

from functools import lru_cache

from discord import ButtonStyle

from bot import picture
from bot.render.panel import Panel, Upload, button, relative
from bot.render.words import inert
from bot.text import Text
from rules.content.schema import Content, Language
from rules.engine.challenge import Challenge
from rules.engine.lobby import Terms
from rules.engine.people import Person


def name_of(text: Text, player: Person | None) -> str:
    return inert(player.name) if player and player.name else text("anonymous")


@lru_cache(maxsize=4)
def poster(content: Content, language: Language) -> Upload:
    """Two tiles facing each other, to show a stranger what kind of game this is."""
    tiles = list({tile.kind: name for name, tile in content.tiles.items()}.values())[:2]
    alt = Text(language)("list-versus").join(content.texts(language).tiles[tile].name for tile in tiles)
    return Upload("challenge.png", picture.tile_picture(content, tiles), alt)


def offer(challenge: Challenge, terms: Terms, expires: float, live_seconds: int, poster: Upload | None) -> Panel:
    text, invitee = Text(challenge.language), challenge.invitee
    pace = text("challenge-slow") if challenge.slow else text("challenge-live", minutes=live_seconds // 60)
    lines = [text("challenge-pitch"), pace]
    lines += [text("challenge-threaded")] if challenge.apart else []
    lines += [text(f"unrated-{terms.unrated}")] if terms.unrated else []
    lines += [text("challenge-newcomer")] if terms.newcomer else []
    lines.append(text("challenge-waits" if terms.newcomer and invitee else "challenge-lapses", when=relative(expires)))
    row = [button(text("button-accept"), "accept", challenge.id, style=ButtonStyle.success)]
    if invitee:
        row.append(button(text("button-decline"), "decline", challenge.id, style=ButtonStyle.danger))
    row.append(button(text("button-withdraw"), "withdraw", challenge.id, style=ButtonStyle.danger))
    challenger = name_of(text, challenge.challenger)
    if invitee and invitee.discord_id:
        call = text("challenge-call", friend=f"<@{invitee.discord_id}>", challenger=challenger)
        return Panel(lines, text("game-title"), [row], upload=poster, call=call, pinged=[invitee.discord_id])
    return Panel(
        lines, text("game-title"), [row], upload=poster, call=text("challenge-call-open", challenger=challenger)
    )


def closed(challenge: Challenge, message: int) -> Panel:
    text = Text(challenge.language)
    line = text(
        f"challenge-{challenge.status}",
        challenger=name_of(text, challenge.challenger),
        friend=name_of(text, challenge.invitee),
        thread=f"<#{message}>",
    )
    return Panel([line])
