"""What holds for every language's folder, and then each one's own spelling."""

import io
import statistics
import unicodedata

import pytest

from wordtrail import Board, BoardError, Lexicon, SpellingError, WordsError
from wordtrail.words.dealing.dealing import deal
from wordtrail.words.dealing.planting import plant
from wordtrail.words.dealing.practice import deal_around
from wordtrail.words.dictionary import bundled
from wordtrail.words.dictionary.decency import is_unfit_entry, rude_rows
from wordtrail.words.grid.board_file import read_board_file
from wordtrail.words.grid.paths import trace
from wordtrail.words.languages.language import CODES, language_of
from wordtrail.words.solver.solver import straight_words

# The boards of the seed "wordtrail": 4x4, a Sprint's, 6x6, and the first row of a search grid.
SEEDED = {
    "de": [
        "t d n n/a e e qu/b a e e/n h n x",
        "tskl/irie/unrh/ebaw",
        "e e n e e r/t s n l e g/e l i qu a g/r e o l a f/t i s f t a/k c e k s n",
        "eisnniweglegiüe",
    ],
    "es": [
        "rcja/pisl/ueeg/oodf",
        "teut/enrn/jeeo/stri",
        "anmaei/houcmd/abopau/llruln/atsoan/sazand",
        "cugovliselorgcc",
    ],
    "fr": [
        "zerp/sdis/eosg/feau",
        "zerp/sdis/eosg/feau",
        "i e qu e e o/z t m p e d/i m i r a c/p e o f a c/s i o c s a/h c e h t p",
        "lbltunuoniutrnq",
    ],
    "nl": [
        "eike/kjue/tatn/agnd",
        "r e u r/e n t qu/p e e o/n v l i",
        "epnaei/niudrd/abulau/khmukn/arniat/tatapg",
        "lafosfzpzuewsbg",
    ],
    "ru": [
        "цетл/ркор/иотд/неау",
        "цетл/ркор/иотд/неау",
        "аснаео/ноувмж/абыпау/здлуйс/арлуас/раьапл",
        "ммйсазгтмосннеь",
    ],
}


@pytest.fixture(params=CODES[1:])
def language(request):
    return language_of(request.param)


def common_on(board, language):
    lexicon = Lexicon.default(language.code)
    words = lexicon.find_words(board)
    return [it for it in words if lexicon.grade(it) == "common" and not lexicon.is_rude(it)]


def seeded_boards(language):
    usual = {"min_length": 3, "straight": False}
    return [
        str(deal("wordtrail", language, size=4, **usual)),
        str(deal("wordtrail", language, size=4, min_words=80, sprint=True, **usual)),
        str(deal("wordtrail", language, size=6, **usual)),
        "".join(plant("wordtrail", language, size=15, min_length=2).board.rows[0]),
    ]


def test_a_seed_keeps_its_board(language):
    assert seeded_boards(language) == SEEDED.get(language.code)


def test_boards_are_as_good_as_english_ones(language):
    boards = [deal(str(n), language, size=4, min_length=3, straight=False) for n in range(100)]
    counts = [len(common_on(board, language)) for board in boards]
    assert min(counts) >= 30
    assert statistics.median(counts) >= 45
    # A daily board needs 40 to 70, and a Sprint 80.
    assert sum(40 <= count <= 70 for count in counts) >= 20
    assert language.word_counts(4, 3, False).rich >= 80


def test_the_dice_have_every_letter(language):
    for size, dice in language.dice.items():
        assert [len(die) for die in dice] == [6] * size**2
        assert {face[0] for die in dice for face in die} == set(language.alphabet.letters)


def test_what_is_dealt_and_planted_is_in_the_dictionary_and_not_rude(language):
    lexicon = Lexicon.default(language.code)
    planting = language.words("planting")
    assert len(planting) >= 1000
    for word in [*language.words("dealing")[::20], *planting]:
        assert word in lexicon and not lexicon.is_rude(word), word


def test_a_search_grid_has_its_words_and_nothing_rude_between_them(language):
    for seed in "abc":
        board, paths = plant(seed, language, size=15, min_length=2)
        assert len(paths) >= 11
        assert all(trace(board, word, straight=True) for word in paths)
        for _, path in straight_words(bundled.unspelled_words(language), board):
            assert any(set(path) <= set(planted) for planted in paths.values())


