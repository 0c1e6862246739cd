from collections import Counter

import pytest

from bot.game.cards import DECK
from bot.game.shoe import commitment, hash_word, shuffled_shoe, uniform_below

SECRET = bytes(range(32))


def test_the_published_digests():
    assert commitment(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert hash_word("lucky").hex() == (
        "db9fbddbd7caeff7a326645c1bb47116eb3fd4ae3834bf5039fc5d47386786f5"
    )


@pytest.mark.parametrize(
    ("words", "decks", "start", "expected"),
    [
        (["lucky"], 1, 0, "D10 C6 HA D8 S2 CK C10 SA C5 DA C4 HQ"),
        ([], 1, 0, "S7 C8 C7 HJ C9 H2 SA CK H8 DK C10 H3"),
        (["lucky", "é"], 6, 0, "S5 D8 S9 H10 D10 CJ S7 S2 C5 S3 S9 C7"),
        (["lucky"], 1, 50, "C9 D3 H4 H6 D8 C8"),
    ],
)
def test_the_published_vectors(words, decks, start, expected):
    shoe = shuffled_shoe(SECRET, [hash_word(word) for word in words], decks)
    assert [shoe(start + n) for n in range(len(expected.split()))] == expected.split()


@pytest.mark.parametrize("decks", [1, 8])
def test_each_shoe_holds_each_card_once_a_deck(decks):
    shoe, size = shuffled_shoe(SECRET, [], decks), 52 * decks
    first, second = ([shoe(start + n) for n in range(size)] for start in (0, size))
    assert Counter(first) == Counter(second) == dict.fromkeys(DECK, decks)
    assert first != second


def test_numbers_that_would_bias_the_draw_are_skipped():
    limit = 2**32 - 48  # the largest multiple of 52 that fits
    assert uniform_below(52, iter([limit - 1])) == 51
    assert uniform_below(52, iter([limit, 2**32 - 1, 7])) == 7


@pytest.mark.slow
def test_every_card_is_equally_likely_in_every_position():
    shuffles, seen = 10_400, Counter()
    for seed in range(shuffles):
        shoe = shuffled_shoe(seed.to_bytes(32), [], 1)
        seen.update((position, shoe(position)) for position in range(52))
    expected = shuffles / 52
    by_position = [
        sum((seen[position, card] - expected) ** 2 / expected for card in DECK)
        for position in range(52)
    ]
    # Chance passes each bound about once in 30,000 tries: 51 and 51² degrees of freedom.
    assert max(by_position) < 102
    assert 2_313 < sum(by_position) * 51 / 52 < 2_889
