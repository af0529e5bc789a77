"""A list that is one column of a spreadsheet, under a row of headings."""

import csv
from typing import NamedTuple

# These head a list even alone. TERM or ANSWER alone is more likely its first word.
_SURE_HEADINGS = {"word", "words", "vocabulary", "spelling word", "spelling words"}
_WORD_HEADINGS = _SURE_HEADINGS | {"term", "terms", "answer", "answers"}
_OTHER_HEADINGS = "# no no. number definition meaning clue hint example sentence translation notes"
_HEADINGS = _WORD_HEADINGS | set(_OTHER_HEADINGS.split())
# Room for a title above the headings.
_LINES_ABOVE = 3

# Some text, after the number of its line, from 1.
Line = tuple[int, str]


class Column(NamedTuple):
    cells: list[Line]
    headings: list[Line]
    # Rows with nothing in the column.
    gaps: list[Line]


def word_column(lines: list[str]) -> Column | None:
    filled = [(n, line) for n, line in enumerate(lines, start=1) if line.strip(" ,;\t")]
    if len(filled) > 1 and filled[0][1].strip(' ,;\t"').lower() in _SURE_HEADINGS:
        return Column(filled[1:], filled[:1], [])
    for above, (number, line) in enumerate(filled[:-1][: _LINES_ABOVE + 1]):
        delimiter = max(",;\t", key=line.count)
        if (column := _word_heading(line, delimiter)) is None:
            continue
        reader = csv.reader(
            [f"{text}\n" for text in lines[number:]], delimiter=delimiter, strict=True
        )
        try:
            rows = [(number + reader.line_num, row) for row in reader if "".join(row).strip()]
        except csv.Error:
            # An open quote would swallow every row after it.
            return None
        cells = {n: row[column] for n, row in rows if len(row) > column and row[column].strip()}
        gaps = [(n, lines[n - 1]) for n, _ in rows if n not in cells]
        return Column(list(cells.items()), filled[: above + 1], gaps)
    return None


def _word_heading(line: str, delimiter: str) -> int | None:
    """Which cell heads the words, if this line is a row of headings."""
    names = [cell.strip(' "').lower() for cell in line.split(delimiter)]
    given = [name for name in names if name]
    known = sum(name in _HEADINGS for name in given)
    # A list typed with ", " may hold some of these words by chance. A spreadsheet adds no spaces.
    enough = len(given) if f"{delimiter} " in line else len(given) // 2 + 1
    if len(given) < 2 or known < enough:
        return None
    return next((at for at, name in enumerate(names) if name in _WORD_HEADINGS), None)
