"""This module parses a typed line such as `/casino grant member:Bo amount:100`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.demo.vocabulary import Command, InputProblem, Kind, Option, Upload


@dataclass(frozen=True)
class TypedOption:
    option: Option
    text: str
    start: int  # where the text begins in the line


@dataclass(frozen=True)
class CommandLine:
    command: Command
    typed: list[TypedOption]

    def values(self, uploads: Sequence[Upload] = ()) -> dict[str, object]:
        values = {each.option.name: _value(each, uploads) for each in self.typed if each.text}
        for option in self.command.options:
            if option.required and option.name not in values:
                raise InputProblem(f"/{self.command.name} needs {option.name}.")
        return values


def read_line(line: str, commands: Sequence[Command]) -> CommandLine | None:
    """Parse the line, or return None if it starts with none of the commands."""
    for command in commands:
        words = r"\s+".join(map(re.escape, command.name.split()))
        if name := re.match(rf"\s*/{words}(?!\S)", line, re.IGNORECASE):
            return CommandLine(command, _typed_options(line, name.end(), command))
    return None


def _typed_options(line: str, start: int, command: Command) -> list[TypedOption]:
    options = {option.name: option for option in command.options}
    labels = [
        label
        for label in re.compile(r"(?<=\s)([\w-]+):").finditer(line, start)
        if label[1].lower() in options
    ]
    ends = [*(label.start() for label in labels), len(line)]
    typed = [
        TypedOption(options[label[1].lower()], line[label.end() : end].strip(), label.end())
        for label, end in zip(labels, ends[1:], strict=True)
    ]
    # As on Discord, text with no label goes to the first option: "/blackjack 100".
    if unlabelled := line[start : ends[0]].strip():
        named = {each.option.name for each in typed}
        free = next((option for option in command.options if option.name not in named), None)
        if free is None:
            raise InputProblem(f"/{command.name} has no option for “{unlabelled}”.")
        typed.insert(0, TypedOption(free, unlabelled, start + 1))
    return typed


def _value(typed: TypedOption, uploads: Sequence[Upload]) -> object:
    option, text = typed.option, typed.text
    if option.choices:
        for label, value in option.choices.items():
            if text.lstrip("@#").casefold() in (label.casefold(), str(value).casefold()):
                return value
        allowed = ", ".join(map(str, option.choices.values()))
        raise InputProblem(f"{option.name} must be one of: {allowed}.")
    if option.kind is Kind.attachment:
        for upload in uploads:
            if upload.name == text:
                return upload
        raise InputProblem(f"Choose a file for {option.name}.")
    try:
        if option.kind is Kind.integer:
            return int(text)
        return float(text) if option.kind is Kind.number else text
    except ValueError:
        wanted = "a whole number" if option.kind is Kind.integer else "a number"
        raise InputProblem(f"{option.name} must be {wanted}.") from None
