from rules.engine.people import Visitor
from rules.engine.store import Store


async def test_someone_about_to_be_challenged_outlives_one_tidying_but_not_two(tmp_path):
    store = await Store.open(tmp_path / "hoshi.db")
    try:
        invitee = await store.people.register(Visitor(7, "bob"))
        await store.people.forget_strangers()
        assert await store.people.find(7) == invitee
        await store.people.forget_strangers()
        assert await store.people.find(7) is None
    finally:
        await store.close()
