import asyncio


async def test_a_stale_revision_is_refused_alone_when_saves_share_a_commit(table):
    for actor in (table.alice, table.bob):
        await table.slash(actor, "practice")
    games = table.bot.store.games
    first, second = await table.bot.engine.games.get_all([1, 2])
    saves = [games.save(first._replace(revision=first.revision + 1), (), 0), games.save(second, (), 0)]
    assert await asyncio.gather(*saves) == [True, False]
    assert table.sql("SELECT revision FROM games ORDER BY id") == [(first.revision + 1,), (second.revision,)]