def test_a_practice_board_holds_a_wanted_word(language):
    word = next(it for it in language.words("planting")[::-1] if len(it) == 5)
    assert word in Lexicon.default(language.code).find_words(deal_around("a", language, [word]))


def test_each_language_has_its_notice(language):
    notice = (language.folder / "NOTICE.md").read_text(encoding="utf-8")
    assert "creativecommons.org/licenses/by-sa/4.0" in notice and "build_language.py" in notice


@pytest.mark.parametrize(
    ("code", "typed", "word"),
    [
        ("es", "UÑAS", "uñas"),
        ("es", "Canción", "cancion"),
        ("es", "pingüino", "pinguino"),
        ("fr", "ŒUF", "oeuf"),
        ("fr", "garçons", "garcons"),
        ("fr", "Été", "ete"),
        ("de", "Größe", "grösse"),
        ("de", "GRÖẞE", "grösse"),
        ("de", "Haustüren", "haustüren"),
        ("nl", "Ĳs", "ijs"),
        ("nl", "ideeën", "ideeen"),
        ("nl", "voetbalveld", "voetbalveld"),
        ("ru", "Ёлкой", "елкой"),
        ("ru", "мо\u0301ре", "море"),
    ],
)
def test_a_word_is_the_same_composed_or_not(code, typed, word):
    lexicon = Lexicon.default(code)
    for form in ("NFC", "NFD"):
        text = unicodedata.normalize(form, typed)
        assert lexicon.alphabet.normalize(text) == word
        assert text in lexicon


@pytest.mark.parametrize(
    ("code", "refused"),
    [
        ("es", "madrid mexico km nino"),
        ("fr", "paul bruxelles km sncf"),
        ("de", "berlin hamburg km usw madchen"),
        ("nl", "amsterdam jeroen km gsm"),
        ("ru", "москва иван км ссср маи"),
    ],
)
def test_names_abbreviations_and_lost_letters_do_not_count(code, refused):
    assert [word for word in refused.split() if word in Lexicon.default(code)] == []


@pytest.mark.parametrize(
    ("code", "text", "cause"),
    [
        ("ru", "кoт", 'А to Я, not "o"'),
        ("es", "да", 'A to Z and Ñ, not "д"'),
        ("de", "a1", 'A to Z, Ä, Ö and Ü, not "1"'),
    ],
)
def test_a_letter_of_another_alphabet_is_named(code, text, cause):
    with pytest.raises(SpellingError, match=cause):
        language_of(code).alphabet.normalize(text)


def test_a_board_in_another_alphabet_is_refused_by_a_dictionary():
    with pytest.raises(BoardError, match="no letter Ñ"):
        Lexicon.default().find_words(Board([["u", "ñ"], ["a", "s"]]))


def test_a_language_is_named_as_people_write_it():
    assert Lexicon.default(" FR-ca") is Lexicon.default("fr")
    with pytest.raises(WordsError, match="one of en, de, "):
        Lexicon.default("../en")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_russian_board_and_list_are_read_in_any_usual_encoding(encoding, tmp_path):
    (tmp_path / "list.txt").write_text("Кошка\nмолоко\nёжик\nсобака\nокно\n", encoding=encoding)
    lexicon = Lexicon.from_file(tmp_path / "list.txt", "ru")
    file = io.BytesIO("кошк\nмола\nёжик\nслон\n".encode(encoding))
    assert lexicon.find_words(read_board_file(file, lexicon.alphabet)) == ["ежик", "кошка"]


@pytest.mark.parametrize(
    ("code", "rude", "harmless"),
    [
        ("es", "mierda", "negro"),
        ("fr", "merde", "retard"),
        ("de", "arsch", "dick"),
        ("nl", "klootzak", "hoe"),
        ("ru", "жопа", "хлеб"),
    ],
)
def test_each_language_has_its_own_rude_words(code, rude, harmless):
    language = language_of(code)
    assert is_unfit_entry(rude, language)
    assert not is_unfit_entry(harmless, language)
    rows = [[*word.ljust(8, "#")] for word in (harmless, rude)]
    assert rude_rows(Board(rows), language) == [1]
