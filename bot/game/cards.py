"""This module defines the 52 cards."""

from enum import StrEnum

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def _suit(letter: str) -> tuple[str, ...]:
    return tuple(letter + rank for rank in RANKS)


class Card(StrEnum):
    """A card is written suit first: `H6`, `D10`, `SQ`, `CA`."""

    # This order is the unshuffled deck of the published shuffle format.
    CA, C2, C3, C4, C5, C6, C7, C8, C9, C10, CJ, CQ, CK = _suit("C")
    DA, D2, D3, D4, D5, D6, D7, D8, D9, D10, DJ, DQ, DK = _suit("D")
    HA, H2, H3, H4, H5, H6, H7, H8, H9, H10, HJ, HQ, HK = _suit("H")
    SA, S2, S3, S4, S5, S6, S7, S8, S9, S10, SJ, SQ, SK = _suit("S")

    @classmethod
    def parse(cls, text: str) -> "Card":
        try:
            return cls(text.strip().upper())
        except ValueError:
            raise ValueError(
                f"{text!r} is not a card: write the suit (C, D, H or S), then the rank, as in H6"
            ) from None

    @property
    def suit(self) -> str:
        return self[0]

    @property
    def rank(self) -> str:
        return self[1:]


DECK = tuple(Card)
