"""Plays the demo's page in Chromium by touch, as a person with a phone would."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_WIDEST_PHONE = 600


class DemoPage:
    """Each action returns once the bot has answered it. Later edits are for `expect` to await."""

    def __init__(self, page):
        self.page = page
        self.taps = 0
        self.channel = page.locator("#messages")
        self.messages = self.channel.locator(".message")
        self.line = page.locator("#line")
        self.notice = page.locator("#notice")
        self.suggestions = page.locator("#suggestions").get_by_role("option")

    async def view_as(self, name):
        await self._switch("#player", name)

    async def go_to(self, channel):
        await self._switch("#channel", f"# {channel}")

    async def speak(self, language):
        await self._switch("#locale", language)

    async def _switch(self, menu, label):
        await self.page.locator(menu).select_option(label=label)
        await self.answered()

    async def send(self, line=None):
        """Send a command or a chat line; with none, whatever the picker has put together."""
        if line is not None:
            await self.line.fill(line)
        await self.tap(self.page.locator("#send"))

    async def slash(self, command, **options):
        await self.send(" ".join([f"/{command}", *(f"{k}:{v}" for k, v in options.items())]))

    async def pick(self, *labels):
        """Tap these suggestions in turn, opening the command picker if it is closed."""
        if await self.page.locator("#picker").is_hidden():
            await self.tap(self.page.locator("#commands"))
        for label in labels:
            await self.tap(self.suggestions.filter(has=self.page.get_by_text(label, exact=True)))

    async def press(self, label):
        await self.tap(self.button(label))

    async def choose(self, *labels, menu=None):
        """Open the last menu, or the last with that prompt, and choose in it."""
        await self.tap(self.channel.get_by_role("combobox", name=menu).last)
        sheet = self.page.locator("#sheet")
        for label in labels:
            await self.tap(sheet.get_by_role("option", name=label, exact=True))
        if await sheet.is_visible():
            await self.tap(sheet.get_by_role("button", name="Done"))

    async def submit(self, value):
        form = self.page.get_by_role("dialog")
        await form.get_by_role("textbox").fill(value)
        await self.tap(form.get_by_role("button", name="Submit"))

    async def screenshot(self, path):
        await self.page.wait_for_function("() => [...document.images].every((i) => i.complete)")
        await self.page.screenshot(path=path)

    async def another_tab(self, name):
        tab = await _open_tab(self.page.context, self.page.url)
        await tab.view_as(name)
        return tab

    def button(self, label):
        return self.channel.get_by_role("button", name=label, exact=True).last

    async def tap(self, target):
        self.taps += 1
        await target.tap()
        await self.answered()

    async def answered(self):
        await self.page.locator("body[aria-busy=false]").wait_for()


async def _open_tab(context, url):
    tab = DemoPage(await context.new_page())
    await tab.page.goto(url)
    await tab.answered()
    return tab


@asynccontextmanager
async def open_demo(url, width=390, height=844):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        context = await browser.new_context(
            viewport={"width": width, "height": height},
            device_scale_factor=1.5,
            has_touch=True,
            is_mobile=width < _WIDEST_PHONE,
        )
        errors = []
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        try:
            yield await _open_tab(context, url)
        finally:
            await browser.close()
        assert errors == []
