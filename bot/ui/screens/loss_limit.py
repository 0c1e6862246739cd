"""This module tells a player how they stand against their own limit."""

from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.loss_limit import LossesToday
from bot.ui.screen import Screen


def limit_screen(t: Translator, losses: LossesToday | None) -> Screen:
    if losses is None:
        return Screen(
            t(
                "You have no limit on your losses in this server. To set the most that you can "
                "lose in a day, use `/limit daily_loss:500`. Nobody else can see it."
            )
        )
    limit = losses.limit
    lines = [
        t("You can lose at most **{limit}** a day in this server.", limit=Chips(limit.chips)),
        t(
            "You can still bet {room} today before you reach your limit. That counts what you "
            "have won, lost and have in play, and it resets {when}.",
            room=Chips(losses.room),
            when=Moment(limit.day_end),
        ),
    ]
    if not limit.next_at:
        lines.append(t("You can lower it at once. Raising or removing it takes a day."))
    elif limit.next_chips is None:
        lines.insert(
            0,
            t(
                "Your limit will be removed {when}. To cancel that, set your present limit again.",
                when=Moment(limit.next_at),
            ),
        )
    else:
        lines.insert(
            0,
            t(
                "Your limit will rise to {limit} {when}. To cancel that, set your present limit "
                "again.",
                limit=Chips(limit.next_chips),
                when=Moment(limit.next_at),
            ),
        )
    return Screen("\n".join(lines))
