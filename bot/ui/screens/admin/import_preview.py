"""This module shows what an import would do, before it is confirmed."""

import discord

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment, Name, stand_in_name
from bot.model.accounts import MAX_BALANCE
from bot.model.admin.imports import MOST_LISTED, UNDO_DAYS, Cause, Mode, Preview, Remark, Source
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen, add_lines
from bot.ui.screens.admin.spreadsheet import remarks_file

_SHOWN_A_CAUSE = 3
_LONGEST_QUOTE = 22  # so that all causes together fit an embed

_SOURCES = {
    Source.EXPORT: Message("The bot read this file as one of its own exports."),
    Source.SHEET: Message(
        "The bot read this file as a spreadsheet, with the amounts in column **{column}**."
    ),
    Source.UNBELIEVABOAT: Message(
        "The bot read this file as UnbelievaBoat's balances, and added each person's "
        "cash and bank together."
    ),
    Source.RED: Message("The bot read this file as Red's bank for this server."),
    Source.RED_GLOBAL: Message(
        "The bot read this file as Red's global bank, which all its servers share."
    ),
}
_MODES = {
    Mode.REPLACE: Message("Each amount **replaces** that person's balance."),
    Mode.ADD: Message(
        "Each amount is **added** to that person's balance. New players also get the "
        "starting balance of {starting}."
    ),
    Mode.KEEP_HIGHER: Message(
        "Each person keeps their balance or gets the amount in the file, whichever is "
        "**higher**. New players get at least the starting balance of {starting}."
    ),
}
_CAUSES = {
    Cause.ABOVE_HEADINGS: Message("Skipped: rows that come before the row of headings"),
    Cause.BAD_ID: Message("Skipped: no valid Discord user ID"),
    Cause.NO_SERVER: Message("Skipped: no server ID"),
    Cause.BAD_AMOUNT: Message("Skipped: the amount can't be read"),
    Cause.EXTRA_CELLS: Message("Skipped: more cells than columns"),
    Cause.DUPLICATE: Message("Skipped: the same person is on an earlier row"),
    Cause.BOT: Message("Skipped: the account is a bot"),
    Cause.FORGOTTEN: Message("Skipped: the person erased their data"),
    Cause.DEBT: Message("Changed: a negative amount becomes 0"),
    Cause.CAPPED: Message("Changed: the amount is lowered to the limit of {most}"),
    Cause.NO_ROOM: Message("Lowered, because no balance can be over {most}"),
    Cause.FRACTION: Message("Changed: the amount is rounded down"),
}


def preview_screen(t: Translator, preview: Preview, divide_by: int, most_bytes: int) -> Screen:
    embed = discord.Embed(
        title=t("Preview of the import"),
        description="\n\n".join(filter(None, _paragraphs(t, preview, divide_by))),
        colour=GOLD,
    )
    if top := [
        t("**{who}**: {amount}", who=Name(name or stand_in_name(user_id)), amount=Chips(amount))
        for user_id, name, amount in preview.top
    ]:
        add_lines(embed, t("Largest amounts"), top)
    counts = preview.remarks.counts
    by_cause = {
        cause: sorted(remarks, key=lambda remark: remark.line)
        for cause, remarks in preview.remarks.listed.items()
    }
    wording = {cause: t(text, most=MAX_BALANCE) for cause, text in _CAUSES.items()}
    for cause in filter(by_cause.__contains__, Cause):
        remarks = by_cause[cause]
        title = Plural(
            "{cause} ({count} row)", "{cause} ({count} rows)", counts[cause], cause=wording[cause]
        )
        shown = (_remark_line(t, remark) for remark in remarks[:_SHOWN_A_CAUSE])
        add_lines(embed, t(title), shown)
    files = []
    if any(len(remarks) > _SHOWN_A_CAUSE for remarks in by_cause.values()):
        if max(counts.values()) > MOST_LISTED:
            listed = t(
                Plural(
                    "The attached file lists up to {count} row for each reason.",
                    "The attached file lists up to {count} rows for each reason.",
                    MOST_LISTED,
                )
            )
        else:
            listed = t("The attached file lists every skipped or changed row.")
        embed.set_footer(text=listed)
        in_order = (remark for cause in Cause for remark in by_cause.get(cause, ()))
        files.append(remarks_file(in_order, wording, most_bytes))
    return Screen(embed=embed, rows=[_buttons(t, preview)], files=files)


def _paragraphs(t: Translator, preview: Preview, divide_by: int) -> list[str]:
    origin, draft = preview.origin, preview.draft
    file = [t(_SOURCES[origin.source], column=Name(origin.amount_column))]
    if origin.pages > 1:
        file.append(
            t("⚠️ This is only one page of {pages}. Import the others too.", pages=origin.pages)
        )
    if others := origin.rows_of_other_servers:
        left_out = Plural(
            "{count} balance of another server is left out.",
            "{count} balances of other servers are left out.",
            others,
        )
        file.append(t(left_out))
    if divide_by > 1:
        file.append(t("Amounts are divided by {divisor}, and rounded down.", divisor=divide_by))
    if not draft.previewed:
        return [
            "\n".join(file),
            t("No row can be imported. Fix the file, and upload it again with `/casino import`."),
        ]
    people = Plural(
        "The file has **{total}** for **{count} person**. Nothing changes until you confirm below.",
        "The file has **{total}** in all, for **{count} people**. Nothing changes until "
        "you confirm below.",
        draft.previewed,
        total=Chips(preview.total),
    )
    effect = [
        t(people),
        t(_MODES[draft.mode], starting=Chips(preview.starting_chips)),
        t(
            "Bets that are on a table carry on. They count as part of a player's balance, before "
            "and after the import."
        ),
    ]
    if preview.blocked:
        blocked = Plural(
            "{count} blocked member is included, and stays blocked.",
            "{count} blocked members are included, and stay blocked.",
            preview.blocked,
        )
        effect.append(t(blocked))
    again = preview.earlier and t(
        "⚠️ **These same balances were already imported {when}.**", when=Moment(preview.earlier.at)
    )
    undo = t(
        Plural(
            "You can undo an import for {count} day, unless a new season starts first.",
            "You can undo an import for {count} days, unless a new season starts first.",
            UNDO_DAYS,
        )
    )
    return [again or "", "\n".join(file), "\n".join(effect), undo]


def _remark_line(t: Translator, remark: Remark) -> str:
    cells = t.series(filter(None, map(_quoted, (remark.user_id, remark.amount))))
    cells = cells or t(Term("a row of a file", "empty"))
    return t("Line {line}: {cells}", line=remark.line, cells=cells) if remark.line else cells


def _quoted(cell: str) -> str:
    text = " ".join(cell.replace("`", "").split())
    shown = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
    return f"`{shown}`" if text else ""


def _buttons(t: Translator, preview: Preview) -> list[Button]:
    draft, earlier = preview.draft, preview.earlier
    if not draft.previewed:
        return []
    label = Term("button", "Import again") if earlier else Term("button", "Import")
    start = routes.StartImport(draft.id, earlier.id if earlier else 0)
    buttons = [
        Button(t(label), start, discord.ButtonStyle.danger),
        Button(t(Term("button", "Cancel")), routes.CancelImport(draft.id)),
    ]
    if earlier and preview.can_undo_earlier:
        undo = Term("button", "Undo the earlier import")
        buttons.append(Button(t(undo), routes.UndoImport(earlier.id)))
    return buttons
