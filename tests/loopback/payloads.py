"""The JSON that Discord would send, with the fields that a real one carries."""

APPLICATION_ID = 1_100_000_000_000_000_001
BOT_PERMISSIONS = 274_877_926_400
MANAGE_SERVER = 32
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
        "channel": {"id": str(seat.channel), "type": 0, "name": "casino", "position": 0},
        "member": {
            "user": user(seat.user),
            "roles": [],
            "joined_at": _LONG_AGO,
            "flags": 0,
            "permissions": str(MANAGE_SERVER),
        },
        "app_permissions": str(BOT_PERMISSIONS),
        "locale": "en-US",
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
    }
    return payload | ({"message": clicked} if clicked else {})
