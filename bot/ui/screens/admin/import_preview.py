"""This module shows what an import would do, before it is confirmed."""

import discord

from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment, Name, stand_in_name
from bot.model.accounts import MAX_BALANCE
from bot.model.admin.imports import MOST_LISTED, UNDO_DAYS, Cause, Mode, Preview, Remark, Source
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen, add_lines, dotted
from bot.ui.screens.admin.spreadsheet import remarks_file

_SHOWN_A_CAUSE = 3
_LONGEST_QUOTE = 22  # so that all causes together fit an embed

_SOURCES = {
    Source.EXPORT: Message("I read this as an export of this bot."),
    Source.SHEET: Message("I read this as a spreadsheet, with the amounts in column **{column}**."),
    Source.UNBELIEVABOAT: Message("I read this as UnbelievaBoat's balances: cash plus bank."),
    Source.RED: Message("I read this as Red's bank for this server."),
    Source.RED_GLOBAL: Message("I read this as Red's global bank, which all its servers share."),
}
_MODES = {
    Mode.REPLACE: Message("Each amount **replaces** that person's balance."),
    Mode.ADD: Message(
        "Each amount is **added** to that person's balance. Someone new also gets the starting "
        "chips, now {starting}."
    ),
    Mode.KEEP_HIGHER: Message(
        "Each person keeps the **higher** of their balance and the amount. Someone new gets at "
        "least the starting chips, now {starting}."
    ),
}
_CAUSES = {
    Cause.ABOVE_HEADINGS: Message("Skipped: above the column headings"),
    Cause.BAD_ID: Message("Skipped: no Discord id"),
    Cause.NO_SERVER: Message("Skipped: no server id"),
    Cause.BAD_AMOUNT: Message("Skipped: no clear amount"),
    Cause.EXTRA_CELLS: Message("Skipped: more cells than columns"),
    Cause.DUPLICATE: Message("Skipped: a duplicate, and the first counts"),
    Cause.BOT: Message("Skipped: a bot"),
    Cause.FORGOTTEN: Message("Skipped: had their data erased"),
    Cause.DEBT: Message("A debt becomes 0"),
    Cause.CAPPED: Message("Capped at {most}"),
    Cause.NO_ROOM: Message("The balance would stop at {most}"),
    Cause.FRACTION: Message("Rounded down"),
}


def preview_screen(t: Translator, preview: Preview, divide_by: int, most_bytes: int) -> Screen:
    embed = discord.Embed(
        title=t("Preview of the import"),
        description="\n\n".join(filter(None, _paragraphs(t, preview, divide_by))),
        colour=GOLD,
    )
    if top := [
        dotted(f"**{t.show(Name(name or stand_in_name(user_id)))}**", t.show(Chips(amount)))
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
        count = t(Plural("{count} row", "{count} rows", counts[cause]))
        shown = (_remark_line(t, remark) for remark in remarks[:_SHOWN_A_CAUSE])
        add_lines(embed, dotted(wording[cause], count), shown)
    files = []
    if any(len(remarks) > _SHOWN_A_CAUSE for remarks in by_cause.values()):
        if max(counts.values()) > MOST_LISTED:
            listed = t(
                "The attached file lists up to {most} rows for each reason.", most=MOST_LISTED
            )
        else:
            listed = t("The attached file lists every skipped or altered row.")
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
        return ["\n".join(file), t("No row can be imported.")]
    people = Plural(
        "It brings **{count} person**, with **{total}**.",
        "It brings **{count} people**, with **{total}** in all.",
        draft.previewed,
        total=Chips(preview.total),
    )
    effect = [
        t(people),
        t(_MODES[draft.mode], starting=preview.starting_chips),
        t("Chips on tables count towards a balance, and stay there."),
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
    undo = t("You can undo an import for {days} days, within its season.", days=UNDO_DAYS)
    return [again or "", "\n".join(file), "\n".join(effect), undo]


def _remark_line(t: Translator, remark: Remark) -> str:
    line = t("Line {line}", line=remark.line) if remark.line else ""
    return dotted(line, _quoted(remark.user_id), _quoted(remark.amount)) or t("none")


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
        undo = Term("button", "Undo the earlier one")
        buttons.append(Button(t(undo), routes.UndoImport(earlier.id)))
    return buttons
