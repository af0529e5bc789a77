import pytest

from wordtrail import SpellingError
from wordtrail.words.grid.spelling import A_TO_Z


@pytest.mark.parametrize(
    ("text", "word"),
    [
        (" Cat\t", "cat"),
        ("\N{NO-BREAK SPACE}CAFÉ", "cafe"),
        ("cafe\N{COMBINING ACUTE ACCENT}", "cafe"),
        ("\N{LATIN SMALL LIGATURE FI}n", "fin"),
        ("Œuvre", "oeuvre"),
        ("Straße", "strasse"),
        ("smørrebrød", "smorrebrod"),
        ("İT", "it"),
        ("\N{FULLWIDTH LATIN CAPITAL LETTER C}at", "cat"),
    ],
)
def test_case_accents_ligatures_and_spaces_around_are_ignored(text, word):
    assert A_TO_Z.normalize(text) == word


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "at least one letter"),
        ("  ", "at least one letter"),
        ("ice cream", "a space"),
        ("can't", '"\'"'),
        ("b2b", '"2"'),
        ("кот", '"к"'),
        ("a™", '"™"'),
        ("a\0", "U[+]0000"),
        ("\ud800", "U[+]D800"),
    ],
    ids=ascii,
)
def test_anything_else_is_refused_by_name(text, cause):
    with pytest.raises(SpellingError, match=cause):
        A_TO_Z.normalize(text)
