"""The demo in other languages, at a phone's width."""

import pytest
from playwright.async_api import expect

from bot.demo import demo_server
from bot.game.round import Phase
from bot.i18n.languages import SHIPPED
from bot.ui.screen import Screen
from bot.ui.screens.tables.buttons import table_buttons
from tests.browser import open_demo
from tests.test_demo import in_chromium, post
from tests.ui.test_screens import fullest_round, view_of

pytestmark = in_chromium

# So that widths are the same on every machine.
USE_ARIAL = """async () => {
    const font = new FontFace("fixed", "local(Arial), local('Liberation Sans')");
    document.fonts.add(font);
    document.body.style.fontFamily = '"fixed"';
    return font.load().then(() => true, () => false);
}"""


def longest_rows(t):
    for phase in (*Phase, None):
        view = view_of(fullest_round(7, 1, [2], phase or Phase.PLAY))
        view.table.upcoming.bets = {0: 10}  # which adds Leave
        if phase is None:
            view.table.deal = None
        yield table_buttons(t, view)


@pytest.fixture
async def german():
    async with demo_server(language="de") as demo, open_demo(demo.url) as page:
        yield demo, page


async def test_the_demo_plays_in_the_language_asked_for(german):
    _, page = german
    await page.send("/balance")
    await expect(page.messages.last).to_contain_text("1.000 Chips")


async def test_each_row_of_the_tables_buttons_fits_one_line_in_every_language(german):
    demo, page = german
    if not await page.page.evaluate(USE_ARIAL):
        pytest.skip("needs Arial or Liberation Sans")
    wrapped = []
    for code in SHIPPED.codes:
        for number, rows in enumerate(longest_rows(SHIPPED.translator(code))):
            await post(demo, **Screen(f"{code} {number}", rows=rows).to_send())
            await expect(page.messages.last).to_contain_text(f"{code} {number}")
            tops = await page.messages.last.get_by_role("button").evaluate_all(
                "buttons => buttons.map((button) => button.offsetTop)"
            )
            assert len(tops) == sum(map(len, rows))
            if len(set(tops)) > len(rows):
                wrapped.append(f"{code}: {[[button.label for button in row] for row in rows]}")
    assert not wrapped, "\n".join(wrapped)
