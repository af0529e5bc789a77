"""Whether some rows are a table, and which of its columns hold the words and the clues."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import ColumnError
from wordtrail.words.lists.lines import items_of, without_marker
from wordtrail.words.lists.rows import Row
from wordtrail.words.lists.titles import (
    has_article,
    is_capitalized,
    is_part_of_speech,
    is_title,
    is_wordy,
    plain_words,
)


def _set(names: str) -> frozenset[str]:
    return frozenset(names.split(", "))


# These head a list even alone. TERM or ANSWER alone is more likely its first word.
_SURE = _set(
    "word, words, vocabulary, vocab, spellings, spelling word, spelling words, vocabulary word, "
    "vocab word, key word, key words, keyword, keywords, headword, word phrase, word or phrase, "
    "palabra, palabras, vocabulario, mots, vocabulaire, vokabel, vokabeln, woorden, слово"
)
_LIKELY = _set(
    "term, terms, key term, answer, answers, spelling, phrase, front, mot, wort, woord, parola"
)
_LANGUAGES = _set(
    "english, spanish, french, german, italian, portuguese, latin, russian, welsh, "
    "espanol, ingles, francais, anglais, deutsch, englisch, italiano, en, es, fr, de, "
    "dutch, nederlands, engels, русский, английский"
)
_MEANINGS = _set(
    "definition, definitions, meaning, meanings, clue, clues, hint, translation, description, "
    "definicion, significado, traduccion, traduction, bedeutung, ubersetzung, перевод, значение, "
    "pista, indice, hinweis, erklarung, betekenis, vertaling, omschrijving, подсказка, определение"
)
_EXAMPLES = _set("example, examples, sentence, example sentence, question, back, ejemplo, exemple")
_OTHERS = _set(
    "no, nr, num, id, number, notes, note, part of speech, pos, word class, type, level, week, "
    "unit, category, topic, gender, pronunciation, syllables, synonym, synonyms, antonym, "
    "frequency, count, picture, look, say, cover, write, check"
)
_KNOWN = _SURE | _LIKELY | _LANGUAGES | _MEANINGS | _EXAMPLES | _OTHERS | {"#"}
# Room for a title above the headings.
_ROWS_ABOVE = 6
# A table is judged by its first rows, and no list has more columns than this.
SAMPLE_ROWS = 200
_MOST_COLUMNS = 64
_NUMBERED = re.compile(r"\(?\d{1,3}[.)](?!\d)")
_NO_LETTERS = re.compile(r"[\W\d_]+")


class Table(NamedTuple):
    # The row of headings.
    top: Row | None
    # A heading for each column, or else its number.
    columns: list[str]
    # None if the words are in every column.
    column: int | None
    clue: int | None = None
    note: str = ""

    def word_columns(self) -> list[int]:
        """A long list may go on beside itself, under the same heading."""
        assert self.column is not None
        chosen = self.columns[self.column]
        repeated = _name(chosen) in _KNOWN
        same = [at for at, name in enumerate(self.columns) if name == chosen]
        return same if repeated else [self.column]

    def choosing(self, column: int) -> "Table":
        """Choosing the clues turns the list around."""
        clue = self.column if column == self.clue else self.clue
        if self.note:
            clue = 1 - column
        return self._replace(column=column, clue=clue, note="")

    def index_of(self, column: int | str) -> int:
        names = [name.casefold() for name in self.columns]
        wanted = str(column).strip().casefold()
        if isinstance(column, str) and wanted in names:
            return names.index(wanted)
        if wanted in (numbers := [str(at) for at in range(len(names))]):
            return numbers.index(wanted)
        listed = ", ".join(f'"{name}"' for name in self.columns)
        raise ColumnError(f"There is no such column. Give a number from 0, or one of {listed}.")


def heads_a_list(row: Row) -> bool:
    cells = [cell for cell in row.cells if cell]
    return len(cells) == 1 and cells[0][0].isalpha() and _name(cells[0], asides=True) in _SURE


def is_only_headings(row: Row) -> bool:
    """With no row under it, "answer, sentence" is a list of two words."""
    if len(row.cells) > _MOST_COLUMNS:
        return False
    names = {_name(cell) for cell in row.cells}
    plain = not _is_typed(row) and not names.isdisjoint(_SURE)
    return _are_known_headings(row) and (plain or not names.isdisjoint(_MEANINGS))


def find_table(rows: Sequence[Row], *, guess: bool) -> Table | None:
    """Without `guess`, only what is surely a row of headings is taken for one."""
    wide = [row for row in rows if _filled(row) > 1]
    if not wide or max(len(row.cells) for row in wide) > _MOST_COLUMNS:
        return None
    for at, row in enumerate(rows[:-1][: _ROWS_ABOVE + 1]):
        if _filled(row) < 2:
            continue
        under = rows[at + 1 :]
        if row.style == "heading" or _are_known_headings(row) or _heads_meanings(row, under):
            return _table(row, under)
        # Under a row of plain words, "week,word" is two more.
        if all(cell.isalpha() for cell in row.cells if cell):
            break
    body = [row for row in wide if not all(map(_is_title, filter(None, row.cells)))]
    if guess and _stands_out(wide[0], rows[rows.index(wide[0]) + 1 :]):
        return _table(wide[0], rows[rows.index(wide[0]) + 1 :])
    if len(body) * 2 < len(rows) - 2 or not body or not _lines_up(body):
        return None
    table = _table(None, body)
    # Words parted by ", " are a table only if something shows it.
    typed = len(body) < 2 or any(_is_typed(row) for row in body)
    return None if table.column is None and typed else table


def _table(top: Row | None, body: Sequence[Row]) -> Table:
    width = max(len(row.cells) for row in (*body, *([top] if top else ())))
    headings = [_heading(_cell(top, at)) if top else "" for at in range(min(width, _MOST_COLUMNS))]
    columns = [[cell for row in body if (cell := _cell(row, at))] for at in range(len(headings))]
    while len(headings) > 1 and not headings[-1] and not columns[len(headings) - 1]:
        headings.pop()
    names = list(map(_name, headings))
    shown = [heading or f"Column {at + 1}" for at, heading in enumerate(headings)]

    def first(known: frozenset[str], but: int | None = None) -> int | None:
        return next((at for at, name in enumerate(names) if name in known and at != but), None)

    def mostly(test: Callable[[str], object], at: int) -> bool:
        # One cell in an otherwise empty column shows nothing.
        most = len(columns[at]) if top else len(body)
        return sum(bool(test(cell)) for cell in columns[at]) * 2 > most

    texts = [at for at in range(len(names)) if columns[at] and not mostly(_is_no_word, at)]
    grammar = [at for at in texts if mostly(is_part_of_speech, at)]
    wordy = [at for at in texts if mostly(_is_meaning, at)]
    short = [
        at
        for at in texts
        if at not in grammar + wordy and names[at] not in _MEANINGS | _EXAMPLES | _OTHERS
    ]
    named = (first(known) for known in (_SURE, _LIKELY, _LANGUAGES))
    column = next((at for at in named if at is not None), None)
    if column is None:
        explained = wordy or (grammar and len(body) > 2) or first(_MEANINGS) is not None
        nouns = [at for at in short if mostly(has_article, at)]
        if short and (explained or len(nouns) == 1):
            column = (nouns or short)[0]
        elif len(short) == 1 and top:
            column = short[0]
        else:
            paired = (
                not top and short == [0, 1] and len(names) == 2 and not mostly(_NUMBERED.match, 1)
            )
            note = because(
                "both_columns",
                "Both columns were read as words. Choose one if the other has their meanings.",
            )
            return Table(top, shown, None, note=note if paired else "")
    clues = [first(_MEANINGS, column), first(_LANGUAGES, column), first(_EXAMPLES, column)]
    clues += [at for at in wordy if at != column]
    clues += [] if top and names[column] in _KNOWN else [at for at in short if at != column]
    return Table(top, shown, column, next((at for at in clues if at is not None), None))


def _are_known_headings(row: Row) -> bool:
    names = [_name(cell) for cell in row.cells if cell]
    known = sum(name in _KNOWN for name in names)
    # A list typed with ", " may hold some of these words by chance.
    enough = len(names) if _is_typed(row) else len(names) // 2 + 1
    languages = sum(name in _LANGUAGES for name in names)
    has_words = not (_SURE | _LIKELY).isdisjoint(names) or languages == 2
    return len(names) > 1 and known >= enough and has_words


def _heads_meanings(row: Row, under: Sequence[Row]) -> bool:
    """As "Animal,Definition" and "Word,What it does" do, if meanings follow."""
    if any(map(is_wordy, row.cells)) or (_SURE | _MEANINGS).isdisjoint(map(_name, row.cells)):
        return False
    explained = sum(any(map(_is_meaning, below.cells)) for below in under)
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
    if all(map(is_title, cells)) and not (_NUMBERED.match(cells[0]) and _is_numbered(body[0])):
        return len({len(row.cells) for row in body} - {len(top.cells)}) < 2
    # Empty columns, for the pupils to write in.
    if _name(cells[0]) in _SURE and all(_filled(row) == 1 < len(row.cells) for row in body):
        return True
    if len(body) < 2 or not all(is_capitalized(cell) for cell in cells):
        return False
    for at, heading in enumerate(top.cells):
        under = [cell for row in body if (cell := _cell(row, at))]
        if heading and len(under) > 1 and not _has_sentence(top):
            if all(cell.islower() for cell in under):
                return True
            if not _is_no_word(heading) and all(map(_NO_LETTERS.fullmatch, under)):
                return True
    return False


def _lines_up(rows: Sequence[Row]) -> bool:
    """The commas of "wade - to walk, slowly" part no cells."""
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


def _is_meaning(cell: str) -> bool:
    return "\n" not in cell and (is_wordy(cell) or len(cell.split()) > 3)


def _is_no_word(cell: str) -> bool:
    return bool(_NO_LETTERS.fullmatch(cell)) or (_is_title(cell) and len(cell.split()) < 4)


def _is_title(cell: str) -> bool:
    """The number of "6. newt" does not make it one, as that of "Week 6" does."""
    return is_title(cell) and not _NUMBERED.match(cell)


def _is_numbered(row: Row) -> bool:
    return any(map(_NUMBERED.match, row.cells))


def _is_typed(row: Row) -> bool:
    """A person puts a space after a comma, and a spreadsheet does not."""
    return row.text.lstrip(' "').removeprefix(row.cells[0]).lstrip(' "').startswith((", ", "; "))


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _cell(row: Row, at: int) -> str:
    return row.cells[at] if at < len(row.cells) else ""


def _heading(cell: str) -> str:
    return " ".join(cell[:100].strip('*_":').split())


def _name(cell: str, *, asides: bool = False) -> str:
    """Without case, accents, or a remark such as "(required)"."""
    if cell == "#":
        return cell
    start = cell[:100] if asides else cell[:100].partition("(")[0]
    return "" if re.search(r"\d", cell) else " ".join(plain_words(start))
