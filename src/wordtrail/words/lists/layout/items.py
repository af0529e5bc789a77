"""One item of a line as entries: a word with its clue, or a label with the words after it."""

import re
from collections.abc import Iterator

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.layout import phrases
from wordtrail.words.lists.layout.entry import HEADING, ONE_PHRASE, Entry, Line
from wordtrail.words.lists.layout.lines import Item, items_of, parts_of, unquoted
from wordtrail.words.lists.layout.phrases import LONGEST_PHRASE, is_capitalized, is_title, is_wordy

PARTED_AT_AND = because("parted_at_and", 'The last "and" was taken to part two words.')
_MAYBE_WORDS = because(
    "maybe_words",
    "What follows was read as its clue. If those are words too, put them on a new line.",
)
ASIDE_OR_ALTERNATIVE = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]| ?/ ?\S*+")
# Other languages' "and" does not count after a short word, because of "il y a".
_AND = re.compile(r"(?:^| )(?:and|&) |(?<=\w{3}) (?:y|et|und|\u0438) ", re.IGNORECASE)
# This is "and" in Dutch, and "in" in French and Spanish.
_DUTCH_AND = " en "


def read_item(line: Line, item: Item, *, glossary: bool, titled: bool) -> Iterator[Entry]:
    """With `titled`, a part such as "Week 3" is set aside as a heading."""
    head, mark, rest = item
    note = line.note
    if mark == ":" and not rest and line.style != "cell":
        yield Entry(line.number, f"{head}:", reason=HEADING)
        return
    if rest and mark != "(" and (not head or labels_words(item, glossary)):
        if head:
            yield Entry(line.number, f"{head}:" if mark == ":" else head, reason=HEADING)
        if head and not is_capitalized(head) and not phrases.is_label(head):
            note = because(
                "read_as_heading",
                f'"{head[:40]}" was read as a heading, and not as a word with this meaning.',
                text=head[:40],
            )
        # As in "Week 3: Core words: toad".
        inner = items_of(rest)
        if len(inner) == 1 and inner[0].rest and phrases.is_label(inner[0].head):
            rest = inner[0].rest
        head, rest = rest, ""
    elif (mark == "-" and is_a_list(rest) and not phrases.has_article(head)) or (
        mark == ":" and not glossary and rest.isalpha()
    ):
        note = _MAYBE_WORDS
    clue = line.clue or _unquoted_clue(rest)
    for part, doubt in _parts_with_notes(head):
        reason = HEADING if titled and is_title(part) else ""
        yield Entry(line.number, part, clue, note or doubt, reason)


def labels_words(item: Item, glossary: bool) -> bool:
    """True for "Birds: heron, coot", and false for "wade: to walk"."""
    head, mark, rest = item
    if is_title(head) or phrases.has_number(phrases.without_asides(head)):
        return True
    if phrases.has_article(head):
        return False
    if not is_a_list(rest):
        if glossary or is_wordy(rest) or not phrases.is_label(head):
            return False
        return is_capitalized(head) or mark == ":"
    if glossary:
        return phrases.is_label(head) and is_capitalized(head) and len(parts_of(rest)) > 2
    named = is_capitalized(head) and len(parts_of(rest)) > 2
    return mark == ":" or phrases.is_label(head) or named


def is_a_list(text: str) -> bool:
    """True for "heron, coot", and false for "to walk, slowly"."""
    parts = [ASIDE_OR_ALTERNATIVE.sub("", _AND.sub(" ", part)) for part in parts_of(text)]
    if len(parts) < 2 or any(len(part.split()) > LONGEST_PHRASE for part in parts):
        return False
    wordy = [is_wordy(part.rstrip(".")) for part in parts]
    return not wordy[0] or sum(wordy) * 3 < len(parts)


def _parts_with_notes(text: str) -> list[tuple[str, str]]:
    """Each part, with any doubt about it: "and" may end a list, or be in "fish and chips"."""
    parts = parts_of(text)
    listed = [(part, "") for part in parts]
    if len(parts) < 2 or ", " not in text:
        return listed
    if not _AND.search(parts[-1]):
        return [*listed[:-1], (parts[-1], ONE_PHRASE if _DUTCH_AND in parts[-1] else "")]
    last = [part for part in _AND.split(parts[-1]) if part]
    if len(last) == 1:
        return [*listed[:-1], (last[0], "")]
    if len(parts) > 2 and not any(" " in part for part in (*parts[:-1], *last)):
        return listed[:-1] + [(part, PARTED_AT_AND) for part in last]
    return [*listed[:-1], (parts[-1], ONE_PHRASE)]


def _unquoted_clue(clue: str) -> str:
    return clue if clue.count('"') == 2 and clue[0] != clue[-1] else unquoted(clue)
