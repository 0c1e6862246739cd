"""A message holds text that is not yet translated.

Babel extracts the literal that each message is built with. Write whole sentences, with named
placeholders; a value is formatted by its type, so pass an `int` and not its digits.
"""


class Message:
    context: str | None = None

    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, values

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r}, {self.values})"


class Plural(Message):
    """A plural message takes its form from `count`, which also fills its `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **values: object) -> None:
        super().__init__(one, count=count, **values)
        self.many, self.count = many, count


class Term(Message):
    """A term carries a context, because it is too short to translate without one."""

    def __init__(self, context: str, text: str, /, **values: object) -> None:
        super().__init__(text, **values)
        self.context = context


def sentences(first: Message, *more: Message | None) -> Message:
    """Join sentences on one line. Not every language puts a space between them."""
    for following in filter(None, more):
        first = Term("two sentences", "{first} {second}", first=first, second=following)
    return first
