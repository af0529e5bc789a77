"""Whether some rows are a table, and which of them has its headings."""

from collections.abc import Sequence

from wordtrail.words.lists.layout.column_names import (
    KNOWN,
    LANGUAGES,
    MAYBE_WORDS,
    MEANINGS,
    WORDS,
    plain_heading,
)
from wordtrail.words.lists.layout.columns import (
    MOST_COLUMNS,
    NO_LETTERS,
    NUMBERED,
    Table,
    is_meaning,
    is_no_word,
    is_title_cell,
    table_of,
)
from wordtrail.words.lists.layout.lines import items_of, without_marker
from wordtrail.words.lists.layout.phrases import (
    is_capitalized,
    is_part_of_speech,
    is_title,
    is_wordy,
)
from wordtrail.words.lists.rows import Row

# Room for a title above the headings.
_ROWS_ABOVE = 6
# A table is judged by its first rows.
SAMPLE_ROWS = 200


def heads_a_list(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell]
    return (
        len(cells) == 1 and cells[0][0].isalpha() and plain_heading(cells[0], asides=True) in WORDS
    )


def is_only_headings(row: Row) -> bool:
    """With no row under it, "answer, sentence" is a list of two words."""
    if len(row.cells) > MOST_COLUMNS:
        return False
    names = {plain_heading(cell) for cell in row.cells}
    plain = not _is_typed(row) and not names.isdisjoint(WORDS)
    return _are_known_headings(row) and (plain or not names.isdisjoint(MEANINGS))


def find_table(rows: Sequence[Row], *, guess: bool) -> Table | None:
    """Without `guess`, only what is surely a row of headings is taken for one."""
    wide = [row for row in rows if row.filled > 1]
    if not wide or max(len(row.cells) for row in wide) > MOST_COLUMNS:
        return None
    for at, row in enumerate(rows[:-1][: _ROWS_ABOVE + 1]):
        if row.filled < 2:
            continue
        under = rows[at + 1 :]
        if row.style == "heading" or _are_known_headings(row) or _heads_meanings(row, under):
            return table_of(row, under)
        # Under a row of plain words, "week,word" is two more.
        if all(cell.isalpha() for cell in row.cells if cell):
            break
    body = [row for row in wide if not all(map(is_title_cell, filter(None, row.cells)))]
    if guess and _stands_out(wide[0], rows[rows.index(wide[0]) + 1 :]):
        return table_of(wide[0], rows[rows.index(wide[0]) + 1 :])
    if len(body) * 2 < len(rows) - 2 or not body or not _lines_up(body):
        return None
    table = table_of(None, body)
    # Words parted by ", " are a table only if one column stands out as that of the words.
    typed = len(body) < 2 or any(_is_typed(row) for row in body)
    return None if table.column is None and typed else table


def _are_known_headings(row: Row) -> bool:
    names = [plain_heading(cell) for cell in row.cells if cell]
    known = sum(name in KNOWN for name in names)
    # A list typed with ", " may hold some of these words by chance.
    enough = len(names) if _is_typed(row) else len(names) // 2 + 1
    languages = sum(name in LANGUAGES for name in names)
    has_words = not (WORDS | MAYBE_WORDS).isdisjoint(names) or languages == 2
    return len(names) > 1 and known >= enough and has_words


def _heads_meanings(row: Row, under: Sequence[Row]) -> bool:
    """Whether it is a row such as "Animal,Definition", with meanings under it."""
    if any(map(is_wordy, row.cells)) or (WORDS | MEANINGS).isdisjoint(
        map(plain_heading, row.cells)
    ):
        return False
    explained = sum(any(map(is_meaning, below.cells)) for below in under)
    return is_capitalized(row.text.lstrip('"|, ;\t')) and explained * 2 > len(under)


def _has_sentence(row: Row) -> bool:
    return any(is_wordy(cell) and cell.endswith(".") for cell in row.cells)


def _stands_out(top: Row, body: Sequence[Row]) -> bool:
    """Whether the first row is unlike those under it, as headings are."""
    cells = [cell for cell in top.cells if cell]
    if _is_typed(top):
        return False
    if not body or sum(len(row.cells) > 1 for row in body) * 2 < len(body):
        return False
    if all(map(is_title, cells)) and not (NUMBERED.match(cells[0]) and _is_numbered(body[0])):
        return len({len(row.cells) for row in body} - {len(top.cells)}) < 2
    # Empty columns, for the pupils to write in.
    if plain_heading(cells[0]) in WORDS and all(row.filled == 1 < len(row.cells) for row in body):
        return True
    if len(body) < 2 or not all(is_capitalized(cell) for cell in cells):
        return False
    for at, heading in enumerate(top.cells):
        under = [cell for row in body if (cell := row.cell(at))]
        if heading and len(under) > 1 and not _has_sentence(top):
            if all(cell.islower() for cell in under):
                return True
            if not is_no_word(heading) and all(map(NO_LETTERS.fullmatch, under)):
                return True
    return False


def _lines_up(rows: Sequence[Row]) -> bool:
    """Whether the rows' commas part cells, which those of "wade - to walk, slowly" do not."""
    for row in rows:
        start, marked = without_marker(next(filter(None, row.cells)))
        if any(item.mark for item in items_of(start)) or start.count("(") != start.count(")"):
            return False
        typed = _is_typed(row)
        if typed and (len(start.split()) > 3 or is_title(start) or (marked and not start)):
            return False
    # One row of a list may well have a long phrase in it.
    cells = rows[0].cells
    explained = len(cells) in (3, 4) and is_part_of_speech(cells[1]) and len(cells[2].split()) > 2
    return len(rows) > 1 or explained or _has_sentence(rows[0])


def _is_numbered(row: Row) -> bool:
    return any(map(NUMBERED.match, row.cells))


def _is_typed(row: Row) -> bool:
    """A person puts a space after a comma, and a spreadsheet does not."""
    return row.text.lstrip(' "').removeprefix(row.cells[0]).lstrip(' "').startswith((", ", "; "))
