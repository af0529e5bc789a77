"""Whether a few words, by themselves, look like a title, a label, a sentence or an entry."""

import re
import unicodedata

# The most words that a usual entry has.
LONGEST_PHRASE = 3


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# All of these are in lower case and without accents.
_NAMES_OF_A_LIST = _set(
    "words spellings vocabulary vocab wordlist palabras vocabulario mots vocabulaire "
    "worter vokabeln wortschatz lernworter woorden woordenlijst parole palavras"
)
_TITLE_WORDS = _NAMES_OF_A_LIST | _set(
    "word spelling list week unit lesson chapter term grade class group level set homework test "
    "homophones nouns verbs adjectives adverbs phonics glossary "
    "lista semana unidad leccion grupo tema liste semaine unite lecon groupe woche lektion gruppe"
)
# Title words that also begin ordinary entries, such as "test tube".
_EVERYDAY = _set("test set level term unit class group grade")
_LABELS = _TITLE_WORDS | _set("extra extras bonus challenge core review revision extension tricky")
# After one of these and a colon comes a detail of the list, as in "Due: Friday", and no entry.
_DETAILS = _set(
    "name date due teacher topic theme title subject focus rule pattern patterns sound sounds "
    "note notes instructions directions score test homework remember tip objective "
    "nombre fecha tema nom datum"
)
_REMARKS = _set("example ex sentence definition meaning synonym synonyms antonym antonyms")
_ARTICLES = _set(
    "el la los las un una unos unas le les une des du der die das ein eine il lo gli uno het"
)
_SMALL_WORDS = _ARTICLES | _set(
    "a an the to of and or in on at for with by from is are be will can you your we our it that "
    "this these them they not who which when where as has have please "
    "de del en y que para por con es et est pour avec dans qui und ist mit zu"
)
_LETTERS = re.compile(r"[^\W\d_]+")
ASIDE = re.compile(r"\(([^()]*+)\)|\[([^\[\]]*+)\]")
_GREETING = re.compile(
    r"(?i)(?:dear|hello|hi|thank you|thanks|(?:kind|best) \w+|hola|gracias|saludos)\b[^,]*+,"
    r"|(?:dear|queridos|queridas|estimados|estimadas) [^,:]++[,:]?"
    r"|(?:many thanks|(?:kind |best )?regards|best wishes|un saludo|atentamente)[,.!]?"
)
_TEACHER = re.compile(r"(?:Mrs?|Ms|Miss|Sra?|Srta|Mme)\.? [A-Z]\S*+")
_METHOD = re.compile(r"(?i)look\W++(?:say\W++)?cover\W++(?:say\W++)?write\W++(?:and )?check\W*+")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NUMBER = re.compile(r"(?<!\w)\d")
_PART_OF_SPEECH = (
    r"(?:noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase|idiom|"
    r"adj|adv|prep|conj|pron|phr|interj|det|n[mf]?|v[tib]?|pl|[mf](?:pl)?)\.?"
)
PART_OF_SPEECH = rf"{_PART_OF_SPEECH}(?:[ ,/&]{{1,3}}{_PART_OF_SPEECH}){{0,3}}"
_IS_PART_OF_SPEECH = re.compile(rf"\(?{PART_OF_SPEECH}\)?", re.IGNORECASE)


def plain_words(text: str) -> list[str]:
    return _LETTERS.findall(_ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold())))


def without_asides(text: str) -> str:
    return ASIDE.sub("", text).strip()


def is_capitalized(text: str) -> bool:
    return text[:1].isupper()


def is_part_of_speech(text: str) -> bool:
    return bool(_IS_PART_OF_SPEECH.fullmatch(text))


def has_article(text: str) -> bool:
    """As a noun has in a list for learning a language: "la rana", "l'eau"."""
    words = plain_words(text)
    return len(words) > 1 and (words[0] in _ARTICLES or words[0] == "l")


def has_small_words(text: str) -> bool:
    return not _SMALL_WORDS.isdisjoint(plain_words(text))


def is_wordy(text: str) -> bool:
    """Like a meaning or an instruction, and unlike a word or a row of words."""
    words = text.split()
    if len(words) < 2:
        return False
    if words[0].lower() in ("a", "an", "to", "the"):
        return True
    if is_capitalized(text) and text.endswith((".", "!", "?")):
        return True
    return len(words) > LONGEST_PHRASE and has_small_words(text)


def is_sentence(text: str) -> bool:
    """Written out with its capital and its stop."""
    ends = is_capitalized(text) and text.endswith((".", "!", "?"))
    return ends and len(text.split()) > 2 and (has_small_words(text) or has_title_word(text))


def has_title_word(text: str) -> bool:
    return not _TITLE_WORDS.isdisjoint(plain_words(text))


def has_number(text: str) -> bool:
    return bool(_NUMBER.search(text))


def opens_a_list(text: str) -> bool:
    """As the first line, "Spelling Practice" is a title even among capitals. "Test Tube" is not."""
    return not (_TITLE_WORDS - _EVERYDAY).isdisjoint(plain_words(text))


def is_part_of_a_letter(text: str) -> bool:
    return bool(_GREETING.fullmatch(text) or _TEACHER.fullmatch(text))


def is_method(text: str) -> bool:
    """The way that schools teach spelling, printed above many a list."""
    return bool(_METHOD.fullmatch(text))


def names_a_list(text: str) -> bool:
    words = plain_words(text)
    return len(words) == 1 and (words[0] in _NAMES_OF_A_LIST or words[0] in ("word", "spelling"))


def is_title(text: str) -> bool:
    """Wherever it stands: "Week 9", "Group B", "Tricky words", but not "shopping list"."""
    text = without_asides(text)
    if " " not in text or not (words := plain_words(text)):
        return False
    if has_number(text):
        return True
    if words[-1] in _NAMES_OF_A_LIST or words[0] in _NAMES_OF_A_LIST:
        return True
    if words[-1] == "group" and is_capitalized(text):
        return True
    if words[0] in _TITLE_WORDS and len(words[-1]) == 1:
        return True
    found = sum(word in _TITLE_WORDS for word in words)
    return found > 1 or (found == 1 and is_capitalized(text) and len(words) > LONGEST_PHRASE)


def is_label(text: str) -> bool:
    """Before a colon or a dash, it may name the words after it."""
    text = without_asides(text)
    return has_number(text) or not _LABELS.isdisjoint(plain_words(text))


def is_about_a_word(text: str) -> bool:
    return text.lower() in _REMARKS


def is_detail(text: str) -> bool:
    words = plain_words(text)
    if not _NAMES_OF_A_LIST.isdisjoint(words) or "word" in words:
        return False
    return is_capitalized(text) and bool(words) and words[-1] in _DETAILS
