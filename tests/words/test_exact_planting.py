import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.naive import ENGLISH
from wordtrail import Board, BoardError
from wordtrail.words.dealing.exact_planting import pick_words, plant_exactly
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.board import DIRECTIONS
from wordtrail.words.grid.entries import own_tiles
from wordtrail.words.solver.solver import straight_words

ALLOWED = {
    "easy": {(0, 1), (1, 0)},
    "forward": {(0, 1), (1, 0), (1, 1), (-1, 1)},
    "all": set(DIRECTIONS),
}
LISTS = [
    "año uña una niño mañana",
    "кот кошка собака ёж рыба",
    "λόγος θάλασσα ήλιος",
    "cat cats star rats level at",
    "no on",
    "aa",
    "कमल किताब पानी",
    "straße fuß über",
]


def copies(rows, word):
    """Every straight run that spells the word, found the slow way."""
    cells = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}
    runs = (
        [(r + n * down, c + n * right) for n in range(len(word))]
        for r, c in cells
        for down, right in DIRECTIONS
    )
    return [run for run in runs if tuple(map(cells.get, run)) == word]


def check(words, size, directions, seed):
    rows, paths = plant_exactly(seed, ENGLISH, words, size=size, directions=directions)
    for word in words:
        path = paths[word]
        assert list(path) in copies(rows, word)
        assert (path[1][0] - path[0][0], path[1][1] - path[0][1]) in ALLOWED[directions]
        # Any other copy is the word read backwards, or lies inside another listed word.
        assert all(any(set(run) <= set(p) for p in paths.values()) for run in copies(rows, word))
    return rows


@pytest.mark.parametrize("directions", ALLOWED)
@pytest.mark.parametrize("text", LISTS)
def test_each_word_lies_once_in_its_own_letters_and_an_allowed_direction(text, directions):
    words = [own_tiles(word) for word in text.split()]
    for seed in "abc":
        rows = check(words, 10, directions, seed)
        if len(words) > 2:
            assert {tile for row in rows for tile in row} == {t for word in words for t in word}


@settings(max_examples=40)
@given(
    st.lists(st.text("abcñ", min_size=3, max_size=6), min_size=1, max_size=6), st.text(max_size=2)
)
def test_the_filling_spells_no_second_copy_even_from_few_letters(texts, seed):
    check([tuple(text) for text in texts], 12, "all", seed)


def test_the_filling_spells_nothing_rude():
    words = [tuple(word) for word in ("this", "cups", "fact", "knit", "sash")]
    for seed in "abcde":
        board = Board(check(words, 15, "all", seed))
        assert list(straight_words(bundled.unspelled_words(ENGLISH), board)) == []


def test_forty_words_fit_an_easy_grid_of_twenty():
    texts = {w for seed in "abcd" for w in pick_words(seed, ENGLISH, size=20, min_length=4)}
    check([tuple(word) for word in sorted(texts)[:40]], 20, "easy", "full")


def test_what_does_not_fit_is_named():
    with pytest.raises(BoardError, match="no room for MAÑANITAS"):
        plant_exactly(
            "a", ENGLISH, [own_tiles("mañanitas"), own_tiles("sol")], size=8, directions="all"
        )


def test_a_seed_keeps_its_grid():
    rows, _ = plant_exactly(
        "oak", ENGLISH, [own_tiles("año"), own_tiles("pato")], size=8, directions="easy"
    )
    assert "/".join(map("".join, rows[:3])) == "oppñotta/tpppoaat/oopoañop"
