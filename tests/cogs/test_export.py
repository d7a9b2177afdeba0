import json
import re

from tests.cogs.test_events import Night
from tests.support import reach


async def exported(table, actor):
    await table.slash(actor, "privacy")
    await table.press(actor, "Export my data", table.private(actor))
    return reach.file_bytes(table.env, table.private(actor).attachments[0]).decode()


async def test_a_person_can_read_their_export(table):
    await (night := Night(table)).open(2)
    ((_, (winner, loser)),) = await night.games()
    await night.play_round()
    await table.play(await table.duel(winner, loser, rules="starfall"))
    await table.press(winner, "Review")
    for command in ("solo", "daily"):
        await table.slash(winner, command)
    raw = await exported(table, winner)
    data = json.loads(raw)
    assert max(map(len, raw.splitlines())) <= 300
    assert not re.search(r'"(mu|sigma)"|\\"|"[\[{]|: \d{9}|\d\.\d{3}', raw)  # nor JSON in a string, nor an epoch time
    fixture, duel, *_ = data["games"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC", duel["finished"]) and duel["rated"] is True
    assert data["ratings"][0]["rating"] == duel["rating_after"] and fixture["result"] == "won"
    assert {move.partition(":")[0] for move in duel["moves"]} == {"start", "you", "opponent"}
    assert "from dice" in duel["review"]["chance_to_win"]
    assert (data["events"][0]["matches"], data["trophies"][0]["place"]) == ("round 1: won", 1)
    assert json.loads(await exported(table, loser))["events"][0]["matches"] == "round 1: lost"
