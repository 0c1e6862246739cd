"""The command picker suggests how to continue a line that is being typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.demo.command_line import CommandLine, TypedOption, read_line
from bot.demo.engine import Engine
from bot.demo.vocabulary import Command, Kind, Viewer


@dataclass(frozen=True)
class Suggestion:
    label: str
    detail: str
    line: str  # the whole line, once this is picked
    wants_file: bool = False


@dataclass(frozen=True)
class Offer:
    """An offer holds the suggestions that the picker shows, and their heading."""

    heading: str
    suggestions: list[Suggestion]


async def offer(engine: Engine, viewer: Viewer, line: str) -> Offer:
    commands = engine.commands(viewer)
    read = read_line(line, commands)
    if read is None or not (read.typed or line[-1].isspace()):
        return _commands(line, commands)
    if not read.typed or (read.typed[-1].text and line[-1].isspace()):
        return _options(line, read)
    last = read.typed[-1]
    if more := _begun_option(line, read):
        return more
    heading = f"{last.option.name}: {last.option.description}"
    if last.option.kind is Kind.attachment:
        return Offer(heading, [Suggestion("Choose a file", "", line[: last.start], True)])
    choices = await _choices(engine, viewer, read.command, last)
    return Offer(
        heading,
        [
            Suggestion(label, "", _with_required_label(f"{line[: last.start]}{value} ", read))
            for label, value in choices.items()
        ],
    )


def _commands(line: str, commands: Sequence[Command]) -> Offer:
    typed = " ".join(line.strip().removeprefix("/").lower().split())
    matching = [command for command in commands if typed in command.name]
    matching.sort(key=lambda command: not command.name.startswith(typed))
    return Offer(
        "Commands" if matching else "No command matches",
        [
            Suggestion(
                f"/{command.name}",
                command.description,
                _with_required_label(f"/{command.name} ", CommandLine(command, [])),
            )
            for command in matching
        ],
    )


def _options(line: str, read: CommandLine, beginning: str = "") -> Offer:
    used = {each.option.name for each in read.typed}
    return Offer(
        f"/{read.command.name}: {read.command.description}",
        [
            Suggestion(option.name, option.description, f"{line}{option.name}:")
            for option in read.command.options
            if option.name not in used and option.name.startswith(beginning)
        ],
    )


def _begun_option(line: str, read: CommandLine) -> Offer | None:
    """Offer the options whose name starts with the last word, as in `/blackjack bet:5 so`."""
    word = line.split()[-1]
    before = line.removesuffix(word)
    earlier = read_line(before, [read.command])
    if earlier is None or before == line or (earlier.typed and not earlier.typed[-1].text):
        return None
    options = _options(before, earlier, word.lower())
    return options if options.suggestions else None


async def _choices(
    engine: Engine, viewer: Viewer, command: Command, typed: TypedOption
) -> Mapping[str, object]:
    if typed.option.autocomplete:
        sent = await engine.autocomplete(viewer, command, typed.option.name, typed.text)
        await engine.wait_for_answer(sent)
        return {choice["name"]: choice["value"] for choice in sent.choices}
    wanted = typed.text.lstrip("@#").casefold()
    return {
        label: value
        for label, value in typed.option.choices.items()
        if wanted in label.casefold() or wanted == str(value).casefold()
    }


def _with_required_label(line: str, read: CommandLine) -> str:
    used = {each.option.name for each in read.typed}
    for option in read.command.options:
        if option.required and option.name not in used:
            return f"{line}{option.name}:"
    return line
