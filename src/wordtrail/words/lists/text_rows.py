"""The rows of plain text, CSV, TSV and Markdown."""

import csv
import re
from collections.abc import Iterator

from wordtrail.words.lists.rows import Row, Style

# Byte-order marks of joined files, soft hyphens, zero-width spaces, marks of direction, and the
# end mark of DOS.
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a]")
_EXTRA_RETURNS = re.compile("(?<!\r)\r{2,}+\n")
# Excel's way to name the delimiter.
_DECLARED = re.compile(r'"?sep=([,;|\t])"?')
_FRONT_MATTER = re.compile(r"---\r?\n(?=(?:title|layout|date):)(?:\w++:.*+\n)++---\r?\n")
_QUOTED = re.compile(r'"[^"]*+"')
_FENCE = re.compile(r"\s*+```\w*+\s*+")
_UNDERLINE = re.compile(r"\s*+(?:={3,}+|-{3,}+)\s*+")
_UNDER_HEADINGS = re.compile(r"(?=[^|]*+\|)[\s|:]*+-[\s|:-]*+")
_SAMPLE_LINES = 200
# An open quote must not swallow every row after it.
_LINES_IN_A_CELL = 50


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def text_rows(text: str) -> Iterator[Row]:
    text = _EXTRA_RETURNS.sub("\n", visible(text))
    lines = text.splitlines()
    if front := _FRONT_MATTER.match(text):
        lines[: front[0].count("\n")] = [""] * front[0].count("\n")
    declared = _DECLARED.fullmatch(lines[0]) if lines else None
    usual = declared[1] if declared else _usual_delimiter(lines[:_SAMPLE_LINES])
    at, part, in_table = 1 if declared else 0, 0, False
    lines.append("")
    while at < len(lines) - 1:
        line, below = lines[at], lines[at + 1]
        at += 1
        # Two short cuts, for most lines of a long file.
        if line.isalpha() and not in_table and (not below or below.isalpha()):
            yield Row(at, line, (line,), "plain", part)
            continue
        if not in_table and '"' not in line and line[:1].isalpha() and below[:1].isalpha():
            cells = tuple(map(str.strip, line.split(_delimiter(line, usual))))
            yield Row(at, line, cells, "plain", part)
            continue
        heads_table = "|" in line and bool(_UNDER_HEADINGS.fullmatch(below))
        if heads_table or (in_table and "|" not in line):
            part, in_table = part + 1, heads_table
        if _FENCE.fullmatch(line) or _UNDERLINE.fullmatch(line) or _UNDER_HEADINGS.fullmatch(line):
            continue
        cells, taken = _cells(lines, at - 1, "|" if in_table else _delimiter(line, usual))
        if any(cells):
            # Dashes under the last word of a group only end the group.
            underlined = (at == 1 or not lines[at - 2].strip()) and _UNDERLINE.fullmatch(below)
            style: Style = "heading" if heads_table or underlined else "plain"
            yield Row(at, "\n".join(lines[at - 1 : at - 1 + taken]), cells, style, part)
        at += taken - 1


def _usual_delimiter(lines: list[str]) -> str:
    bare = [_QUOTED.sub("", line) for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in "\t|;,"}
    # The cells of a table with another delimiter may well have commas.
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if count >= most * 0.75)


def _delimiter(line: str, usual: str) -> str:
    bare = _QUOTED.sub("", line) if '"' in line else line
    if "\t" in bare.strip() and bare.count("\t") >= bare.count(usual):
        return "\t"
    return "|" if "|" in bare and usual not in bare else usual


def _cells(lines: list[str], at: int, delimiter: str) -> tuple[tuple[str, ...], int]:
    """The cells of the row that starts here, and how many lines it takes."""
    line = lines[at]
    if delimiter == "|":
        cells, taken = line.strip().removeprefix("|").removesuffix("|").split("|"), 1
    elif '"' not in line:
        cells, taken = line.split(delimiter), 1
    else:
        ahead = (f"{text}\n" for text in lines[at : at + _LINES_IN_A_CELL])
        reader = csv.reader(ahead, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            cells, taken = line.split(delimiter), 1
    return tuple(map(str.strip, cells)), taken
