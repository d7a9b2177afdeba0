"""`make screenshot`: the README's pictures, taken from real games in the demo page at a phone's width."""

import asyncio
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from bot.ops.demo import demo
from tests.browser.page import CHROMIUM, open_page, refresh
from tests.support.table import Seated, both_decide, controls, moves

GUTTER = 16


async def photograph(opened):
    async with open_page(opened.preview.url, height=1200, scale=2) as page:
        await refresh(page)
        return Image.open(BytesIO(await page.locator("#channel-message-list > *").last.screenshot()))


async def duel(language, until):
    async with demo(language=language) as opened:
        opened.env.bot.engine.games.seeds = lambda: b"readme"
        table, (alice, bob) = Seated(opened.env, opened.channel), opened.players
        await table.slash(alice, "duel", friend=bob)
        await bob.click(table.board(), custom_id=controls(table.board())[0]["custom_id"])
        await table.play([alice, bob], until=until)
        return await photograph(opened)


async def solo(language):
    async with demo(solo=True, language=language) as opened:
        table = Seated(opened.env, opened.channel)
        await opened.env.bot.engine.games.discard(1)
        opened.env.bot.engine.games.seeds = lambda: b"readme"
        await table.slash(opened.players[0], "solo")
        while sum(map(bool, (await opened.env.bot.engine.games.get(2)).view.hero.card)) < 3:
            await table.move(opened.players[0], 0, next(iter(moves(table.board(), 0))))
        return await photograph(opened)


async def main(folder):
    folder.mkdir(exist_ok=True)
    for language in ("en", "ja"):
        shots = [
            await duel(language, lambda board: "2" in board.embeds[0].title),
            await duel(language, lambda board: both_decide(board) and board.embeds[0].description.count("(") > 1),
            await solo(language),
        ]
        size = sum(shot.width + GUTTER for shot in shots), max(shot.height for shot in shots) + 2 * GUTTER
        sheet = Image.new("RGB", size, shots[0].getpixel((shots[0].width - 2, 2)))
        for index, shot in enumerate(shots):
            sheet.paste(shot, (index * (shot.width + GUTTER), GUTTER))
        sheet.save(folder / f"screenshot-{language}.webp", quality=88)


if __name__ == "__main__":
    if CHROMIUM is None:
        sys.exit("Screenshots need Chromium on PATH, and a Japanese font (Debian: chromium, fonts-noto-cjk).")
    asyncio.run(main(Path(sys.argv[1])))
