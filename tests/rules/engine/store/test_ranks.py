import random

from rules.engine.daily import DAY
from rules.engine.people import Visitor
from rules.engine.values import RETENTION_DAYS


async def test_solo_ranks_equal_a_recount_as_players_come_improve_and_go(table):
    store, rng, guild, best = table.bot.store, random.Random(1), table.guild.id, {}
    for _ in range(60):
        user = rng.randrange(1, 9)
        player = await store.people.register(Visitor(user, f"p{user}", guild))
        if rng.random() < 0.2:
            await store.people.erase(player, 0)
            best.pop(player, None)
        else:
            best[player] = rng.randrange(4)
            table.sql("UPDATE members SET solo_best = ? WHERE player = ?", best[player], player.key)
        for viewer, score in best.items():
            page = await store.leaderboards.solo(guild, 1, viewer)
            assert page.own.rank == 1 + sum(other > score for other in best.values())


async def test_duel_ranks_follow_results_and_go_with_their_server(table):
    store, guild = table.bot.store, table.guild.id

    async def ranks():
        people = [await store.people.find(actor.id) for actor in (table.alice, table.bob, table.carol)]
        pages = [await store.leaderboards.ratings(guild, 1, 1, person) for person in people]
        return [page.own and page.own.rank for page in pages]

    await table.quick_duel(table.alice, table.bob)
    await table.quick_duel(table.bob, table.carol)
    assert await ranks() == [1, 2, 3]
    await store.people.erase(await store.people.find(table.alice.id), 0)
    assert await ranks() == [None, 1, 2]
    await store.guilds.mark_removed(guild, 0)
    await store.guilds.purge(RETENTION_DAYS * DAY)
    assert table.sql("SELECT * FROM score_counts") == []
