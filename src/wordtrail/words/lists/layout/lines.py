"""The parts of one line: its numbers and bullets, and each item with what is said about it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from wordtrail.words.lists.layout.entry import Line
from wordtrail.words.lists.layout.phrases import (
    ASIDE,
    PART_OF_SPEECH,
    is_part_of_speech,
    is_sentence,
    is_title,
    is_wordy,
)

_DASHES = "-\u2013\u2014"
_BULLETS = (
    "\u2022\u2023\u2043\u25a0-\u25ff\u2605\u2606\u2610-\u2612\u2713\u2714\u27a2\u27a4\uf000-\uf0ff"
)
_DOUBLE_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb'
_SINGLE_QUOTES = "'\u2018\u2019"

# A comment starts an entry or follows a space, so `C#` is reported and not read as `C`.
_COMMENT = re.compile(r"""(?<![^\s,;"'])#(?!\d{1,3}[.):]? ).*""")
_LINK = re.compile(r"!?\[([^\[\]]*+)\]\([^()\s]*+\)")
_BOLD_START = re.compile(r"^\*\*([^*:]++)\*\* (?=[^\W\d_]++ [^*]*+$)")
# Emphasis, stars that mark a hard word, lines to write on, and tags in Markdown tables.
_DECORATION = re.compile(
    r"[*`\u2020]++|_{2,}+|(?<![^\W_])_|_(?![^\W_])|</?[biu]>|\.{3,}+|\u2026"
    # Little pictures.
    "|[\u2600-\u2604\u2614\u26a1\u26c4\u2744\u2b50\ufe0f\U0001f300-\U0001faff]"
)
_MARKER = re.compile(
    rf"""\s*+(?:(?:
        [{_DASHES}+>\u00b7{_BULLETS}]++ | \*(?=\s) | \[[ xX]?\] | o(?=\t)
        | "?[(\#]?\d{{1,4}}+(?:[.)](?!\d)|:(?!\d)|\s*+[{_DASHES}](?!\d)|(?=[\s,;"]|$))
        | \(?(?:[a-zA-Z]|[ivx]{{2,4}}|[IVX]{{2,4}})[.)](?=\s)
    )\s*+)++""",
    re.VERBOSE,
)
_LATER_MARKER = re.compile(
    rf"(?<![^\s,;\"])\(?\d{{1,3}}[.)](?=\s*+[^\W\d_])|[|{_BULLETS}]| \u00b7 "
)
# As in "1 toad 2 newt 3 reed", copied from a table.
_BARE_NUMBERS = re.compile(r"(?:\s*+\d{1,3}+ ++[^\W\d_]++){3,}+\s*+")
_SPACES = re.compile(r"\s{2,}+|\t")
# Wide spaces that only line up a meaning, or that follow a stop.
_PADDING = re.compile(rf"\t(?=[{_DASHES}=:][ \t]|\()|(?<=[:=])\t|(?<=[ \t][{_DASHES}])\t")
_MEANING = re.compile(
    rf"(?<!\d):|:(?!\d)| (?:[{_DASHES}]|--|->|=>)(?: |$)|(?<=[^\W\d_])- |--|[=\u2014\u2192]"
    r"|(?<=[^\W\d_])\u2013 ?"
)
_GRAMMAR = re.compile(
    rf" ?[(\[]{PART_OF_SPEECH}[)\]](?= |$|[:,;])|,? (?:n|v|adj|adv|prep)\.(?= .|$)", re.IGNORECASE
)
_PRONUNCIATION = re.compile(r" /[^/\s][^/]*+/(?= |$)")
_SEPARATOR = re.compile("[,;\u060c\u3001\uff0c]")
_DASHED_ROW = re.compile(rf"[^\W\d_]++(?: [{_DASHES}] [^\W\d_]++){{2,}}+")
# As in "hop + ing = hopping".
_WORD_SUM = re.compile(r"([^\W\d_]++(?: ?\+ ?-?[^\W\d_]++)++) ?(?:=|->|\u2192) ?([^\W\d_]++)")
# As a dictionary writes "alto, -a".
_FEMININE = re.compile(r"(?<=[^\W\d_]{2}[oO]), -(?=[aA]\b)")
_SIMPLE = re.compile(r"(?:[^\W\d_]++(?:[,;\t] ?)?+)++")


class Item(NamedTuple):
    """`rest` is the meaning of `head`, or else the words that `head` is a label for."""

    head: str
    # What parts the two: ":", "-" for any dash, or "(" where `rest` can only be a meaning.
    mark: str = ""
    rest: str = ""


@dataclass(slots=True)
class ParsedLine:
    line: Line
    # Without its number, bullet and emphasis.
    text: str
    # Whether it had a number or a bullet, or is a cell in a column of words.
    marked: bool
    items: list[Item]
    # Whether it is one word or phrase, with nothing said about it.
    bare: bool
    # Why it was set aside.
    reason: str = ""

    @classmethod
    def of(cls, line: Line) -> "ParsedLine":
        text, marked = without_marker(line.text)
        items = items_of(text)
        bare = len(items) == 1 and not items[0].mark and len(parts_of(text)) == 1
        return cls(line, text, marked or line.style in ("item", "cell"), items, bare)


def without_marker(line: str) -> tuple[str, bool]:
    """The line without its comment, number, bullet or emphasis, and whether it was an item."""
    if line.isalpha():
        return line, False
    if line.lstrip().startswith("#") and not _MARKER.match(line):
        return "", False
    line = _LINK.sub(r"\1", _COMMENT.sub("", line))
    if _BARE_NUMBERS.fullmatch(line):
        line = re.sub(r"\d++", r"\g<0>.", line)
    marker = _MARKER.match(line)
    line = line[marker.end() :] if marker else line.strip()
    # One star in a title is text, as in "Words marked * are hard". Other stars are bullets.
    line = line.replace(" * ", " " if line.count(" * ") == 1 and is_title(line) else "\t")
    bare = _DECORATION.sub("", _BOLD_START.sub(r"\1: ", line)).strip()
    # As in "**1.** otter".
    if not marker and bare != line and (marker := _MARKER.match(bare)):
        bare = bare[marker.end() :]
    return bare, bool(marker)


def items_of(line: str) -> list[Item]:
    if _SIMPLE.fullmatch(line):
        return [Item(line)]
    # From here on, a tab stands for any wide space.
    line = _PADDING.sub(" ", _SPACES.sub("\t", line)).replace("\u00a0", " ").replace("\u202f", " ")
    items: list[Item] = []
    for section in _LATER_MARKER.split(line):
        found: list[Item] = []
        for chunk in filter(None, (chunk.strip() for chunk in section.split("\t"))):
            if found and (joined := _continued(found[-1], chunk)):
                found[-1] = joined
            else:
                found += _items(chunk)
        items += found
    return items


def _continued(item: Item, chunk: str) -> Item | None:
    """The item with the chunk added, if the chunk is its meaning or the rest of its meaning."""
    if is_part_of_speech(chunk) and not item.mark and (len(chunk) < 4 or "." in chunk):
        return Item(item.head, "(")
    if item.mark == "(" and not item.rest and not _GRAMMAR.search(chunk):
        return item._replace(rest=chunk)
    if not is_wordy(chunk) or _MEANING.search(chunk) or chunk.endswith(")"):
        return None
    if item.mark:
        return item._replace(rest=f"{item.rest} {chunk}".strip())
    return None if is_wordy(item.head) or len(chunk.split()) < 3 else Item(item.head, "(", chunk)


def _items(chunk: str) -> list[Item]:
    if added := _WORD_SUM.fullmatch(chunk):
        return [Item(added[2], "(", added[1])]
    chunk = _FEMININE.sub("/", chunk)
    said = _PRONUNCIATION.search(chunk)
    chunk = _PRONUNCIATION.sub("", chunk)
    hidden = _hide_brackets(chunk)
    meaning, grammar = _MEANING.search(hidden), _GRAMMAR.search(chunk)
    if grammar and grammar.start() and (not meaning or grammar.start() < meaning.start()):
        rest = chunk[grammar.end() :].lstrip(f" :={_DASHES}")
        # Otherwise this is one of a row, as in "wade (v.), reed (n.)".
        if not _SEPARATOR.match(rest) and not _SEPARATOR.search(hidden[: grammar.start()]):
            return [Item(chunk[: grammar.start()], "(", rest)]
    if not meaning:
        if said and is_wordy(explained := chunk[said.start() :].strip()):
            return [Item(chunk[: said.start()], "(", explained)]
        word, _, example = chunk.partition(" ")
        if word.isalpha() and word.islower() and is_sentence(example):
            return [Item(word, "(", example)]
        return [Item(chunk)]
    # As in "go - went - gone".
    if _DASHED_ROW.fullmatch(chunk) and not any(map(is_part_of_speech, chunk.split())):
        return [Item(word) for word in chunk.split()[::2]]
    pieces = _split(chunk)
    # As in "la rana: frog; el pato: duck".
    if len(pieces) > 1 and all(len(_MEANING.findall(piece)) == 1 for piece in pieces):
        return [item for piece in pieces for item in _items(piece.strip())]
    mark = ":" if ":" in meaning[0] else "-"
    return [Item(chunk[: meaning.start()].strip(), mark, chunk[meaning.end() :].strip())]


def parts_of(text: str) -> list[str]:
    """The text between commas, semicolons and tabs, without its quotes."""
    return [
        part for piece in _split(text) for cell in piece.split("\t") if (part := unquoted(cell))
    ]


def unquoted(text: str) -> str:
    text = text.strip().strip(_DOUBLE_QUOTES).strip()
    # A lone single quote is an apostrophe, as in 'tis.
    if len(text) > 1 and text[0] in _SINGLE_QUOTES and text[-1] in _SINGLE_QUOTES:
        return text[1:-1].strip()
    return text


def _split(text: str) -> list[str]:
    if "(" not in text and "[" not in text:
        return _SEPARATOR.split(text)
    cuts = [-1, *(found.start() for found in _SEPARATOR.finditer(_hide_brackets(text))), len(text)]
    return [text[cuts[n] + 1 : cuts[n + 1]] for n in range(len(cuts) - 1)]


def _hide_brackets(text: str) -> str:
    return ASIDE.sub(lambda found: "(" * len(found[0]), text)
