"""Slow work stays off the event loop. How long it takes is for the benchmarks."""

import threading
from collections import OrderedDict

from bot.picture import sprites
from bot.render.board import png_of
from bot.render.duel.challenge import poster


async def test_no_sprite_is_rasterised_on_the_event_loop(table, monkeypatch):
    threads, draw = [], sprites.svg_to_bytes

    def noting(*arguments, **options):
        threads.append(threading.current_thread())
        return draw(*arguments, **options)

    monkeypatch.setattr(sprites, "svg_to_bytes", noting)
    monkeypatch.setattr(sprites, "_sprites", OrderedDict())
    png_of.cache_clear()
    poster.cache_clear()
    await table.play(await table.duel())
    await table.press(table.alice, "Review")
    for command in ("puzzle", "profile", "solo", "raid"):
        await table.slash(table.alice, command)
    await table.slash(table.alice, "tile", name="fire")
    assert threads and threading.main_thread() not in threads
