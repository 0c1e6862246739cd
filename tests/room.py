"""A simulated channel, and the people in it. Every action checks that it was answered."""

import re

import discord
from simcord import actors

from bot.client import BlackjackBot


def text_of(message):
    """All that a message shows, with card emoji as [H6], commands as typed, and no bold marks."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
        parts.append(embed.footer.text)
    text = "\n".join(filter(None, parts)).replace("**", "").replace("\u2002", " ")
    return as_typed(re.sub(r"<:(\w+):\d+>", r"[\1]", text))


def as_typed(text):
    text = re.sub(r"</([\w -]+):\d+> `(\w+:[^`]*)`", r"`/\1 \2`", text)
    return re.sub(r"</([\w -]+):\d+>", r"`/\1`", text)


def round_of(message):
    """The number of the round that a table shows, or None for any other message."""
    found = re.match(r"-# Round (\d+): ", message.content or "") if message.embeds else None
    return int(found[1]) if found else None


def rows_of(message):
    message = getattr(message, "message", message)
    return [row.children for row in message.components]


def buttons_of(message):
    return {c.label: c for row in rows_of(message) for c in row if isinstance(c, discord.Button)}


def last_answer(result):
    """A newcomer's tip may follow it, and is no part of it."""
    answers = [each for each in result.followups if not (each.content or "").startswith("💡")]
    return answers[-1] if answers else result.response


class Answer:
    def __init__(self, result):
        assert result.acknowledged, "the interaction got no answer"
        self.result = result
        self.message = last_answer(result)

    @property
    def text(self):
        return text_of(self.message)

    @property
    def private(self):
        """The text of an answer that must be private."""
        assert self.message.ephemeral, self.text
        return self.text

    @property
    def public(self):
        assert not self.message.ephemeral, self.text
        return self.text


class Player:
    def __init__(self, room, actor):
        self.room, self.actor, self.id = room, actor, actor.id

    def speaks(self, locale):
        self.room.locales[self.id] = locale

    async def slash(self, command, /, channel=None, **options):
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        return Answer(await self.actor.slash(channel or self.room.channel, command, **options))

    async def bet(self, amount, **options):
        return await self.slash("blackjack", bet=str(amount), **options)

    async def press(self, label, on=None):
        message = on.message if on else self.room.table
        return Answer(await self.actor.click(message, label=label))

    async def press_old(self, button, message=None):
        """Click as a client does whose screen is behind. SimCord's own click would refuse."""
        message = message or self.room.table
        stored = self.room.env.backend.get_message(self.room.channel.id, message.id)
        data = {"custom_id": getattr(button, "custom_id", button), "component_type": 2}
        return Answer(await actors._component_interaction(self.actor, stored, data))

    async def submit(self, form, amount):
        return Answer(await self.actor.submit_modal(form.result, {"amount": str(amount)}))

    async def join(self, amount, label="Join"):
        return await self.submit(await self.press(label), amount)

    async def chips(self):
        text = (await self.slash("balance")).private
        return int(re.match(r"You have ([\d,]+) chip", text)[1].replace(",", ""))


class Room:
    @classmethod
    async def open(cls, env, database, shoes):
        self = cls()
        self.env, self.database, self.shoes = env, database, shoes
        self.stack, self.wait = shoes.stack, env.advance_time
        self.locale, self.locales = "en-US", {}  # everyone's, and the exceptions by user id
        env.backend.subscribers.insert(0, self._add_locale)  # ahead of the bot's feed
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("casino")
        manager = self.server.create_role(
            "Admin", permissions=discord.Permissions(manage_guild=True)
        )
        self.ann, self.bo, self.cy = map(self.player, ("ann", "bo", "cy"))
        self.admin = self.player("admin", roles=[manager])
        await env.settle()
        return self

    def _add_locale(self, event, payload):
        """SimCord's own interactions are all en-US."""
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload["locale"] = self.locales.get(int(user["id"]), self.locale)

    def player(self, name, **options):
        return Player(self, self.server.add_member(self.env.create_user(name), **options))

    @property
    def now(self):
        """The bot's clock, which is not the test's."""
        with self.env._bot_scope():
            return self.env.bot.casino.now()

    @property
    def tables(self):
        return self.tables_in(self.channel)

    def tables_in(self, channel):
        """The public messages that show a table."""
        return [message for message in channel.history() if round_of(message)]

    @property
    def table(self):
        return self.tables[-1]

    @property
    def screen(self):
        return text_of(self.table)

    @property
    def buttons(self):
        return buttons_of(self.table)

    @property
    def enabled(self):
        return [label for label, button in self.buttons.items() if not button.disabled]

    async def seat(self, *players, bet=100):
        """Gather the players in a lobby, and deal."""
        await players[0].slash("blackjack")
        for player in players:
            await player.join(bet)
        await players[0].press("Deal")

    async def play_round(self, player, bet=100, *, win=True):
        self.stack("K Q" if win else "K 7", dealer="9 9")
        await player.bet(bet)
        await player.press("Stand")

    def fail_edits(self, **how):
        """Edits fail by an interaction's token and by the bot's own."""
        for path in ("/webhooks/*", "/channels/*"):
            self.env.inject_error("PATCH", path, **how)

    async def lose_the_gateway(self, seconds):
        for event, then in (("shard_disconnect", seconds), ("shard_resumed", 0)):
            with self.env._bot_scope():
                self.env.bot.dispatch(event, 0)
            await self.wait(then)

    async def restart(self):
        await self.env.restart_bot(BlackjackBot(self.database, self.shoes))
