import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.words.naive import ENGLISH
from wordtrail import Lexicon
from wordtrail.words.dictionary import bundled
from wordtrail.words.dictionary.definitions import define


def sense(word, part_of_speech):
    return next((d for d in define(word) if d["part_of_speech"] == part_of_speech), None)


def sample(step):
    return list(bundled.dealing_words(ENGLISH).words())[::step]


def test_a_word_has_a_sense_for_each_part_of_speech_with_the_most_used_first():
    assert [d["part_of_speech"] for d in define("run")] == ["verb", "noun"]
    assert define("lad") == [{"base": "lad", "part_of_speech": "noun", "text": "a boy or man"}]


@pytest.mark.parametrize(
    ("word", "part_of_speech", "base"),
    [
        ("ran", "verb", "run"),
        ("mice", "noun", "mouse"),
        ("cities", "noun", "city"),
        ("boxes", "noun", "box"),
        ("firemen", "noun", "fireman"),
        ("hoped", "verb", "hope"),
        ("hopped", "verb", "hop"),
        ("dying", "verb", "die"),
        ("singed", "verb", "singe"),
        ("seed", "verb", "seed"),
        ("happiest", "adjective", "happy"),
        ("colours", "noun", "colour"),
        ("colors", "noun", "color"),
        ("traveled", "verb", "travel"),
        ("travelled", "verb", "travel"),
        ("realising", "verb", "realise"),
    ],
)
def test_an_inflection_is_defined_by_its_headword(word, part_of_speech, base):
    assert sense(word, part_of_speech)["base"] == base


@pytest.mark.parametrize("word", ["owner", "forest", "offer"])
def test_a_word_that_only_ends_like_a_comparative_is_not_taken_for_one(word):
    assert define(word)
    assert sense(word, "adjective") is None


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("ass", "animal"),
        ("bitch", "dog"),
        ("cocks", "chicken"),
        ("fairy", "magical"),
        ("frog", "amphibians"),
        ("pole", "rod"),
        ("queen", "sovereign"),
        ("screw", "fastener"),
        ("spade", "shovel"),
        ("tart", "pie"),
        ("china", "porcelain"),
        ("turkey", "bird"),
    ],
)
def test_a_word_with_a_rude_sense_or_a_namesake_keeps_its_ordinary_sense(word, phrase):
    assert phrase in sense(word, "noun")["text"]


@pytest.mark.parametrize("word", ["fuck", "shits", "whore", "bitching", "lewdness", "harlot"])
def test_a_word_with_only_unfit_senses_has_no_definition(word):
    assert word in Lexicon.default()
    assert define(word) == []


@pytest.mark.parametrize("word", ["", "q", "zzzz", "paris", "ice cream", "../x"])
def test_what_is_not_a_word_has_no_definition(word):
    assert define(word) == []


def test_nearly_every_common_word_is_defined_without_examples_or_unfit_text():
    found = [define(word) for word in sample(10)]
    assert sum(map(bool, found)) > 0.97 * len(found)
    unfit = re.compile(r'"|sexual|intercourse|offensive term|ethnic slur|prostitut|[;:,]$')
    assert [d for senses in found for d in senses if unfit.search(d["text"])] == []


def test_threads_that_look_up_at_once_get_the_same_answers():
    words = sorted(sample(200), key=lambda word: word[::-1])
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(define, words)) == list(map(define, words))
