import asyncio

from rules.content import pack
from rules.content.nights import on_night
from rules.engine.daily import day_of
from rules.engine.games import modes
from tests.support.battles import CONTENT


async def stored(club):
    return set(await club.store.contents._db.read.column("SELECT digest FROM contents"))


async def test_tidying_deletes_only_the_contents_that_nothing_was_played_with(club):
    run = (await club.lobby.open(modes.Solo(), club.place, club.a, "en")).session
    daily = (await club.lobby.open(modes.Daily(day=day_of(club.now)), club.place, club.b, "en")).session
    await club.games.discard(daily.id)
    await club.games.resign(run.id, club.a.discord_id)
    unused = await club.store.contents.keep(on_night(CONTENT, 3))
    assert unused in await stored(club)
    await club.engine.tidy()
    assert await stored(club) == {pack.digest(run.content), pack.digest(daily.content)}


async def test_games_that_are_loaded_together_read_their_content_once(club, monkeypatch):
    digest, read, from_json = await club.store.contents.keep(CONTENT), [], pack.from_json
    monkeypatch.setattr(pack, "from_json", lambda text: read.append(text) or from_json(text))
    await asyncio.gather(*(club.store.contents.load(digest) for _ in range(5)))
    assert len(read) == 1
