"""This module shows how far an import or its undoing has come, and how it ended."""

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.admin.imports import Import, Stage
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen


def progress_screen(t: Translator, work: Import, rows_done: int) -> Screen:
    if work.stage is Stage.IMPORTING:
        text = t("Importing: {done} of {people} so far…", done=rows_done, people=work.previewed)
    else:
        text = t("Undoing the import: {done} so far…", done=rows_done)
    # After a restart nothing edits this message, so the button is the way to the outcome.
    return Screen(text, rows=[[Button(t(Term("button", "Refresh")), routes.StartImport(work.id))]])


def outcome_screen(t: Translator, work: Import) -> Screen:
    if work.cut_short:
        return Screen(t("A new season started before this was finished, and reset all chips."))
    return _undone(t, work) if work.stage is Stage.UNDONE else _imported(t, work)


def _imported(t: Translator, work: Import) -> Screen:
    people = Plural(
        "**Imported the balance of {count} person** {when}.",
        "**Imported the balances of {count} people** {when}.",
        work.imported,
        when=Moment(work.at),
    )
    lines = [
        t(people),
        t(
            "That added {added} to balances, and took {removed} from them.",
            added=Chips(work.added),
            removed=Chips(work.removed),
        ),
    ]
    if skipped := work.previewed - work.imported:
        erased = Plural(
            "{count} person had their data erased after the preview, and was skipped.",
            "{count} people had their data erased after the preview, and were skipped.",
            skipped,
        )
        lines.append(t(erased))
    undo = Button(t(Term("button", "Undo")), routes.UndoImport(work.id))
    return Screen("\n".join(lines), rows=[[undo]])


def _undone(t: Translator, work: Import) -> Screen:
    lines = [
        t("**The import is undone.**"),
        t(
            "Of the {added} that it added, I took back {taken}.",
            added=Chips(work.added),
            taken=work.taken_back,
        ),
    ]
    if work.taken_back < work.added:
        lines.append(t("The rest was no longer there to spend, or was on tables."))
    if work.removed:
        lines.append(
            t(
                "Of the {removed} that it took, I gave back {given}.",
                removed=Chips(work.removed),
                given=work.given_back,
            )
        )
    return Screen("\n".join(lines))
