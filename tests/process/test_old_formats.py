"""What an earlier release wrote and posted keeps working."""

from pathlib import Path

from bot.storage import files
from bot.storage.audit import audit
from tests.loopback.process import until
from tests.loopback.seat import Seat, text

DUMP = Path(__file__).parents[1] / "storage" / "format_1.sql"
SERVER, CHANNEL, ANN = 1456074443980800068, 1456074443980800071, 1456074443980800073


async def test_a_database_of_format_1_and_its_buttons(unstarted, discord):
    bot = unstarted
    bot.target = "bot.cli:main"
    bot.path.parent.mkdir()
    with files.connect(bot.path, "rwc") as db:
        db.executescript(DUMP.read_text(encoding="utf-8"))
    await bot.start()
    ann = Seat(discord, CHANNEL, ANN, SERVER)
    assert "ann to play" in text(await until(lambda: ann.table))
    assert await ann.balance() == (1_300, 100)
    assert "--decks 2 --word-hash db9f" in (await ann.slash("verify", round=1)).private[0]

    posted = {"type": 2, "style": 2, "label": "Old", "custom_id": "1:move:2:0:surrender"}
    await ann.click("Old", ann.table | {"components": [{"type": 1, "components": [posted]}]})
    await until(lambda: "ann −50 · now 1,350 chips\nNext round\nbo bet 50" in text(ann.table))
    assert audit(bot.path).problems == []
