import hashlib
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.naive import ENGLISH
from wordtrail import Lexicon
from wordtrail.words.dealing.planting import plant
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.solver.solver import straight_words


def step(path):
    (direction,) = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
    return direction


def assert_on_grid(board, paths):
    for word, path in paths.items():
        assert "".join(board.rows[row][column] for row, column in path) == word
        assert max(map(abs, step(path))) == 1


@settings(max_examples=40)
@given(st.text(max_size=8), st.integers(8, 20), st.integers(2, 6))
def test_common_words_are_planted_in_lines_and_nothing_rude_is_spelled(seed, size, min_length):
    board, paths = plant(seed, ENGLISH, size=size, min_length=min_length)
    lexicon = Lexicon.default()
    assert_on_grid(board, paths)
    assert (board.height, board.width) == (size, size)
    assert len(paths) >= min(11, size - 3)
    # Common as the words were graded when the planting list was frozen.
    assert all(
        bundled.dealing_words(ENGLISH).tag(word) == 0 and len(word) >= min_length for word in paths
    )
    assert not any(map(lexicon.is_rude, lexicon.find_words(board, 2, straight=True)))
    assert not list(straight_words(bundled.unspelled_words(ENGLISH), board))


def test_no_grim_word_can_be_planted():
    grim = set(Path(__file__).with_name("grim.txt").read_text().splitlines())
    assert {"suicide", "lynch", "lynched"} <= grim
    assert grim.isdisjoint(bundled.planting_words(ENGLISH))


def test_a_grid_uses_all_eight_directions():
    assert (
        len({step(path) for path in plant("x", ENGLISH, size=15, min_length=2).paths.values()}) == 8
    )


@settings(max_examples=25)
@given(st.lists(st.text("abcdefgq", min_size=2, max_size=10), min_size=1, max_size=25))
def test_every_word_of_a_list_is_placed_or_named(words):
    try:
        board, paths = plant("x", ENGLISH, size=9, min_length=2, words=words)
    except BoardError as error:
        assert any(word.upper() in str(error) for word in words)
    else:
        assert set(paths) == set(words)
        assert_on_grid(board, paths)


def test_a_list_that_fills_the_whole_grid_fits():
    words = [letter * 8 for letter in "abcdefgh"]
    assert set(plant("x", ENGLISH, size=8, min_length=2, words=words).paths) == set(words)


def test_forty_words_of_a_spelling_list_fit_the_largest_grid():
    words = bundled.planting_words(ENGLISH)[::250][:40]
    assert len(plant("x", ENGLISH, size=20, min_length=2, words=words).paths) == 40


def test_only_the_word_that_does_not_fit_is_named():
    with pytest.raises(BoardError, match=r"no room for RUTHERFORDIUM\.$"):
        plant(
            "x",
            ENGLISH,
            size=8,
            min_length=2,
            words=["neon", "iron", "gold", "zinc", "rutherfordium"],
        )


def test_the_order_of_a_list_does_not_move_its_grid():
    grids = {
        plant("x", ENGLISH, size=8, min_length=2, words=w).board
        for w in (["ox", "cat"], ["cat", "ox"])
    }
    assert len(grids) == 1


@pytest.mark.parametrize(
    ("size", "words", "digest"),
    [
        (8, None, "bbaee5415113207d"),
        (15, None, "9819e37825de12ea"),
        (20, None, "c019b03bc15e16a0"),
        (10, ["neon", "iron", "gold"], "3ae00edb0d17c153"),
    ],
)
def test_a_seed_keeps_its_grid(size, words, digest):
    board = plant(" Wordtrail ", ENGLISH, size=size, min_length=2, words=words).board
    assert hashlib.sha256(repr(board.rows).encode()).hexdigest()[:16] == digest
