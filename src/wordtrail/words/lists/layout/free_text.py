"""Lines to entries. The cells of a table's column of words are read as lines too."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordtrail.words.lists.layout import phrases
from wordtrail.words.lists.layout.entry import HEADING, Entry, Line
from wordtrail.words.lists.layout.items import PARTED_AT_AND, is_a_list, labels_words, read_item
from wordtrail.words.lists.layout.lines import ParsedLine, items_of, without_marker
from wordtrail.words.lists.layout.phrases import is_title, is_wordy
from wordtrail.words.lists.layout.spaces import part_at_spaces
from wordtrail.words.lists.layout.titles import mark_titles

_USE_A_COMMA = 'Put a comma in place of "and".'


def read_plainly(line: Line) -> Iterator[Entry]:
    """A line by itself, with no guess at whether it is a title."""
    written, (text, _) = line.text.strip(), without_marker(line.text)
    if line.style == "heading":
        yield Entry(line.number, text, reason=HEADING)
    elif written.isalpha() or (not text and written[:1].isdigit()) or written == f"-{text}":
        # "-ing" may be an ending and not a bullet with a word, so it keeps its dash and is refused.
        yield Entry(line.number, written)
    else:
        for item in items_of(text):
            for entry in read_item(line, item, glossary=False, titled=False):
                yield entry._replace(reason=_USE_A_COMMA) if entry.note == PARTED_AT_AND else entry


def read_lines(found: Sequence[Line | Entry]) -> list[Entry]:
    """The lines are judged together. An `Entry` among them is kept as it is, in its place."""
    parsed = [each if isinstance(each, Entry) else ParsedLine.of(each) for each in found]
    lines = [each for each in parsed if isinstance(each, ParsedLine) and each.items]
    _take_meanings_from_below(lines)
    lines = [line for line in lines if line.items]
    glossary = _is_glossary(lines)
    # A single line is never a title, so sending a skipped line by itself gets it back.
    if len(lines) > 1:
        mark_titles(lines, glossary)
    read: list[tuple[Entry, bool]] = []
    for each in parsed:
        if isinstance(each, Entry):
            read.append((each, True))
        elif each.reason:
            read.append((Entry(each.line.number, each.text, reason=each.reason), True))
        else:
            whole = each.line.style == "cell" or (each.marked and len(lines) > 1 and each.bare)
            titled = len(lines) > 1 and not each.bare
            for item in each.items:
                entries = read_item(each.line, item, glossary=glossary, titled=titled)
                read += [(entry, whole) for entry in entries]
    return list(part_at_spaces(read))


def _take_meanings_from_below(lines: list[ParsedLine]) -> None:
    """As flash cards are copied: a word, and its meaning on the next line."""
    pairs = [
        (word, below)
        for word, below in pairwise(lines)
        if word.bare and not word.line.clue and not is_wordy(word.text) and not is_title(word.text)
        if below.line.style != "cell" and not any(item.mark for item in below.items)
        if is_wordy(below.text) and len(below.text.split()) > 2
    ]
    if len(pairs) > 1 and len(pairs) * 2 >= len(lines) * 0.7:
        for word, below in pairs:
            word.line, word.marked = word.line._replace(clue=below.text), True
            below.items = []


def _is_glossary(lines: list[ParsedLine]) -> bool:
    """Whether a colon or a dash is followed by a meaning on most lines that have one."""
    meanings = lists = 0
    for item in (item for line in lines for item in line.items if item.rest):
        head, _, rest = item
        if phrases.has_article(head):
            meanings += 1
        elif is_title(head) or (is_a_list(rest) and labels_words(item, glossary=False)):
            lists += 1
        elif not phrases.is_detail(head) and (is_wordy(rest) or not phrases.is_label(head)):
            meanings += 1
    return meanings > lists
