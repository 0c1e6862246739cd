"""This module turns the commands that a message names into ones that can be pressed."""

import re
from collections.abc import Mapping

CommandIds = Mapping[str, int]
"""Discord's id for each command, by its full name, such as `casino close`."""

_COMMAND = re.compile(r"`/([a-z-]+(?: [a-z-]+){0,2})(?: (\w+:[^`]*))?`")


def link_commands(text: str, ids: CommandIds) -> str:
    """Link each command in backticks. Its options, which a link cannot carry, stay beside it."""

    def link(found: re.Match[str]) -> str:
        name, options = found.groups()
        if name not in ids:
            return found[0]
        return f"</{name}:{ids[name]}>" + (f" `{options}`" if options else "")

    return _COMMAND.sub(link, text) if "`/" in text else text
