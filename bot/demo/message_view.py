"""This module turns a Discord message into the JSON that the page draws.

Only values under a key "html" are markup.
"""

import io
from urllib.parse import quote

import discord
from PIL import Image

from bot.demo.engine import Engine
from bot.demo.markdown import inline_html, to_html
from bot.demo.vocabulary import Json


def message_view(message: Json, engine: Engine) -> Json:
    flags, author = message["flags"], message["author"]
    interaction = message.get("interaction_metadata", {})
    embedded = [_embedded_file(embed, message) for embed in message["embeds"]]
    return {
        "id": message["id"],
        "author": author["username"],
        "bot": bool(author.get("bot")),
        "causedBy": interaction.get("user", author)["username"],
        "command": interaction.get("name"),
        "sent": message["timestamp"],
        "private": bool(flags & discord.MessageFlags.ephemeral.flag),
        "thinking": bool(flags & discord.MessageFlags.loading.flag),
        "content": {"html": to_html(message["content"], engine.names)},
        "embeds": [
            _embed(embed, image, engine)
            for embed, image in zip(message["embeds"], embedded, strict=True)
        ],
        "files": [_file(file, engine) for file in message["attachments"] if file not in embedded],
        "rows": [
            list(map(engine.with_options, row["components"])) for row in message["components"]
        ],
    }


def _embed(embed: Json, image: Json | None, engine: Engine) -> Json:
    names = engine.names
    return {
        "colour": f"#{embed['color']:06x}" if embed.get("color") else None,
        "author": embed.get("author", {}).get("name"),
        "title": {"html": inline_html(embed.get("title", ""), names)},
        "description": {"html": to_html(embed.get("description", ""), names)},
        "fields": [
            {
                "name": {"html": inline_html(field["name"], names)},
                "value": {"html": to_html(field["value"], names)},
                "inline": field.get("inline", False),
            }
            for field in embed.get("fields", ())
        ],
        "image": image and _file(image, engine),
        "footer": embed.get("footer", {}).get("text"),
    }


def _embedded_file(embed: Json, message: Json) -> Json | None:
    url = embed.get("image", {}).get("url")
    files: list[Json] = message["attachments"]
    return next((f for f in files if url in (f["url"], f"attachment://{f['filename']}")), None)


def _file(attachment: Json, engine: Engine) -> Json:
    view = {
        "name": attachment["filename"],
        "bytes": attachment["size"],
        "description": attachment["description"],
        "url": f"/file?url={quote(attachment['url'], safe='')}",
    }
    if attachment["content_type"] == "image/png" and (data := engine.file(attachment["url"])):
        # With its size known, a picture does not push the page about as it loads.
        view["width"], view["height"] = Image.open(io.BytesIO(data)).size
    return view
