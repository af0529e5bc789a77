import subprocess
import sys
from pathlib import Path

import pytest

from tests.words.naive import ENGLISH
from wordtrail import Board, Lexicon, SpellingError
from wordtrail.words.dictionary.bundled import GRADES

EDITS = Path(__file__).parents[2] / "scripts" / "dictionary"


def listed(path):
    return {line for line in path.read_text().splitlines() if not line.startswith("#")}


@pytest.fixture
def lexicon():
    return Lexicon.default()


def test_long_words_both_spellings_and_modern_words_are_found(lexicon):
    assert "impression" in lexicon.find_words(Board.parse("impr/isse/onga/teer"))
    found = lexicon.find_words(Board.parse("colo/zeru/ntob/asim"))
    assert {"color", "colour", "bot", "zen"} <= set(found)


@pytest.mark.parametrize("word", ["london", "nasa", "mph", "dont", "can't", "x-ray", "a", "", 7])
def test_names_abbreviations_and_contractions_are_not_words(lexicon, word):
    assert word not in lexicon


def test_a_look_up_ignores_case_and_accents(lexicon):
    assert " CAFÉ " in lexicon


def test_words_are_graded_by_how_familiar_they_are(lexicon):
    grades = [lexicon.grade(word) for word in ("cat", "zen", "aalii", "tsn")]
    assert grades == ["common", "known", "obscure", None]


def test_the_graph_holds_exactly_the_listed_words_and_grades(lexicon):
    grades = {word: grade for grade in GRADES for word in listed(ENGLISH.folder / f"{grade}.txt")}
    words = sorted(grades)
    assert list(lexicon) == words
    assert len(lexicon) == len(words)
    assert all(lexicon.grade(word) == grades[word] for word in words[::50])


def test_the_bundled_lists_are_up_to_date_with_the_edits(lexicon):
    assert not [word for word in listed(EDITS / "slurs.txt") if word in lexicon]
    assert not [word for word in listed(EDITS / "removals.txt") if word in lexicon]
    assert not [word for word in listed(EDITS / "additions.txt") if word not in lexicon]
    assert not [word for word in listed(EDITS / "rude.txt") if not lexicon.is_rude(word)]


def test_rude_words_are_flagged_with_their_inflections(lexicon):
    assert all(map(lexicon.is_rude, ["porn", "fart", "farts", "farted"]))


@pytest.mark.parametrize("word", ["queen", "assess", "spicy", "cocky", "gay", "pole", "heroines"])
def test_an_innocent_word_is_not_caught_by_its_looks(lexicon, word):
    assert word in lexicon
    assert not lexicon.is_rude(word)


def test_a_lexicon_of_ones_own_holds_each_spelling_once():
    lexicon = Lexicon.from_words(["Zen", " zen ", "zens"])
    assert list(lexicon) == ["zen", "zens"]
    assert "ze" not in lexicon


def test_an_empty_lexicon_finds_nothing():
    assert Lexicon.from_words([]).find_words(Board.parse("ab/cd")) == []


def test_a_lexicon_of_ones_own_refuses_what_is_not_words():
    with pytest.raises(SpellingError):
        Lexicon.from_words(["can't"])
    with pytest.raises(TypeError):
        Lexicon.from_words("cat")


def test_importing_the_package_needs_only_the_standard_library():
    code = "import sys; sys.path.insert(0, sys.argv[1]); import wordtrail"
    subprocess.run([sys.executable, "-S", "-c", code, ENGLISH.folder.parents[3]], check=True)


def test_common_means_that_people_use_the_word_in_that_very_form():
    grade = Lexicon.default().grade
    for word in ("sades", "viced", "beeves", "rifer", "weest", "carefuller"):
        assert grade(word) == "known", word
    for word in ("app", "online", "laptop", "fridge", "grandma", "gameplay", "cyber", "careful"):
        assert grade(word) == "common", word


def test_every_word_that_boards_are_dealt_by_is_still_a_word():
    for name in ("dealing", "dealing_sprint"):
        assert all(word in Lexicon.default() for word in ENGLISH.words(name))
