"""This module shows what admins and moderators did, in the log channel and `/casino log`."""

from typing import Any

import discord

from bot.i18n.escaping import as_text
from bot.i18n.message import Message, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditEntry, AuditKind
from bot.ui.interactions import routes
from bot.ui.screen import GREY, Button, Screen
from bot.ui.screens.economy.history import MAX_REASON_LENGTH

_LONGEST_ENTRY = 790  # so that a page fits a description
LOG_PAGE_SIZE = 5

_WORDING = {
    AuditKind.SETTINGS: Message("{who} changed the settings."),
    AuditKind.TOURNAMENT: Message(
        "{who} created a tournament in {channel}. Buy-in: {chips}. Added prize: {added}. "
        "Weekly: {weekly}."
    ),
    AuditKind.TOURNAMENT_STARTED: Message("{who} started the tournament in {channel}."),
    AuditKind.TOURNAMENT_CANCELLED: Message("{who} cancelled the tournament in {channel}."),
    AuditKind.GRANT: Message("{who} granted {chips} to {whom}, who had {before}."),
    AuditKind.TAKE: Message("{who} took {chips} from {whom}, who had {before}."),
    AuditKind.SET: Message("{who} set {whom} from {before} to {chips}."),
    AuditKind.GRANT_ALL: Message("{who} granted {chips} to everyone who has played this season."),
    AuditKind.BLOCK: Message("{who} blocked {whom}."),
    AuditKind.UNBLOCK: Message("{who} unblocked {whom}."),
    AuditKind.CLOSE: Message("{who} closed the tables in {channel}."),
    AuditKind.LIST_ROLE: Message("{who} listed {role} at {chips}, for good."),
    AuditKind.LIST_TIMED_ROLE: Message(
        "{who} listed {role} at {chips}. Days that it lasts: {days}."
    ),
    AuditKind.UNLIST_ROLE: Message("{who} took {role} out of the shop."),
    AuditKind.SELLER_FORGOTTEN: Message(
        "These roles left the shop, because the admin who listed them erased their data: {role}. "
        "To sell them again, use `/casino shop list`."
    ),
    AuditKind.EXPORT: Message("{who} exported all balances."),
    AuditKind.IMPORT: Message("{who} imported balances. Mode: {mode}. People: {people}."),
    AuditKind.IMPORT_UNDONE: Message("{who} undid an import. People: {people}."),
    AuditKind.SEASON: Message("{who} started season {season}, with {chips} for everyone."),
}
_CLOSED_ONE = Message("{who} closed the solo table of {whom} in {channel}.")
_OPTION_NAMES = {"daily_chips": "daily", "language_for_everyone": "for_everyone"}


def action_screen(t: Translator, action: AuditEntry) -> Screen:
    return Screen(_entry(t, action)[:2_000])


def log_screen(t: Translator, actions: list[AuditEntry], *, newest: bool) -> Screen:
    """Show a page of the log. Pass one entry more than a page if there are older ones."""
    page = actions[:LOG_PAGE_SIZE]
    entries = [f"<t:{round(action.at)}:f>\n{_entry(t, action)}"[:_LONGEST_ENTRY] for action in page]
    embed = discord.Embed(
        title=t("What admins and moderators did"),
        description="\n\n".join(entries) or t("Nothing yet."),
        colour=GREY,
    )
    buttons = [] if newest else [Button(t(Term("button", "Newest")), routes.LogPage(0))]
    if len(actions) > len(page):
        buttons.append(Button(t(Term("button", "Older")), routes.LogPage(page[-1].id)))
    return Screen(embed=embed, rows=[buttons])


def _entry(t: Translator, action: AuditEntry) -> str:
    wording = (
        _CLOSED_ONE if action.act is AuditKind.CLOSE and action.target else _WORDING[action.act]
    )
    facts = {
        name: _value(t, name, value) for name, value in action.facts.items() if name != "changes"
    }
    whom = _person(t, action.target) if action.target else ""
    lines = [t(wording, who=_person(t, action.actor), whom=whom, **facts)]
    lines += [_change(t, *change) for change in action.facts.get("changes", ())]
    if action.reason:
        lines.append(t("Reason: {reason}", reason=as_text(action.reason, MAX_REASON_LENGTH)))
    return "\n".join(lines)


def _change(t: Translator, name: str, old: Any, new: Any) -> str:
    before, after = _value(t, name, old), _value(t, name, new)
    if name == "currency":
        before, after = (value or t(Term("the usual currency", "chips")) for value in (old, new))
    if name == "channels":
        # Two full lists would not fit an entry, and would hide the one channel that differs.
        if old and new:
            gone = [f"−<#{channel}>" for channel in old if channel not in new]
            come = [f"+<#{channel}>" for channel in new if channel not in old]
            return f"- `{name}`: {' '.join(come + gone)}"
        before, after = (before, t("all channels")) if old else (t("all channels"), after)
    return f"- `{_OPTION_NAMES.get(name, name)}`: {before} → {after}"


def _person(t: Translator, person: Person) -> str:
    """Name a person with a mention too, as anyone can take another's name."""
    name = f"**{t.show(Name(person.name))}**"
    return f"{name} (<@{person.user_id}>)" if person.user_id else name


def _value(t: Translator, name: str, value: Any) -> str:
    """Format a fact according to its name and type."""
    if value in (None, "", []):
        return t("none")
    if isinstance(value, list):
        return " ".join(_value(t, name, each) for each in value)
    if isinstance(value, bool):
        return t(Term("setting", "on") if value else Term("setting", "off"))
    if name.endswith("role"):
        return f"<@&{value}>"
    if name.endswith(("channel", "channels")):
        return f"<#{value}>"
    if isinstance(value, str):
        return f"`{value.replace('`', '')}`"
    return t.show(Chips(value) if name == "chips" else value)
