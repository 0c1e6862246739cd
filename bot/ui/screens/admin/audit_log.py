"""This module shows what admins and moderators did, in the log channel and `/casino log`."""

from typing import Any

import discord

from bot.i18n.escaping import as_text
from bot.i18n.message import Message, Plural, Term
from bot.i18n.translator import Translator
from bot.i18n.values import Chips, Name
from bot.model.accounts import Person
from bot.model.admin.audit_log import AuditEntry, AuditKind
from bot.ui.interactions import routes
from bot.ui.screen import GREY, Button, Screen
from bot.ui.screens.admin.setting_words import NOT_SET, change_line, switch
from bot.ui.screens.economy.history import MAX_REASON_LENGTH

_LONGEST_ENTRY = 790  # so that a page fits a description
LOG_PAGE_SIZE = 5

_WORDING = {
    AuditKind.SETTINGS: Message("{who} changed the settings."),
    AuditKind.TOURNAMENT: Message(
        "{who} created a tournament in {channel}. Entry fee: {chips}. Added to the prize "
        "pool: {added}. Weekly repeat: {weekly}."
    ),
    AuditKind.TOURNAMENT_STARTED: Message("{who} started the tournament in {channel}."),
    AuditKind.TOURNAMENT_CANCELLED: Message("{who} cancelled the tournament in {channel}."),
    AuditKind.TOURNAMENT_MOVED: Message(
        "{who} changed the time of the weekly tournament in {channel}."
    ),
    AuditKind.GRANT: Message("{who} granted {chips} to {whom}, whose balance was {before}."),
    AuditKind.TAKE: Message("{who} took {chips} from {whom}, whose balance was {before}."),
    AuditKind.SET: Message("{who} changed the balance of {whom} from {before} to {chips}."),
    AuditKind.GRANT_ALL: Message("{who} granted {chips} to everyone who has played this season."),
    AuditKind.BLOCK: Message("{who} blocked {whom}."),
    AuditKind.UNBLOCK: Message("{who} unblocked {whom}."),
    AuditKind.CLOSE: Message("{who} closed the tables in {channel}."),
    AuditKind.LIST_ROLE: Message(
        "{who} put {role} in the shop for {chips}. Buyers keep it permanently."
    ),
    AuditKind.UNLIST_ROLE: Message("{who} took {role} out of the shop."),
    AuditKind.SELLER_FORGOTTEN: Message(
        "These roles were removed from the shop, because the admin who added them erased their "
        "own data: {role}. To sell them again, add each one with `/casino shop list`."
    ),
    AuditKind.SEASON_BY_ITSELF: Message(
        "Season {season} started automatically, and every balance was reset to {chips}."
    ),
    AuditKind.EXPORT: Message("{who} exported all balances."),
    AuditKind.SEASON: Message("{who} started season {season}, and reset every balance to {chips}."),
}


def action_screen(t: Translator, action: AuditEntry) -> Screen:
    return Screen(_entry(t, action)[:2_000])


def log_screen(t: Translator, actions: list[AuditEntry], *, newest: bool) -> Screen:
    """Show a page of the log. Pass one entry more than a page if there are older ones."""
    page = actions[:LOG_PAGE_SIZE]
    entries = [f"<t:{round(action.at)}:f>\n{_entry(t, action)}"[:_LONGEST_ENTRY] for action in page]
    embed = discord.Embed(
        title=t("What admins and moderators did"),
        description="\n\n".join(entries)
        or t(
            "Nothing is in the log yet. Changes that admins and moderators make will appear here."
        ),
        colour=GREY,
    )
    buttons = [] if newest else [Button(t(Term("button", "Newest")), routes.LogPage(0))]
    if len(actions) > len(page):
        buttons.append(Button(t(Term("button", "Older")), routes.LogPage(page[-1].id)))
    return Screen(embed=embed, rows=[buttons])


def _entry(t: Translator, action: AuditEntry) -> str:
    facts = {
        name: _value(t, name, value) for name, value in action.facts.items() if name != "changes"
    }
    whom = _person(t, action.target) if action.target else ""
    who = _person(t, action.actor)
    lines = [t(_wording(action, who, facts), who=who, whom=whom, **facts)]
    lines += [change_line(t, *change) for change in action.facts.get("changes", ())]
    if action.reason:
        lines.append(t("Reason: {reason}", reason=as_text(action.reason, MAX_REASON_LENGTH)))
    return "\n".join(lines)


def _wording(action: AuditEntry, who: str, facts: dict[str, str]) -> Message:
    match action.act:
        case AuditKind.CLOSE if action.target:
            return Message("{who} closed the solo table of {whom} in {channel}.")
        case AuditKind.LIST_TIMED_ROLE:
            return Plural(
                "{who} put {role} in the shop for {chips}. Buyers keep it for {count} day.",
                "{who} put {role} in the shop for {chips}. Buyers keep it for {count} days.",
                action.facts["days"],
                who=who,
                role=facts["role"],
                chips=facts["chips"],
            )
        case AuditKind.IMPORT:
            return Plural(
                "{who} imported the balance of {count} person, with the mode {mode}.",
                "{who} imported the balances of {count} people, with the mode {mode}.",
                action.facts["people"],
                who=who,
                mode=facts["mode"],
            )
        case AuditKind.IMPORT_UNDONE:
            return Plural(
                "{who} undid the import of {count} person's balance.",
                "{who} undid the import of {count} people's balances.",
                action.facts["people"],
                who=who,
            )
    return _WORDING[action.act]


def _person(t: Translator, person: Person) -> str:
    """Name a person with a mention too, as anyone can take another's name."""
    name = f"**{t.show(Name(person.name))}**"
    return f"{name} (<@{person.user_id}>)" if person.user_id else name


def _value(t: Translator, name: str, value: Any) -> str:
    """Format a fact according to its name and type."""
    if value in (None, "", []):
        return t(NOT_SET)
    if isinstance(value, list):
        return " ".join(_value(t, name, each) for each in value)
    if isinstance(value, bool):
        return t(switch(value))
    if name.endswith("role"):
        return f"<@&{value}>"
    if name.endswith(("channel", "channels")):
        return f"<#{value}>"
    if isinstance(value, str):
        return f"`{value.replace('`', '')}`"
    return t.show(Chips(value) if name in ("chips", "added") else value)
