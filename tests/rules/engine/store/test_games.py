import asyncio


async def test_a_stale_revision_is_refused_alone_when_saves_share_a_commit(table):
    for actor in (table.alice, table.bob):
        await table.slash(actor, "practice")
    games = table.bot.store.games
    first, second = await table.bot.engine.get_all([1, 2])
    saves = [games.save(first._replace(revision=first.revision + 1), (), 0), games.save(second, (), 0)]
    saved, refused = await asyncio.gather(*saves, return_exceptions=True)
    assert saved is None and "something else wrote to it" in str(refused)
    assert table.sql("SELECT revision FROM games ORDER BY id") == [(first.revision + 1,), (second.revision,)]
