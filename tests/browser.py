"""Plays the demo's page in Chromium, as a person would."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class DemoPage:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")

    async def view_as(self, name):
        await self._acting(self.page.locator("#viewer-picker").select_option(label=name))

    async def slash(self, command, **options):
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        title = self.page.get_by_text(f"/{command}", exact=True)
        await self.page.locator(".command-entry").filter(has=title).click()
        for name, value in options.items():
            await self._fill_option(name, value)
        await self.page.locator(".command-chip").focus()
        await self._acting(self.page.locator("#send-message").click())

    async def press(self, label):
        await self._acting(self.button(label).click())

    async def submit(self, value):
        form = self.page.locator("#modal-root")
        await form.get_by_role("textbox").fill(value)
        await self._acting(form.get_by_role("button", name="Submit").click())

    def button(self, label):
        return self.channel.get_by_role("button", name=label, exact=True).last

    async def _fill_option(self, name, value):
        label = self.page.locator(".command-pill-label").get_by_text(name, exact=True)
        suggestions = self.page.locator(".command-suggestion")
        if not await label.count():
            await self.page.locator(".command-ghost").click()
            await suggestions.get_by_text(name, exact=True).click()
        field = self.page.locator(".command-pill").filter(has_text=name).locator("input").last
        await field.fill(value)
        await self.page.wait_for_timeout(600)
        if await (match := suggestions.get_by_text(value, exact=True)).count():
            await match.first.click()

    async def _acting(self, action):
        async with self.page.expect_response(lambda response: "/action" in response.url):
            await action
        await self.page.wait_for_timeout(400)  # the page reads its new state after the answer
        await self.page.locator("#preview-app[aria-busy=false]").wait_for()


@asynccontextmanager
async def open_demo(url, width=900, height=900):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        size = {"width": width, "height": height}
        page = await browser.new_page(viewport=size, device_scale_factor=1.5)
        page.set_default_timeout(30_000)
        await page.goto(url)
        await page.locator("#channel-composer-input").wait_for()
        yield DemoPage(page)
        await browser.close()
