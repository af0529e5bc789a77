"""Whether an entry with spaces in it is one phrase, a row of words, or a sentence."""

import re
from collections.abc import Iterator

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.layout import phrases
from wordtrail.words.lists.layout.entry import ONE_PHRASE, SENTENCE, Entry
from wordtrail.words.lists.layout.items import ASIDE_OR_ALTERNATIVE
from wordtrail.words.lists.layout.phrases import LONGEST_PHRASE, is_capitalized

_PARTED_AT_SPACES = because("parted_at_spaces", "The spaces on this line were taken to part words.")
# No grid is wide enough for a phrase of more words.
_MOST_WORDS = 6


def part_at_spaces(read: list[tuple[Entry, bool]]) -> Iterator[Entry]:
    """Spaces part the words of "reed pond frog toad", and not those of "ice cream".

    Each entry comes with `whole`: whether a cell or a bullet shows that it must not be parted.
    """
    sizes = [_word_count(entry) for entry, _ in read if not entry.reason]
    rows = [_word_count(entry) for entry, whole in read if not whole and _is_a_row(entry)]
    only_rows = all(size > LONGEST_PHRASE for size in sizes) or sizes == [LONGEST_PHRASE]
    columns = len(sizes) > 2 and len(rows) == len(sizes)
    mostly_rows = columns or sum(size for size in rows if size > LONGEST_PHRASE) * 2 > sum(sizes)
    for entry, whole in read:
        size = _word_count(entry)
        if entry.reason or size < 2:
            yield entry
        elif not (whole or entry.clue or phrases.has_number(entry.text)) and (
            only_rows
            or (mostly_rows and (_is_a_row(entry) or size == 2) and entry.text[-1] != ")")
            or (size > LONGEST_PHRASE + 1 and _is_a_row(entry))
        ):
            if size == LONGEST_PHRASE and entry.text.endswith(")"):
                yield entry
                continue
            for word in re.findall(r"(?:[^\s(]++|\([^()]*+\)|\(| (?=\())++", entry.text):
                yield entry._replace(text=word, note=entry.note or _PARTED_AT_SPACES)
        elif size > _MOST_WORDS or (size > LONGEST_PHRASE and _is_prose(entry, whole)):
            yield entry._replace(reason=SENTENCE)
        elif size > LONGEST_PHRASE and not (whole or entry.clue):
            yield entry._replace(note=entry.note or ONE_PHRASE)
        else:
            yield entry


def _word_count(entry: Entry) -> int:
    return len(ASIDE_OR_ALTERNATIVE.sub("", entry.text).split()) if " " in entry.text else 1


def _is_a_row(entry: Entry) -> bool:
    """Three words or more that make neither a sentence nor a name."""
    if entry.reason or entry.clue or _word_count(entry) < LONGEST_PHRASE:
        return False
    name = entry.text.istitle() and _word_count(entry) <= LONGEST_PHRASE + 1
    small = sum(map(phrases.has_small_words, entry.text.split()))
    return not name and (not small or (entry.text.islower() and small * 6 < _word_count(entry)))


def _is_prose(entry: Entry, whole: bool) -> bool:
    if whole or entry.clue:
        return phrases.is_sentence(entry.text) and not entry.clue
    words = entry.text.split()
    name = is_capitalized(words[-1]) and (len(words) < 5 or not entry.text.isupper())
    return phrases.has_small_words(entry.text) and is_capitalized(entry.text) and not name
