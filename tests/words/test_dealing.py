from collections import Counter
from dataclasses import replace

import pytest

from tests.words.naive import ENGLISH, every_path
from wordtrail import BoardError, Lexicon
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.dealing import deal
from wordtrail.words.dictionary import bundled


def common_words(board, min_length, straight=False):
    return Lexicon(bundled.dealing_words(ENGLISH)).find_words(board, min_length, straight=straight)


def can_be_rolled(board):
    """Whether each tile can be given a die of its own, by augmenting paths."""
    dice, tiles = ENGLISH.dice[board.height], [tile for row in board.rows for tile in row]
    shows = {}

    def give_die(tile, tried):
        for die, faces in enumerate(dice):
            if tile in faces and die not in tried:
                tried.add(die)
                if die not in shows or give_die(shows[die], tried):
                    shows[die] = tile
                    return True
        return False

    return len(tiles) == len(dice) and all(give_die(tile, set()) for tile in tiles)


# People keep links to these. If one fails, mend the code and leave the board.
@pytest.mark.parametrize(
    ("seed", "size", "min_length", "straight", "board"),
    [
        ("wordtrail", 4, 3, False, "jolh/eixo/natt/ahre"),
        ("wordtrail", 5, 4, False, "sbpro/otrse/uiiee/eltnr/etreo"),
        (
            "wordtrail",
            6,
            4,
            False,
            "h e r t i m/e e he u h o/s e c l k r/r a # o a n/l o s i n s/e s o j p a",
        ),
        ("été 🎲", 4, 3, False, "libi/xhma/sest/etes"),
        ("lines", 4, 3, True, "t qu i n/r w i d/n w o f/t h s r"),
        ("long", 4, 6, False, "mllr/uete/kers/ndpa"),
        ("laid", 5, 6, True, "e e m a l/i h s t n/qu o t e s/e i o y r/r v p n e"),
    ],
)
def test_a_seed_keeps_its_board(seed, size, min_length, straight, board):
    assert str(deal(seed, ENGLISH, size=size, min_length=min_length, straight=straight)) == board


def test_a_seed_keeps_its_draws():
    chance = Chance("wordtrail")
    draws = chance.below(1000), chance.pick("abcdef"), chance.shuffled(range(5)), chance.fraction()
    assert draws == (468, "a", [3, 1, 4, 0, 2], 0.043057838623879685)


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance("fair")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_case_spaces_and_unicode_form_do_not_change_a_seed():
    seeds = ["été", " ÉTÉ ", "e\u0301te\u0301"]
    assert len({deal(seed, ENGLISH, size=4, min_length=3, straight=False) for seed in seeds}) == 1


def test_there_is_a_six_sided_die_for_every_tile():
    for size, dice in ENGLISH.dice.items():
        assert [len(die) for die in dice] == [6] * size * size


@pytest.mark.parametrize(("size", "min_length"), [(4, 3), (5, 4), (6, 4)])
def test_a_board_has_thirty_common_words_that_use_every_tile(size, min_length):
    for seed in "abcde":
        board = deal(seed, ENGLISH, size=size, min_length=min_length, straight=False)
        words = common_words(board, min_length)
        used = {cell for word in words for path in every_path(board, word) for cell in path}
        assert len(words) >= 30
        assert len(used) == size * size - str(board).count("#")
        assert can_be_rolled(board)


def test_a_board_for_straight_words_has_five():
    for seed in "abcde":
        board = deal(seed, ENGLISH, size=4, min_length=3, straight=True)
        assert len(common_words(board, 3, straight=True)) >= 5


@pytest.mark.parametrize(
    ("size", "min_length", "straight"), [(4, 6, False), (4, 5, True), (5, 6, True), (6, 6, True)]
)
def test_the_hardest_settings_still_get_a_word_from_the_real_dice(size, min_length, straight):
    for seed in "abc":
        board = deal(seed, ENGLISH, size=size, min_length=min_length, straight=straight)
        assert common_words(board, min_length, straight)
        assert can_be_rolled(board)


def test_settings_that_no_board_can_meet_are_refused():
    with pytest.raises(BoardError, match="No word of 6 letters"):
        deal("a", ENGLISH, size=4, min_length=6, straight=True)
    with pytest.raises(BoardError, match="not 7"):
        deal("a", ENGLISH, size=7, min_length=3, straight=False)


def test_a_changed_list_of_dealing_words_is_refused(tmp_path):
    (tmp_path / "dealing.txt").write_text("cat\n")
    with pytest.raises(RuntimeError, match="would move seeded boards"):
        bundled.dealing_words(replace(ENGLISH, folder=tmp_path))
