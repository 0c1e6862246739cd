"""The ways of saying no. A refusal changes nothing, and is shown privately."""


class Refusal(Exception):
    """`{who}` and `{when}` in the text are filled in by whoever shows it."""

    def __init__(self, text: str, *, who: str = "", when: float = 0) -> None:
        super().__init__(text)
        self.text, self.who, self.when = text, who, when


class Outdated(Refusal):
    """The click came from a screen that the table has moved on from."""


class OtherBet(Refusal):
    """The bet is impossible, but `offer` would do for round `number`."""

    word_hash: str | None = None  # of a seed that came with the bet

    def __init__(self, text: str, *, offer: int, number: int) -> None:
        super().__init__(text)
        self.offer, self.number = offer, number


class Broke(Refusal):
    """The player cannot afford the minimum bet, and may take a top-up."""

    def __init__(self, text: str, *, top_up: int) -> None:
        super().__init__(text)
        self.top_up = top_up


class NotSaved(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "The bot can't use its database right now, so nothing was changed and no chips "
            "were lost. Try again in a moment."
        )
