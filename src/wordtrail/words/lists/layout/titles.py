"""Which lines are titles, instructions or parts of a letter, judged with the lines around them."""

import re
from collections import Counter

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.layout import phrases
from wordtrail.words.lists.layout.entry import HEADING, SENTENCE
from wordtrail.words.lists.layout.items import is_a_list
from wordtrail.words.lists.layout.lines import ParsedLine, parts_of
from wordtrail.words.lists.layout.phrases import LONGEST_PHRASE, is_capitalized, is_title, is_wordy

_REMARK = because("remark", "This looks like a remark on the word above it.")
_LETTER = because("prose", "This looks like part of a letter.")
_MAYBE_TITLE = because("maybe_title", "This may be a title.")
# A letter to parents has reached its words by this line.
_LETTER_LINES = 30
# Titles that only seem to start with a bullet: "-ight words", and "* = a tricky word".
_FALSE_BULLET = re.compile(r"-[^\W\d_]++ words|\*++ ?=", re.IGNORECASE)


def mark_titles(lines: list[ParsedLine], glossary: bool) -> None:
    """Gives a `reason` to each line that is no entry, and a note to one that may be a title."""
    mostly_marked = sum(line.marked for line in lines) * 2 >= len(lines) - 2
    styled = sum(line.line.style == "heading" for line in lines)
    mostly_lower = sum(line.text[:1].islower() for line in lines) * 2 >= len(lines)
    heads = Counter(line.items[0].head for line in lines if line.items[0].rest)
    words_began = False
    for at, line in enumerate(lines):
        after = lines[at + 1 : at + 4]
        first = line.items[0]
        # If nearly every line has a heading's style, that was chosen only for its big letters.
        if line.line.style == "heading" and (styled * 2 <= len(lines) or lines[-1] is not line):
            line.reason = HEADING if styled < len(lines) - 1 or styled == 1 else ""
        elif _FALSE_BULLET.match(line.line.text):
            line.reason = HEADING
        elif line.marked:
            pass
        elif first.mark:
            if first.rest and _is_title_with_a_mark(
                line, after, glossary=glossary, words_began=words_began
            ):
                line.reason = HEADING
            elif heads[first.head] > 1 and phrases.is_about_a_word(first.head):
                line.reason = _REMARK
        elif phrases.is_part_of_a_letter(line.text) and _is_in_a_letter(line, lines, words_began):
            line.reason = _LETTER
        elif phrases.is_method(line.text) or (
            phrases.is_sentence(line.text) and not is_a_list(line.text)
        ):
            line.reason = SENTENCE
        elif _is_heading(
            line,
            after,
            mostly_marked=mostly_marked,
            mostly_lower=mostly_lower,
            words_began=words_began,
        ):
            line.reason = HEADING
        elif not words_began and line.bare and _is_unlike(line, after):
            line.line = line.line._replace(note=_MAYBE_TITLE)
        words_began = words_began or not (line.reason or line.text.endswith(":"))


def _is_in_a_letter(line: ParsedLine, lines: list[ParsedLine], words_began: bool) -> bool:
    """Whether a greeting opens or closes a letter. In a list, "hello," may be an entry."""
    at_an_end = not words_began or any(line is last for last in lines[-3:])
    plain = (each.text[:1].islower() and each.text[-1] != "," for each in lines[:_LETTER_LINES])
    return at_an_end and is_capitalized(line.text) and any(plain)


def _is_title_with_a_mark(
    line: ParsedLine, after: list[ParsedLine], *, glossary: bool, words_began: bool
) -> bool:
    """Such as "Name: Sam" and "Week 3 - Pond life"."""
    head, mark, rest = line.items[0]
    if phrases.is_detail(head):
        if not glossary or phrases.has_number(rest):
            return True
        # In a glossary, "Name: nom" is a word like the next one.
        below = after[0] if after and after[0].line.number == line.line.number + 1 else None
        return not words_began and not (below and below.items[0].mark == mark and not below.marked)
    if not words_began and after and is_capitalized(head):
        explained = glossary and after[0].items[0].rest
        if is_title(rest) and not (explained or is_a_list(rest) or phrases.is_label(head)):
            return True
        if phrases.names_a_list(head) and glossary and after[0].items[0].mark not in (mark, ""):
            return True
    if not is_title(head) and not (phrases.is_label(head) and is_title(rest)):
        return False
    if is_title(rest) and not is_a_list(rest):
        return True
    if len(parts_of(rest)) > 1 or not after:
        return False
    following = after[0].items[0]
    if following.rest and rest.islower():
        # "Week 1: otter" above "Week 2: heron" has a word. Above a glossary it names the topic.
        return (
            glossary
            and not words_began
            and phrases.has_number(head)
            and not is_title(following.head)
        )
    if len(rest.split()) > LONGEST_PHRASE:
        return is_wordy(rest) or is_capitalized(rest)
    return phrases.has_number(head) or (is_capitalized(rest) and not is_capitalized(after[0].text))


