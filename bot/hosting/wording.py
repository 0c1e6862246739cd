"""This module words counts for whoever hosts the bot, whose messages are always in English."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
