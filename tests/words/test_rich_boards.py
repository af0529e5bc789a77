from itertools import product

import pytest

from tests.words.naive import ENGLISH
from wordtrail import BoardError, Lexicon
from wordtrail.words.dealing import dealing
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.dealing import deal
from wordtrail.words.dictionary import bundled

SETTINGS = list(product((4, 5, 6), (3, 4, 5, 6), (False, True)))
SETTINGS.remove((4, 6, True))


def count(board, min_length=3, straight=False):
    return len(
        Lexicon(bundled.dealing_words(ENGLISH)).find_words(board, min_length, straight=straight)
    )


# People keep links to these. If one fails, mend the code and leave the board.
@pytest.mark.parametrize(
    ("seed", "size", "min_length", "straight", "min_words", "board"),
    [
        ("wordtrail", 4, 3, False, 130, "zpos/eiel/staf/hody"),
        ("wordtrail", 5, 4, False, 180, "tpraf/ibeyd/hsals/erleg/ictod"),
        (
            "wordtrail",
            6,
            4,
            False,
            240,
            "u er m i c i/m r t n l d/e a r r e s/a j o l i s/f s t o i k/a t e n n h",
        ),
        ("lines", 4, 3, True, 9, "werg/arip/loth/enid"),
    ],
)
def test_a_seed_keeps_its_rich_board(seed, size, min_length, straight, min_words, board):
    dealt = deal(
        seed, ENGLISH, size=size, min_length=min_length, straight=straight, min_words=min_words
    )
    assert str(dealt) == board


@pytest.mark.parametrize(("straight", "min_words"), [(False, 1), (False, 30), (True, 1), (True, 5)])
def test_asking_for_no_more_than_usual_keeps_the_board(straight, min_words):
    for seed in "abcde":
        usual = deal(seed, ENGLISH, size=4, min_length=3, straight=straight)
        assert (
            deal(seed, ENGLISH, size=4, min_length=3, straight=straight, min_words=min_words)
            == usual
        )


@pytest.mark.parametrize(("size", "min_length", "straight"), SETTINGS)
def test_the_most_that_can_be_asked_for_is_dealt(size, min_length, straight):
    most = ENGLISH.word_counts(size, min_length, straight).most
    board = deal(
        "most", ENGLISH, size=size, min_length=min_length, straight=straight, min_words=most
    )
    assert (
        count(board, min_length, straight)
        >= most
        >= ENGLISH.word_counts(size, min_length, straight).rich
        > 0
    )


def test_a_number_out_of_reach_is_refused_before_any_roll(monkeypatch):
    monkeypatch.delattr(dealing, "roll")
    most = ENGLISH.word_counts(4, 3, False).most
    with pytest.raises(BoardError, match=f"{most} common words at most"):
        deal("a", ENGLISH, size=4, min_length=3, straight=False, min_words=most + 1)


def test_the_best_of_the_usual_rolls_is_kept_when_none_meets_the_bar(monkeypatch):
    monkeypatch.setitem(dealing.MAX_RICH_ROLLS, 4, 10)
    chance = Chance("classic/4/b")
    best = max((dealing.roll(chance, ENGLISH, 4) for _ in range(10)), key=count)
    assert count(best) < 130
    assert deal("b", ENGLISH, size=4, min_length=3, straight=False, min_words=130) == best
