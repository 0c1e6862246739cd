"""This module shows what undoing an import would do, before it is confirmed."""

import discord

from bot.i18n.message import Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Moment, Name
from bot.model.admin.imports import Reversal, UndoPreview
from bot.ui.interactions import routes
from bot.ui.screen import GOLD, Button, Screen, add_lines


def undo_screen(t: Translator, preview: UndoPreview) -> Screen:
    embed = discord.Embed(
        title=t("Undo this import?"), description="\n\n".join(_paragraphs(t, preview)), colour=GOLD
    )
    if preview.largest:
        add_lines(embed, t("Largest changes"), (_line(t, each) for each in preview.largest))
    if preview.left_alone:
        add_lines(
            embed,
            t("Balances that will not change"),
            (_line(t, each) for each in preview.left_alone),
        )
    confirm = routes.ConfirmUndoImport(preview.work.id)
    buttons = [
        Button(t(Term("button", "Undo the import")), confirm, discord.ButtonStyle.danger),
        # That route only shows how a confirmed import stands.
        Button(t(Term("button", "Keep the import")), routes.StartImport(preview.work.id)),
    ]
    return Screen(embed=embed, rows=[buttons])


def _paragraphs(t: Translator, preview: UndoPreview) -> list[str]:
    changes = Plural(
        "Undoing it will change {count} balance. The bot will take back {taken}, and "
        "give back {given}.",
        "Undoing it will change {count} balances. The bot will take back {taken}, and "
        "give back {given}.",
        preview.changed,
        taken=Chips(preview.taken_back),
        given=Chips(preview.given_back),
    )
    paragraphs = [
        t("This import was made {when}.", when=Moment(preview.work.at)),
        t(changes) if preview.changed else t("Undoing it will change no balances."),
    ]
    if preview.out_of_reach:
        paragraphs.append(
            t(
                "{chips} of the import can't be undone, because players have spent it or have it "
                "in play, or their balance is at the limit.",
                chips=Chips(preview.out_of_reach),
            )
        )
    if preview.replaced:
        replaced = Plural(
            "{count} balance will not change, because a later import or `/casino set` has "
            "replaced it.",
            "{count} balances will not change, because a later import or `/casino set` has "
            "replaced them.",
            preview.replaced,
        )
        paragraphs.append(t(replaced))
    if preview.closed:
        closed = Plural(
            "{count} person who was added by the import and never played will be removed from the "
            "leaderboard.",
            "{count} people who were added by the import and never played will be removed from "
            "the leaderboard.",
            preview.closed,
        )
        paragraphs.append(t(closed))
    paragraphs.append(t("The result may differ if balances change before you confirm."))
    return paragraphs


def _line(t: Translator, reversal: Reversal) -> str:
    who, worth = Name(reversal.account.name), reversal.account.worth
    if not reversal.change:
        return t("**{who}** keeps {balance}.", who=who, balance=Chips(worth))
    after = Chips(worth + reversal.change)
    return t("**{who}** goes from {before} to {after}.", who=who, before=Chips(worth), after=after)
