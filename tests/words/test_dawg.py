import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.naive import seeded, spellings
from wordtrail.words.solver.dawg import Dawg
from wordtrail.words.solver.dawg_file import load_or_build

CATS = Dawg.build({"cat": 1, "cats": 2})
DOGS = Dawg.build({"dog": 3})
DIGEST = b"1" * 32


@seeded
@given(st.dictionaries(spellings, st.integers(0, 255)), spellings)
def test_a_graph_answers_like_a_dict(tags, other):
    dawg = Dawg.build(tags)
    assert {word: dawg.tag(word) for word in dawg.words()} == tags
    assert dawg.tag(other) == tags.get(other)
    assert list(dawg.words(other[0])) == sorted(word for word in tags if word[0] == other[0])


def test_words_share_their_endings():
    one = Dawg.build({"talking": 0})
    assert len(Dawg.build({"talking": 0, "walking": 0}).masks) == len(one.masks) + 1


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "words.dawg"
    load_or_build(path, DIGEST, lambda: CATS)
    return path


def test_a_saved_graph_is_not_built_again(saved):
    assert load_or_build(saved, DIGEST, lambda: DOGS) == CATS


def test_a_graph_of_other_lists_is_built_again(saved):
    assert load_or_build(saved, b"2" * 32, lambda: DOGS) == DOGS


@pytest.mark.parametrize("kept", [0, 10, -1])
def test_a_damaged_file_is_built_again(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    assert load_or_build(saved, DIGEST, lambda: DOGS) == DOGS


def test_a_graph_that_cannot_be_saved_still_works(tmp_path):
    assert load_or_build(tmp_path / "missing" / "words.dawg", DIGEST, lambda: CATS) == CATS
