"""The usual headings of a word table's columns, in lower case and without accents."""

import re

from wordtrail.words.lists.layout.phrases import plain_words


def _headings(names: str) -> frozenset[str]:
    return frozenset(names.split(", "))


# Above a column of words. Only these count as the heading of a list with a single column.
WORDS = _headings(
    "word, words, vocabulary, vocab, spellings, spelling word, spelling words, vocabulary word, "
    "vocab word, key word, key words, keyword, keywords, headword, word phrase, word or phrase, "
    "palabra, palabras, vocabulario, mots, vocabulaire, vokabel, vokabeln, woorden, слово"
)
# Above a single column, one of these is more likely the list's first word.
MAYBE_WORDS = _headings(
    "term, terms, key term, answer, answers, spelling, phrase, front, mot, wort, woord, parola"
)
LANGUAGES = _headings(
    "english, spanish, french, german, italian, portuguese, latin, russian, welsh, "
    "espanol, ingles, francais, anglais, deutsch, englisch, italiano, en, es, fr, de, "
    "dutch, nederlands, engels, русский, английский"
)
MEANINGS = _headings(
    "definition, definitions, meaning, meanings, clue, clues, hint, translation, description, "
    "definicion, significado, traduccion, traduction, bedeutung, ubersetzung, перевод, значение, "
    "pista, indice, hinweis, erklarung, betekenis, vertaling, omschrijving, подсказка, определение"
)
EXAMPLES = _headings(
    "example, examples, sentence, example sentence, question, back, ejemplo, exemple"
)
OTHERS = _headings(
    "no, nr, num, id, number, notes, note, part of speech, pos, word class, type, level, week, "
    "unit, category, topic, gender, pronunciation, syllables, synonym, synonyms, antonym, "
    "frequency, count, picture, look, say, cover, write, check"
)
KNOWN = WORDS | MAYBE_WORDS | LANGUAGES | MEANINGS | EXAMPLES | OTHERS | {"#"}


def plain_heading(cell: str, *, asides: bool = False) -> str:
    """Without case, accents, or a remark such as "(required)"."""
    if cell == "#":
        return cell
    start = cell[:100] if asides else cell[:100].partition("(")[0]
    return "" if re.search(r"\d", cell) else " ".join(plain_words(start))
