"""Which lines of a list are its words, judged by each line and by the lines around it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.lists import titles
from wordtrail.words.lists.lines import Item, items_of, parts_of, unquoted, without_marker
from wordtrail.words.lists.rows import Style
from wordtrail.words.lists.titles import LONGEST_PHRASE, is_capitalized, is_title, is_wordy

HEADING = because("heading", "This looks like a heading.")
_SENTENCE = because("prose", "This looks like a sentence.")
_ABOUT = because("remark", "This looks like a remark on the word above it.")
_LETTER = because("prose", "This looks like part of a letter.")
_SPLIT = because("parted_at_spaces", "The spaces on this line were taken to part words.")
_JOINED = because(
    "one_phrase", "This was read as one phrase. If it is several words, put commas between them."
)
_PARTED = because("parted_at_and", 'The last "and" was taken to part two words.')
_IN_DOUBT = 'Put a comma in place of "and".'
_MAYBE_TITLE = because("maybe_title", "This may be a title.")
_MAYBE_WORDS = because(
    "maybe_words",
    "What follows was read as its clue. If those are words too, put them on a new line.",
)
# No grid is wide enough for a phrase of more words.
_MOST_WORDS = 6
# A letter to parents has reached its words by this line.
_LETTER_LINES = 30
_ASIDE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]| ?/ ?\S*+")
# As in "-ight words", and in "* = a tricky word".
_NO_BULLET = re.compile(r"-[^\W\d_]++ words|\*++ ?=", re.IGNORECASE)
# Not after a short word, as in "il y a".
_AND = re.compile(r"(?:^| )(?:and|&) |(?<=\w{3}) (?:y|et|und|\u0438) ", re.IGNORECASE)
# This is "and" in Dutch, and "in" in French and Spanish.
_EN = " en "


class Line(NamedTuple):
    number: int
    text: str
    # A cell of a table's word column is surely an entry, as an item of a list is.
    style: Style | Literal["cell"] = "plain"
    clue: str = ""
    note: str = ""


class Entry(NamedTuple):
    line: int
    text: str
    clue: str = ""
    # Why its reading is in doubt.
    note: str = ""
    # Why it was set aside.
    reason: str = ""


@dataclass(slots=True)
class _Parsed:
    line: Line
    text: str
    marked: bool
    items: list[Item]
    # Whether it is one word or phrase, with nothing said about it.
    bare: bool
    reason: str = ""

    @classmethod
    def of(cls, line: Line) -> "_Parsed":
        text, marked = without_marker(line.text)
        items = items_of(text)
        bare = len(items) == 1 and not items[0].mark and len(parts_of(text)) == 1
        return cls(line, text, marked or line.style in ("item", "cell"), items, bare)


def read_plainly(line: Line) -> Iterator[Entry]:
    """A line by itself, with no guess at whether it is a title."""
    written, (text, _) = line.text.strip(), without_marker(line.text)
    if line.style == "heading":
        yield Entry(line.number, text, reason=HEADING)
    elif written.isalpha() or (not text and written[:1].isdigit()) or written == f"-{text}":
        # The last is an ending, such as "-ing", as likely as a bullet.
        yield Entry(line.number, written)
    else:
        for item in items_of(text):
            for entry in _read_item(line, item, glossary=False, titled=False):
                yield entry._replace(reason=_IN_DOUBT) if entry.note == _PARTED else entry


def read_lines(found: Sequence[Line | Entry]) -> list[Entry]:
    """The entries that are given pass through, in their places."""
    parsed = [each if isinstance(each, Entry) else _Parsed.of(each) for each in found]
    lines = [each for each in parsed if isinstance(each, _Parsed) and each.items]
    _take_meanings_from_below(lines)
    lines = [line for line in lines if line.items]
    glossary = _is_glossary(lines)
    # A line by itself is no title of anything, so a skipped one can be sent again.
    if len(lines) > 1:
        _mark_titles(lines, glossary)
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
                entries = _read_item(each.line, item, glossary=glossary, titled=titled)
                read += [(entry, whole) for entry in entries]
    return list(_part_at_spaces(read))


def _take_meanings_from_below(lines: list[_Parsed]) -> None:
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


def _is_glossary(lines: list[_Parsed]) -> bool:
    """Whether a colon or a dash is followed by a meaning on most lines that have one."""
    meanings = lists = 0
    for item in (item for line in lines for item in line.items if item.rest):
        head, _, rest = item
        if titles.has_article(head):
            meanings += 1
        elif is_title(head) or (_is_a_list(rest) and _labels_words(item, glossary=False)):
            lists += 1
        elif not titles.is_detail(head) and (is_wordy(rest) or not titles.is_label(head)):
            meanings += 1
    return meanings > lists


def _mark_titles(lines: list[_Parsed], glossary: bool) -> None:
    listed = sum(line.marked for line in lines) * 2 >= len(lines) - 2
    styled = sum(line.line.style == "heading" for line in lines)
    lower = sum(line.text[:1].islower() for line in lines) * 2 >= len(lines)
    heads = Counter(line.items[0].head for line in lines if line.items[0].rest)
    in_words = False
    for at, line in enumerate(lines):
        after = lines[at + 1 : at + 4]
        first = line.items[0]
        # A heading's style may be there only for its big letters.
        if line.line.style == "heading" and (styled * 2 <= len(lines) or lines[-1] is not line):
            line.reason = HEADING if styled < len(lines) - 1 or styled == 1 else ""
        elif _NO_BULLET.match(line.line.text):
            line.reason = HEADING
        elif line.marked:
            pass
        elif first.mark:
            if first.rest and _is_titled_line(line, after, glossary=glossary, in_words=in_words):
                line.reason = HEADING
            elif heads[first.head] > 1 and titles.is_about_a_word(first.head):
                line.reason = _ABOUT
        elif titles.is_part_of_a_letter(line.text) and _is_in_a_letter(line, lines, in_words):
            line.reason = _LETTER
        elif titles.is_method(line.text) or (
            titles.is_sentence(line.text) and not _is_a_list(line.text)
        ):
            line.reason = _SENTENCE
        elif _is_heading(line, after, listed=listed, lower=lower, in_words=in_words):
            line.reason = HEADING
        elif not in_words and line.bare and _is_unlike(line, after):
            line.line = line.line._replace(note=_MAYBE_TITLE)
        in_words = in_words or not (line.reason or line.text.endswith(":"))


def _is_in_a_letter(line: _Parsed, lines: list[_Parsed], in_words: bool) -> bool:
    """Not in "hello,", "thank you,", a list with a comma after each line."""
    at_an_end = not in_words or any(line is last for last in lines[-3:])
    plain = (each.text[:1].islower() and each.text[-1] != "," for each in lines[:_LETTER_LINES])
    return at_an_end and is_capitalized(line.text) and any(plain)


def _is_titled_line(line: _Parsed, after: list[_Parsed], *, glossary: bool, in_words: bool) -> bool:
    """Such as "Name: Sam" and "Week 3 - Pond life"."""
    head, mark, rest = line.items[0]
    if titles.is_detail(head):
        if not glossary or titles.has_number(rest):
            return True
        # In a glossary, "Name: nom" is a word like the next one.
        below = after[0] if after and after[0].line.number == line.line.number + 1 else None
        return not in_words and not (below and below.items[0].mark == mark and not below.marked)
    if not in_words and after and is_capitalized(head):
        explained = glossary and after[0].items[0].rest
        if is_title(rest) and not (explained or _is_a_list(rest) or titles.is_label(head)):
            return True
        if titles.names_a_list(head) and glossary and after[0].items[0].mark not in (mark, ""):
            return True
    if not is_title(head) and not (titles.is_label(head) and is_title(rest)):
        return False
    if is_title(rest) and not _is_a_list(rest):
        return True
    if len(parts_of(rest)) > 1 or not after:
        return False
    following = after[0].items[0]
    if following.rest and rest.islower():
        # "Week 1: otter" above "Week 2: heron" has a word. Above a glossary it names the topic.
        return (
            glossary and not in_words and titles.has_number(head) and not is_title(following.head)
        )
    if len(rest.split()) > LONGEST_PHRASE:
        return is_wordy(rest) or is_capitalized(rest)
    return titles.has_number(head) or (is_capitalized(rest) and not is_capitalized(after[0].text))


def _is_heading(
    line: _Parsed, after: list[_Parsed], *, listed: bool, lower: bool, in_words: bool
) -> bool:
    text = titles.without_asides(line.text)
    parts = [part for item in line.items for part in parts_of(item.head)]
    above_items = listed and bool(after) and after[0].marked
    if "__" in line.line.text and not in_words and all(map(titles.is_detail, parts)):
        return True
    if len(parts) > 1:
        long = sum(is_title(part) or is_wordy(part) for part in parts)
        if not any(map(is_title, parts)):
            if not in_words and any(len(part.split()) >= LONGEST_PHRASE for part in parts):
                return above_items
            return (long * 2 > len(parts) or not in_words) and is_capitalized(text) and above_items
        named = all(is_capitalized(part) or not part[0].isalpha() for part in parts)
        # As in "Pond life, week 3".
        opens = bool(after) and not in_words and all(" " in part for part in parts[1:])
        return long * 2 > len(parts) or (named and lower) or opens or (above_items and not in_words)
    if is_title(text):
        return True
    if not after:
        return False
    several = " " in text
    if listed and any(each.marked for each in after):
        if several and not in_words:
            return True
        if above_items and is_capitalized(text) and (several or len(after) > 1):
            return True
    stands_out = is_capitalized(text) and lower
    if titles.names_a_list(line.text) and (stands_out or (not in_words and is_capitalized(text))):
        return stands_out or text.lower() != "spelling"
    if several and titles.has_title_word(text) and is_capitalized(text):
        opens = not in_words and titles.opens_a_list(text)
        if stands_out or opens:
            return True
    if line.line.text.strip().startswith("**") and not after[0].line.text.startswith("**"):
        return len(after) > 1
    if in_words:
        return False
    # The school's name above the week's title, or a kind of word such as "Homophones".
    if is_capitalized(text) and several and is_title(after[0].text):
        return True
    if stands_out and titles.opens_a_list(text) and text.endswith("s"):
        return True
    if _heads_a_row(text, after[0]):
        return True
    if after[0].line.number > line.line.number + 1 and _is_a_block(after):
        return is_capitalized(text) and (several or _is_unlike(line, after))
    # "Great Britain" may well be the first word, so it only gets a note.
    name = text.istitle() and not any(each.items[0].rest for each in after)
    return several and not name and len(after) > 1 and _is_unlike(line, after, strictly=True)


def _heads_a_row(text: str, below: _Parsed) -> bool:
    is_row = _is_a_list(below.text) and not below.items[0].mark
    fewest_words = 2 if below.text.islower() else LONGEST_PHRASE
    return is_row and is_capitalized(text) and len(text.split()) >= fewest_words


def _is_a_block(lines: list[_Parsed]) -> bool:
    """Unlike a list with an empty line after every word."""
    if len(lines) == 1:
        return not lines[0].bare
    return lines[1].line.number <= lines[0].line.number + 1


def _is_unlike(line: _Parsed, after: list[_Parsed], *, strictly: bool = False) -> bool:
    """Whether it has a capital or no meaning, where the next lines are the other way."""
    if len(after) < 2 and all(each.bare for each in after):
        return False
    explained = line.line.clue or line.text.endswith(")")
    if all(each.items[0].rest or each.line.clue for each in after) and not explained:
        return is_capitalized(line.text)
    if strictly and any(each.bare and " " in each.text for each in after):
        return False
    return is_capitalized(line.text) and all(each.text[:1].islower() for each in after)


def _is_a_list(text: str) -> bool:
    parts = [_ASIDE.sub("", _AND.sub(" ", part)) for part in parts_of(text)]
    if len(parts) < 2 or any(len(part.split()) > LONGEST_PHRASE for part in parts):
        return False
    wordy = [is_wordy(part.rstrip(".")) for part in parts]
    return not wordy[0] or sum(wordy) * 3 < len(parts)


def _read_item(line: Line, item: Item, *, glossary: bool, titled: bool) -> Iterator[Entry]:
    head, mark, rest = item
    note = line.note
    if mark == ":" and not rest and line.style != "cell":
        yield Entry(line.number, f"{head}:", reason=HEADING)
        return
    if rest and mark != "(" and (not head or _labels_words(item, glossary)):
        if head:
            yield Entry(line.number, f"{head}:" if mark == ":" else head, reason=HEADING)
        if head and not is_capitalized(head) and not titles.is_label(head):
            note = because(
                "read_as_heading",
                f'"{head[:40]}" was read as a heading, and not as a word with this meaning.',
                text=head[:40],
            )
        # As in "Week 3: Core words: toad".
        inner = items_of(rest)
        if len(inner) == 1 and inner[0].rest and titles.is_label(inner[0].head):
            rest = inner[0].rest
        head, rest = rest, ""
    elif (mark == "-" and _is_a_list(rest) and not titles.has_article(head)) or (
        mark == ":" and not glossary and rest.isalpha()
    ):
        note = _MAYBE_WORDS
    clue = line.clue or _tidy(rest)
    for part, doubt in _listed(head):
        reason = HEADING if titled and is_title(part) else ""
        yield Entry(line.number, part, clue, note or doubt, reason)


def _labels_words(item: Item, glossary: bool) -> bool:
    head, mark, rest = item
    if is_title(head) or titles.has_number(titles.without_asides(head)):
        return True
    if titles.has_article(head):
        return False
    if not _is_a_list(rest):
        if glossary or is_wordy(rest) or not titles.is_label(head):
            return False
        return is_capitalized(head) or mark == ":"
    if glossary:
        return titles.is_label(head) and is_capitalized(head) and len(parts_of(rest)) > 2
    named = is_capitalized(head) and len(parts_of(rest)) > 2
    return mark == ":" or titles.is_label(head) or named


def _listed(text: str) -> list[tuple[str, str]]:
    """Each part, with any doubt about it: "and" may end a list, or be in "fish and chips"."""
    parts = parts_of(text)
    listed = [(part, "") for part in parts]
    if len(parts) < 2 or ", " not in text:
        return listed
    if not _AND.search(parts[-1]):
        return [*listed[:-1], (parts[-1], _JOINED if _EN in parts[-1] else "")]
    last = [part for part in _AND.split(parts[-1]) if part]
    if len(last) == 1:
        return [*listed[:-1], (last[0], "")]
    if len(parts) > 2 and not any(" " in part for part in (*parts[:-1], *last)):
        return listed[:-1] + [(part, _PARTED) for part in last]
    return [*listed[:-1], (parts[-1], _JOINED)]


def _tidy(clue: str) -> str:
    return clue if clue.count('"') == 2 and clue[0] != clue[-1] else unquoted(clue)


def _part_at_spaces(read: list[tuple[Entry, bool]]) -> Iterator[Entry]:
    """Spaces part the words of "reed pond frog toad", and not those of "ice cream".

    Each entry comes with whether its place shows that it is one entry.
    """
    sizes = [_size(entry) for entry, _ in read if not entry.reason]
    rows = [_size(entry) for entry, whole in read if not whole and _is_a_row(entry)]
    only_rows = all(size > LONGEST_PHRASE for size in sizes) or sizes == [LONGEST_PHRASE]
    columns = len(sizes) > 2 and len(rows) == len(sizes)
    mostly_rows = columns or sum(size for size in rows if size > LONGEST_PHRASE) * 2 > sum(sizes)
    for entry, whole in read:
        size = _size(entry)
        if entry.reason or size < 2:
            yield entry
        elif not (whole or entry.clue or titles.has_number(entry.text)) and (
            only_rows
            or (mostly_rows and (_is_a_row(entry) or size == 2) and entry.text[-1] != ")")
            or (size > LONGEST_PHRASE + 1 and _is_a_row(entry))
        ):
            if size == LONGEST_PHRASE and _has_own_asides(entry):
                yield entry
                continue
            for word in re.findall(r"(?:[^\s(]++|\([^()]*+\)|\(| (?=\())++", entry.text):
                yield entry._replace(text=word, note=entry.note or _SPLIT)
        elif size > _MOST_WORDS or (size > LONGEST_PHRASE and _is_prose(entry, whole)):
            yield entry._replace(reason=_SENTENCE)
        elif size > LONGEST_PHRASE and not (whole or entry.clue):
            yield entry._replace(note=entry.note or _JOINED)
        else:
            yield entry


def _size(entry: Entry) -> int:
    return len(_ASIDE.sub("", entry.text).split()) if " " in entry.text else 1


def _has_own_asides(entry: Entry) -> bool:
    return entry.text.endswith(")")


def _is_a_row(entry: Entry) -> bool:
    """Three words or more that make neither a sentence nor a name."""
    if entry.reason or entry.clue or _size(entry) < LONGEST_PHRASE:
        return False
    name = entry.text.istitle() and _size(entry) <= LONGEST_PHRASE + 1
    small = sum(map(titles.has_small_words, entry.text.split()))
    return not name and (not small or (entry.text.islower() and small * 6 < _size(entry)))


def _is_prose(entry: Entry, whole: bool) -> bool:
    if whole or entry.clue:
        return titles.is_sentence(entry.text) and not entry.clue
    words = entry.text.split()
    name = is_capitalized(words[-1]) and (len(words) < 5 or not entry.text.isupper())
    return titles.has_small_words(entry.text) and is_capitalized(entry.text) and not name