def _is_heading(
    line: ParsedLine,
    after: list[ParsedLine],
    *,
    mostly_marked: bool,
    mostly_lower: bool,
    words_began: bool,
) -> bool:
    text = phrases.without_asides(line.text)
    parts = [part for item in line.items for part in parts_of(item.head)]
    above_items = mostly_marked and bool(after) and after[0].marked
    if "__" in line.line.text and not words_began and all(map(phrases.is_detail, parts)):
        return True
    if len(parts) > 1:
        mostly_long = sum(is_title(part) or is_wordy(part) for part in parts) * 2 > len(parts)
        if not any(map(is_title, parts)):
            if not words_began and any(len(part.split()) >= LONGEST_PHRASE for part in parts):
                return above_items
            return (mostly_long or not words_began) and is_capitalized(text) and above_items
        named = all(is_capitalized(part) or not part[0].isalpha() for part in parts)
        # As in "Pond life, week 3".
        opens = bool(after) and not words_began and all(" " in part for part in parts[1:])
        return mostly_long or (named and mostly_lower) or opens or (above_items and not words_began)
    if is_title(text):
        return True
    if not after:
        return False
    several = " " in text
    if mostly_marked and any(each.marked for each in after):
        if several and not words_began:
            return True
        if above_items and is_capitalized(text) and (several or len(after) > 1):
            return True
    stands_out = is_capitalized(text) and mostly_lower
    if phrases.names_a_list(line.text) and (
        stands_out or (not words_began and is_capitalized(text))
    ):
        return stands_out or text.lower() != "spelling"
    if several and phrases.has_title_word(text) and is_capitalized(text):
        opens = not words_began and phrases.opens_a_list(text)
        if stands_out or opens:
            return True
    if line.line.text.strip().startswith("**") and not after[0].line.text.startswith("**"):
        return len(after) > 1
    return not words_began and _is_opening_title(line, after, stands_out=stands_out)


def _is_opening_title(line: ParsedLine, after: list[ParsedLine], *, stands_out: bool) -> bool:
    """Signs that are too weak to count once the list's words have begun."""
    text = phrases.without_asides(line.text)
    several = " " in text
    # The school's name above the week's title, or a kind of word such as "Homophones".
    if is_capitalized(text) and several and is_title(after[0].text):
        return True
    if stands_out and phrases.opens_a_list(text) and text.endswith("s"):
        return True
    if _heads_a_row(text, after[0]):
        return True
    if after[0].line.number > line.line.number + 1 and _is_a_block(after):
        return is_capitalized(text) and (several or _is_unlike(line, after))
    # "Great Britain" may well be the first word, so it only gets a note.
    name = text.istitle() and not any(each.items[0].rest for each in after)
    return several and not name and len(after) > 1 and _is_unlike(line, after, strictly=True)


def _heads_a_row(text: str, below: ParsedLine) -> bool:
    is_row = is_a_list(below.text) and not below.items[0].mark
    fewest_words = 2 if below.text.islower() else LONGEST_PHRASE
    return is_row and is_capitalized(text) and len(text.split()) >= fewest_words


def _is_a_block(lines: list[ParsedLine]) -> bool:
    """Whether the lines stand together, with no empty line after the first."""
    if len(lines) == 1:
        return not lines[0].bare
    return lines[1].line.number <= lines[0].line.number + 1


def _is_unlike(line: ParsedLine, after: list[ParsedLine], *, strictly: bool = False) -> bool:
    """Whether it has a capital or no meaning, where the next lines are the other way."""
    if len(after) < 2 and all(each.bare for each in after):
        return False
    explained = line.line.clue or line.text.endswith(")")
    if all(each.items[0].rest or each.line.clue for each in after) and not explained:
        return is_capitalized(line.text)
    if strictly and any(each.bare and " " in each.text for each in after):
        return False
    return is_capitalized(line.text) and all(each.text[:1].islower() for each in after)
