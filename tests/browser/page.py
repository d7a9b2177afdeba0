"""The demo's page in a headless Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@asynccontextmanager
async def open_page(url, width=390, height=844, scale=1):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            page = await browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
            await page.goto(url)
            await settled(page)
            yield page
        finally:
            await browser.close()


async def settled(page):
    await page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")


async def view_as(page, name):
    await page.select_option("#viewer-picker", label=name)
    await settled(page)


async def refresh(page):
    """Show what happened outside the page, with its pictures loaded."""
    await page.click("#refresh")
    await settled(page)
    await page.wait_for_load_state("networkidle")
