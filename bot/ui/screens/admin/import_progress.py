"""This module shows how far an import or its undoing has come, and how it ended."""

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment
from bot.model.admin.imports import Import, Stage
from bot.ui.interactions import routes
from bot.ui.screen import Button, Screen


def reading_screen(t: Translator, rows_done: int, rows: int) -> Screen:
    """Show how far a preview has come. `rows` is 0 until the file has been read."""
    if rows:
        doing = t(
            "Preparing the preview. Rows checked: {done} of {rows}.", done=rows_done, rows=rows
        )
    else:
        doing = t("Reading the file. A large file can take a few minutes.")
    then = t("The preview will appear here. If the bot restarts first, upload the file again.")
    return Screen(f"{doing}\n{then}")


def progress_screen(t: Translator, work: Import, rows_done: int) -> Screen:
    if work.stage is Stage.IMPORTING:
        text = t(
            "The import is running. Balances done so far: {done} of {people}.",
            done=rows_done,
            people=work.previewed,
        )
    else:
        text = t("The import is being undone. Balances done so far: {done}.", done=rows_done)
    # After a restart nothing edits this message, so the button is the way to the outcome.
    return Screen(text, rows=[[Button(t(Term("button", "Refresh")), routes.StartImport(work.id))]])


def outcome_screen(t: Translator, work: Import) -> Screen:
    if work.cut_short:
        return Screen(
            t(
                "A new season started before this was finished, and reset every balance. To "
                "import into the new season, use `/casino import`."
            )
        )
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
            "The import added {added} to balances, and took {removed} from them.",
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
            "The bot took back {taken}, and gave back {given}.",
            taken=Chips(work.taken_back),
            given=Chips(work.given_back),
        ),
    ]
    if work.out_of_reach:
        lines.append(
            t(
                "{chips} of the import could not be undone, because players had spent it or had "
                "it in play, or their balance was at the limit.",
                chips=Chips(work.out_of_reach),
            )
        )
    if work.replaced:
        replaced = Plural(
            "{count} balance was not changed, because an admin had replaced it since the import.",
            "{count} balances were not changed, because an admin had replaced them since the "
            "import.",
            work.replaced,
        )
        lines.append(t(replaced))
    if work.closed:
        closed = Plural(
            "{count} person who was added by the import and never played was removed from the "
            "leaderboard.",
            "{count} people who were added by the import and never played were removed from the "
            "leaderboard.",
            work.closed,
        )
        lines.append(t(closed))
    return Screen("\n".join(lines))
