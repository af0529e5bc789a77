import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.naive import ENGLISH, boards, is_legal, is_on_board, seeded, spell, spellings
from wordtrail import Board, Lexicon
from wordtrail.words.dealing.dealing import deal
from wordtrail.words.dictionary.points import classic_points
from wordtrail.words.grid.paths import trace
from wordtrail.words.solver import solver

A = Board.parse("Qu E U E / I T S N / R A L O / C D G M")


@seeded
@given(boards(), st.sets(spellings, min_size=10, max_size=30), st.integers(1, 4), st.booleans())
def test_the_solver_agrees_with_a_naive_one(board, words, min_length, straight):
    paths = Lexicon.from_words(words).find_paths(board, min_length, straight=straight)
    assert list(paths) == sorted(
        word for word in words if len(word) >= min_length and is_on_board(board, word, straight)
    )
    for word, path in paths.items():
        assert spell(board, path) == word
        assert is_legal(path, straight)


@seeded
@given(boards(), st.sets(spellings, min_size=5, max_size=10), st.booleans())
def test_tracing_agrees_with_a_naive_solver(board, words, straight):
    for word in words:
        path = trace(board, word, straight=straight)
        assert (path is not None) == is_on_board(board, word, straight)
        assert path is None or (spell(board, path) == word and is_legal(path, straight))


@pytest.mark.parametrize("board", [A, deal("naive", ENGLISH, size=4, min_length=3, straight=False)])
def test_the_solver_agrees_with_a_naive_one_on_the_whole_dictionary(board):
    lexicon = Lexicon.default()
    letters = set(str(board))
    candidates = [word for word in lexicon if len(word) >= 3 and letters.issuperset(word)]
    assert lexicon.find_words(board) == [word for word in candidates if is_on_board(board, word)]


def test_qu_is_one_tile_and_two_letters():
    assert trace(A, "queue") == ((0, 0), (0, 1), (0, 2), (0, 3))
    assert trace(A, "qit") is None
    assert classic_points("queue") == 2


def test_a_tile_is_not_used_twice():
    assert trace(A, "tat") is None


def test_a_blocked_tile_spells_nothing():
    assert trace(Board.parse("a#/##"), "a#") is None


def test_a_word_may_cover_a_whole_board_of_one_letter():
    board = Board.parse("a" * 64)
    path = trace(board, "a" * 64)
    assert len(path) == 64
    assert is_legal(path)
    assert trace(board, "a" * 65) is None


@pytest.mark.parametrize("word", ["a" * 25 + "bc", "a" * 25 + "bab", "b" + "a" * 25 + "cac"])
def test_tracing_gives_up_on_a_long_spelling_that_fails_only_at_its_end(word):
    assert trace(Board.parse("baaaab/aaaaaa/aaaaaa/aaaaaa/aaaaaa/caaaac"), word) is None


def test_a_board_with_billions_of_ways_to_spell_a_word_is_still_solved():
    board = Board.parse("a" * 35 + "b")
    there = ["a" * 20, "a" * 30 + "b"]
    assert Lexicon.from_words([*there, "a" * 20 + "c", "a" * 36]).find_words(board) == there


def test_a_word_is_found_though_few_of_the_many_ways_to_start_it_lead_on(monkeypatch):
    monkeypatch.setattr(solver, "compiled", False)
    board = Board.parse("a" * 35 + "b")
    word = "a" * 7 + "b"
    paths = Lexicon.from_words([word]).find_paths(board)
    assert spell(board, paths[word]) == word
    assert is_legal(paths[word])


def test_points_follow_the_table():
    assert [classic_points("a" * n) for n in range(2, 11)] == [0, 1, 1, 2, 3, 5, 11, 11, 11]


def test_the_long_bonus_starts_at_nine_letters():
    assert [classic_points("a" * n, long_bonus=True) for n in (8, 9, 12)] == [11, 18, 24]
