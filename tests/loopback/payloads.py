"""The JSON that Discord would send, with the fields that a real one carries."""

APPLICATION_ID = 1_100_000_000_000_000_001
BOT_PERMISSIONS = 274_877_926_400
MANAGE_SERVER = 32
TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 11, 12
_LONG_AGO = "2024-01-01T00:00:00+00:00"


def user(user_id, name=None):
    name = name or f"player{user_id % 10**6}"
    return {
        "id": str(user_id),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == APPLICATION_ID,
    }


BOT_USER = user(APPLICATION_ID, "Blackjack")

APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Blackjack",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "flags": 0,
}


def guild(guild_id):
    return {"id": str(guild_id), "name": "Server", "member_count": 2, "unavailable": False}


def message(message_id, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT_USER,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "flags": 0,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
    }


def member(permissions):
    return {"roles": [], "joined_at": _LONG_AGO, "flags": 0, "permissions": str(permissions)}


def channel(seat):
    last = seat.last_message_id or seat.discord.last_message_ids.get(seat.channel)
    payload = {
        "id": str(seat.channel),
        "guild_id": str(seat.server),
        "type": seat.channel_type,
        "name": "casino",
        "position": 0,
        "last_message_id": last and str(last),
    }
    if seat.channel_type == VOICE:
        payload |= {"bitrate": 64_000, "user_limit": 0}
    elif seat.channel_type in (PUBLIC_THREAD, PRIVATE_THREAD):
        payload |= {"parent_id": "1", "owner_id": "1", "message_count": 1, "member_count": 1}
        payload["thread_metadata"] = {
            "archived": seat.archived,
            "locked": seat.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        }
    return payload


def interaction(interaction_id, kind, seat, data, clicked):
    payload = {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(seat.server),
        "channel_id": str(seat.channel),
        "channel": channel(seat),
        "member": member(seat.permissions) | {"user": user(seat.user)},
        "app_permissions": str(seat.app_permissions),
        "locale": seat.locale,
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
    }
    return payload | ({"message": clicked} if clicked else {})
