import pytest

from tests.words.naive import ENGLISH
from wordtrail import BoardError, Lexicon
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.practice import deal_around
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.paths import trace


def some_words(seed, count):
    words = [word for word in bundled.planting_words(ENGLISH) if len(word) <= 7]
    chance = Chance(seed)
    return [chance.pick(words) for _ in range(count)]


def common_words(board):
    return Lexicon(bundled.dealing_words(ENGLISH)).find_words(board)


@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("seed", "abc")
def test_a_board_holds_the_most_wanted_word_several_more_and_plenty_besides(seed, size):
    wanted = some_words(seed, 30)
    board = deal_around(seed, ENGLISH, wanted, size=size)
    held = [word for word in wanted if trace(board, word)]
    assert (board.height, board.width) == (size, size)
    assert held[0] == wanted[0]
    assert len(held) >= size
    assert len(common_words(board)) >= 30


def test_the_same_arguments_give_the_same_board_and_another_seed_another():
    wanted = some_words("same", 10)
    assert (
        deal_around("a", ENGLISH, wanted)
        == deal_around("a", ENGLISH, wanted)
        != deal_around("b", ENGLISH, wanted)
    )


def test_the_earlier_word_wins_where_only_one_has_room():
    board = deal_around("a", ENGLISH, ["jump", "thirstiness", "backlogged"])
    assert trace(board, "thirstiness")
    assert not trace(board, "backlogged")


def test_qu_is_one_tile():
    board = deal_around("a", ENGLISH, ["quiet", "squid"])
    assert trace(board, "quiet") and trace(board, "squid")
    assert "q" not in {tile for row in board.rows for tile in row}


def test_words_that_cannot_fit_are_passed_over():
    assert trace(deal_around("a", ENGLISH, ["counterrevolutionary", "qat", "", "stone"]), "stone")


def test_with_nothing_wanted_the_board_is_still_lively():
    assert len(common_words(deal_around("a", ENGLISH, []))) >= 30


def test_a_size_without_dice_is_refused():
    with pytest.raises(BoardError, match="not 3"):
        deal_around("a", ENGLISH, ["cat"], size=3)
