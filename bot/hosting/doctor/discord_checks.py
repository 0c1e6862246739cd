"""These checks cover the connection to Discord, and the application's settings there."""

from collections.abc import AsyncIterator, Mapping
from typing import Any

import discord
from discord.http import HTTPClient

from bot.config import Config, SetupProblem
from bot.connection.transport import Connector
from bot.hosting.doctor.finding import Finding, Verdict
from bot.hosting.doctor.leftovers import check_leftovers
from bot.hosting.start_errors import DISCORD_ERRORS, ENTRY_POINT, explain
from bot.ui.pictures.cards import NAMES

_ENTRY_POINT_TYPE = 4
_SERVER_INSTALL = "0"
_MOST_EMOJI = 2_000
_NOTICEABLE_SECONDS = 5


async def check_discord(config: Config, *, remove_leftovers: bool) -> AsyncIterator[Finding]:
    try:
        token = config.token()
    except SetupProblem as problem:
        yield Finding(Verdict.PROBLEM, "Token", str(problem))
        return
    connector, intents = Connector(), discord.Intents(guilds=True)
    async with discord.Client(
        intents=intents, connector=connector, max_ratelimit_timeout=30
    ) as client:
        http = client.http
        try:
            await http.static_login(token)
            yield Finding(Verdict.OK, "Connection", "This machine can connect securely to Discord.")
            yield Finding(Verdict.OK, "Token", "Discord accepts the token.")
            yield _clock(-connector.clock.offset)
            application = await http.application_info()
            application_id = int(application["id"])
            yield _endpoint(application)
            yield _bot_scope(application)
            yield await _entry_point(http, application_id)
            yield await _card_emoji(http, application_id)
            yield await check_leftovers(http, application_id, remove=remove_leftovers)
        except DISCORD_ERRORS as error:
            subject = "Token" if isinstance(error, discord.LoginFailure) else "Connection"
            yield Finding(Verdict.PROBLEM, subject, explain(error))
            yield Finding(
                Verdict.NOTE,
                "Discord",
                "The other Discord checks were skipped. Fix the problem above, and run doctor "
                "again.",
            )


def _clock(lead: float) -> Finding:
    if abs(lead) <= _NOTICEABLE_SECONDS:
        return Finding(Verdict.OK, "Clock", "This machine's clock agrees with Discord's.")
    return Finding(
        Verdict.NOTE,
        "Clock",
        f"This machine's clock is {abs(lead):,.0f} seconds "
        f"{'ahead of' if lead > 0 else 'behind'} Discord's. Games are not affected, but "
        "times in the log will be wrong. Turn on automatic time in this machine's "
        "settings.",
    )


def _endpoint(application: Mapping[str, Any]) -> Finding:
    if not application.get("interactions_endpoint_url"):
        return Finding(
            Verdict.OK, "Endpoint URL", "No Interactions Endpoint URL is set, which is correct."
        )
    return Finding(
        Verdict.PROBLEM,
        "Endpoint URL",
        "Discord is sending commands to a web address instead of to the bot. In "
        "Discord's developer portal, open General Information and clear Interactions "
        "Endpoint URL.",
    )


def _bot_scope(application: Mapping[str, Any]) -> Finding:
    if application.get("bot_require_code_grant"):
        return Finding(
            Verdict.PROBLEM,
            "Install link",
            "Nobody can add the bot to a server. In Discord's developer portal, open the Bot "
            "page and turn off Requires OAuth2 Code Grant.",
        )
    install = (application.get("integration_types_config") or {}).get(_SERVER_INSTALL) or {}
    link = install.get("oauth2_install_params") or application.get("install_params")
    if link and "bot" not in link["scopes"]:
        return Finding(
            Verdict.PROBLEM,
            "Install link",
            "Discord's install link adds the commands to a server, but not the bot. In "
            "Discord's developer portal, open Installation and add the bot scope under Guild "
            "Install. Or use the invite link that the bot prints when it starts.",
        )
    return Finding(
        Verdict.OK, "Install link", "No setting stops the bot from being added to a server."
    )


async def _entry_point(http: HTTPClient, application_id: int) -> Finding:
    commands = await http.get_global_commands(application_id)
    if any(int(command.get("type", 1)) == _ENTRY_POINT_TYPE for command in commands):
        return Finding(Verdict.PROBLEM, "Activities", ENTRY_POINT)
    return Finding(Verdict.OK, "Activities", "No Activities entry point blocks the bot's commands.")


async def _card_emoji(http: HTTPClient, application_id: int) -> Finding:
    emoji = (await http.get_application_emojis(application_id))["items"]
    if not (missing := len(set(NAMES) - {each["name"] for each in emoji})):
        return Finding(Verdict.OK, "Card emoji", f"All {len(NAMES)} are uploaded.")
    if (excess := len(emoji) + missing - _MOST_EMOJI) > 0:
        return Finding(
            Verdict.PROBLEM,
            "Card emoji",
            "The application has no room for the card emoji. In Discord's developer portal, "
            f"open Emojis and delete {excess} of the emoji there.",
        )
    return Finding(
        Verdict.NOTE,
        "Card emoji",
        f"The bot will upload the missing card emoji ({missing} of {len(NAMES)}) when it "
        "starts. Until then, cards are shown as text.",
    )
