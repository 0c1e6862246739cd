import pytest

from bot.game import Action
from bot.model.economy.rankings import Board
from bot.model.tables.parts import Where
from bot.ui.interactions import routes

WORD = "db9f" * 16
USER = 1456074443980800073

# One of each kind that a release has posted. Never change or remove a line.
POSTED = {
    "1:move:7:2:double": routes.Move(7, 2, Action.DOUBLE),
    "1:insure:7:no": routes.Insure(7, "no"),
    "1:join:8": routes.Join(8),
    "1:bet:8": routes.BetForm(8),
    "1:again:8:7:1/2": routes.BetAgain(8, 7, "1/2"),
    "1:offer:8:400:": routes.OfferedBet(8, 400, ""),
    f"1:offer:8:400:{WORD}": routes.OfferedBet(8, 400, WORD),
    "1:deal:8": routes.DealNow(8),
    "1:leave:8": routes.Leave(8),
    "1:rules": routes.ShowRules(),
    "1:hint:7:2": routes.Hint(7, 2),
    f"1:review:7:{USER}": routes.Review(7, USER),
    "1:proof:7": routes.Proof(7),
    "1:top-up": routes.TopUp(),
    f"1:board:{USER}:week:2": routes.BoardPage(USER, Board.WEEK, 2),
    f"1:history:{USER}:1:-31": routes.HistoryPage(USER, True, -31),
    f"1:round:{USER}:0:32": routes.RoundMenu(USER, False, 32),
    "1:break:365": routes.StartBreak(365),
    "1:forget": routes.Forget(),
    "1:cancel": routes.Cancel(),
    f"1:block:{USER}:0": routes.Block(USER, False),
    "1:season:3": routes.NewSeason(3),
    "1:move:7:2:double:5": routes.Move(7, 2, Action.DOUBLE, 5),
    "1:insure:7:yes:5": routes.Insure(7, "yes", 5),
    "1:other:8": routes.OtherBet(8),
    "1:other:8:5": routes.OtherBet(8, 5),
    "1:bet:8:5": routes.BetForm(8, 5),
    "1:again:8:7:2:5": routes.BetAgain(8, 7, "2", 5),
    "1:at-once:8:1": routes.AllAtOnce(8, True),
    "1:leave:8:5": routes.Leave(8, 5),
    "1:hint:7:2:5": routes.Hint(7, 2, 5),
    "1:play:400": routes.Play(400),
    f"1:play:400:solo:{WORD}": routes.Play(400, Where.SOLO, WORD),
    "1:solo:8": routes.MoveToSolo(8),
    "1:review:7": routes.Review(7),
    f"1:top-up:shared:{WORD}": routes.TopUp(Where.SHARED, WORD),
    "1:season:3:1000": routes.NewSeason(3, 1000),
    "1:log:12": routes.LogPage(12),
}


@pytest.mark.parametrize(("posted", "meant"), POSTED.items(), ids=POSTED)
def test_a_posted_id_keeps_its_meaning(posted, meant):
    for text in (posted, routes.custom_id(meant)):
        read = routes.read_custom_id(text)
        assert (type(read), read) == (type(meant), meant)


async def test_every_posted_id_has_a_handler(room):
    assert set(map(type, POSTED.values())) <= room.env.bot.router.handlers.keys()
