"""A user in a channel of the loopback Discord."""

import asyncio
import re
from dataclasses import dataclass

from tests.loopback import payloads
from tests.loopback.process import until
from tests.loopback.server import EPHEMERAL, SERVER, Discord

_COMMAND, _COMPONENT, _FORM = 2, 3, 5
_SUBCOMMAND, _GROUP, _USER = 1, 2, 6
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def buttons(message):
    rows = message["components"] if message else []
    return {b["label"]: b for row in rows for b in row["components"] if not b.get("disabled")}


def text(message):
    (embed,) = message["embeds"]
    fields = [f"{field['name']}\n{field['value']}" for field in embed.get("fields", [])]
    return "\n".join([embed.get("description", ""), *fields, _footer(message)]).replace("**", "")


def _footer(message):
    return message["embeds"][0].get("footer", {}).get("text", "") if message["embeds"] else ""


def progress(message):
    """How far the table shown has come, as (round, step), or None for another message."""
    if not (number := re.match(r"-# Round (\d+): ", message.get("content") or "")):
        return None
    if "Play again" in buttons(message):
        return int(number[1]), float("inf")
    hit = buttons(message).get("Hit")
    return int(number[1]), int(hit["custom_id"].split(":")[3]) if hit else -1


async def answered(exchange, seconds=30):
    async with asyncio.timeout(seconds):
        await exchange.answered.wait()
    return exchange


@dataclass
class Seat:
    discord: Discord
    channel: int
    user: int
    server: int = SERVER
    channel_type: int = payloads.TEXT
    locked: bool = False
    archived: bool = False
    app_permissions: int = payloads.BOT_PERMISSIONS
    permissions: int = payloads.MANAGE_SERVER
    last_message_id: int | None = None  # by default, the last that the bot posted here
    locale: str = "en-US"
    age: float = 0  # seconds by which this seat's interactions are back-dated

    @property
    def tables(self):
        """The public messages here that have buttons."""
        messages = self.discord.channels[self.channel].values()
        return [m for m in messages if m["components"] and not m["flags"] & EPHEMERAL]

    @property
    def table(self):
        return tables[-1] if (tables := self.tables) else None

    async def send_slash(self, name, /, **options):
        """`name` may go on to a subcommand, and a seat as a value stands for its user."""
        values, users, members = [], {}, {}
        for key, value in options.items():
            if isinstance(value, Seat):
                values.append({"name": key, "type": _USER, "value": str(value.user)})
                users[str(value.user)] = payloads.user(value.user)
                members[str(value.user)] = payloads.member(value.permissions)
            else:
                values.append({"name": key, "type": _OPTION_TYPES[type(value)], "value": value})
        name, *path = name.split()
        for part, kind in zip(reversed(path), (_SUBCOMMAND, _GROUP), strict=False):
            values = [{"name": part, "type": kind, "options": values}]
        return await self.send_command(name, values, users and {"users": users, "members": members})

    async def send_command(self, name, options, resolved=None):
        data = {"id": "1", "name": name, "type": 1, "options": options}
        if resolved:
            data["resolved"] = resolved
        return await self.discord.interact(_COMMAND, self, data)

    async def send_click(self, label, message=None):
        message = message or self.table
        data = {"custom_id": buttons(message)[label]["custom_id"], "component_type": 2}
        return await self.discord.interact(_COMPONENT, self, data, message)

    async def send_form(self, form, amount, message=None):
        field = {"type": 18, "component": {"type": 4, "custom_id": "amount", "value": amount}}
        data = {"custom_id": form.data["custom_id"], "components": [field]}
        return await self.discord.interact(_FORM, self, data, message)

    async def slash(self, name, /, **options):
        return await answered(await self.send_slash(name, **options))

    async def click(self, label, message=None):
        return await answered(await self.send_click(label, message))

    async def click_old(self, custom_id, message=None):
        """Press a button that an earlier release put on the message."""
        button = {"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}
        old = (message or self.table) | {"components": [{"type": 1, "components": [button]}]}
        return await self.click("Old", old)

    async def delete_channel(self):
        thread = self.channel_type in (payloads.PUBLIC_THREAD, payloads.PRIVATE_THREAD)
        gateway, event = self.discord.gateway, "THREAD_DELETE" if thread else "CHANNEL_DELETE"
        self.discord.channels.pop(self.channel, None)
        await gateway.dispatch(gateway.shard_of(self.server), event, payloads.channel(self))

    async def balance(self):
        """(spendable, on tables)"""
        exchange = await self.slash("balance")
        text = (await until(lambda: exchange.private))[0].replace(",", "")
        held = re.search(r"in duels: (\d+)", text)
        return int(re.search(r"\d+", text)[0]), int(held[1]) if held else 0

    def next_button(self, rng):
        """What an ordinary player presses, or None if there is no table to press on."""
        options = buttons(self.table)
        if "Hit" not in options:
            labels = ("Play again", "No insurance", "No thanks")
            return next((label for label in labels if label in options), None)
        for label in ("Split", "Double"):
            if label in options and rng.random() < 0.5:
                return label
        playing = re.search(
            r"(?:has (?:soft )?|(?=\d+(?: \(ace as 1\))? 👈))(\d+)", text(self.table)
        )
        return "Hit" if playing and int(playing[1]) < 15 else "Stand"
