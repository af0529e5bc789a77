"""Rows to pupils' names: a class register, as a school's software or a teacher writes it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordtrail.words.grid.errors import WordFileError
from wordtrail.words.lists.rows import Row


def _headings(names: str) -> frozenset[str]:
    return frozenset(names.replace(" ", "").split(","))


# Headings are compared without accents, case, spaces or the words of `_FILLER`.
_FILLER = re.compile(r"legal|student'?s?|pupil'?s?|child'?s?|learner'?s?|\bof\b|\(s\)|[\W_]")
_PREFERRED = _headings(
    "preferred name, preferred forename, preferred first name, known as, roepnaam"
)
_FIRST = _headings(
    "first, first name, first names, forename, forenames, given name, given names, "
    "prenom, vorname, voornaam"
)
_LAST = _headings(
    "last, last name, surname, family name, preferred surname, apellido, apellidos, "
    "nom de famille, nachname, familienname, achternaam, фамилия"
)
# Beside a column of first or of last names, one of these holds the other part.
_WHOLE = _headings(
    ", name, names, full name, display name, member, player, last first, surname forename, "
    "surname first name, first and last name, nombre, alumno, alumna, nombre completo, "
    "apellidos y nombre, nom, eleve, schuler, naam, leerling, имя, фио, ученик"
)
_TITLE = re.compile(
    r"(?i)\b(?:class|register|roster|roll|year|grade|term|school|teacher|total|page|printed|list|"
    r"group|pupils|students|boys|girls|clase|classe|klasse|klas|класс)\b|^(?:mrs?|ms|miss|dr)\b|:$"
)
_MARKER = re.compile(r"^(?:\(?\d++[.):]?\s++|\(?\d++[.)]|[-*+•·▪◦\u2013]\s++|•)")
_ADDRESS = re.compile(r"\s*+<[^<>@]*+@[^<>]*+>")
_NAME = re.compile(r"[^\W\d_][^\d@:/]*+")


class Register(NamedTuple):
    names: list[str]
    # The line, its text, and why it was left out.
    skipped: list[tuple[int, str, str]]
    # What was guessed, if the register could be read another way.
    note: str | None = None


def read_register(rows: Iterable[Row]) -> Register:
    everything = list(rows)
    head = next((n for n, row in enumerate(everything) if _columns_named(row.cells)), None)
    read = _without_headings(everything) if head is None else _under_headings(everything, head)
    if not read.names:
        raise WordFileError("No names were found. Put each pupil on a line of their own.")
    return read


def _under_headings(rows: list[Row], head: int) -> Register:
    if len(rows[head].cells) == 1:
        below = _without_headings([r for r in rows[head:] if not _columns_named(r.cells)])
        return below._replace(skipped=_as_titles(rows[:head]) + below.skipped)
    read, columns = Register([], _as_titles(rows[:head])), [[0]]
    for row in rows[head:]:
        if named := _columns_named(row.cells):
            columns = named
        else:
            cells = [*row.cells, *[""] * len(rows[head].cells), ""]
            parts = [
                next((cells[n] for n in some if n < len(cells) and cells[n]), "")
                for some in columns
            ]
            _add(read, row, " ".join(parts), may_be_title=sum(map(bool, row.cells)) == 1)
    return read


def _columns_named(cells: Sequence[str]) -> list[list[int]]:
    """For each part of a name, the columns that may hold it, the best first."""
    plain = [
        _FILLER.sub("", _folded(cell)) if _NAME.fullmatch(cell.rstrip(":")) else None
        for cell in cells
    ]
    preferred, first, last, whole = (
        [n for n, heading in enumerate(plain) if heading in headings]
        for headings in (_PREFERRED, _FIRST, _LAST, _WHOLE)
    )
    if not (first or last):
        return [whole[:1] or preferred] if whole or preferred else []
    return [preferred + (first or whole), last or whole]


def _without_headings(rows: list[Row]) -> Register:
    lines = [(row, [cell for cell in map(_bare, row.cells) if cell]) for row in rows]
    body = [(row, cells) for row, cells in lines if not _is_title(row, cells)]
    is_table = len(body) > 1 and any(len(cells) > 1 for _, cells in body)
    by_commas = all(
        ", " in row.text and row.cells == tuple(map(str.strip, row.text.split(",")))
        for row, cells in body
        if len(cells) > 1
    )
    is_list = by_commas and any(
        len(cells) > 2 and all(map(_NAME.fullmatch, cells)) for _, cells in body
    )
    columns = _columns_of_names([row for row, _ in body]) if is_table and not is_list else None
    note = None
    if columns and len(columns) > 1:
        columns = columns[::-1] if by_commas else columns
        note = "Each line was read as " + (
            "a surname, and then a first name."
            if by_commas
            else "a first name, and then a surname."
        )
    read = Register([], [], note)
    for row, cells in lines:
        if _is_title(row, cells):
            read.skipped.extend(_as_titles([row]))
        elif columns and len(cells) > 1:
            _add(read, row, " ".join(_bare(row.cells[n]) for n in columns if n < len(row.cells)))
        else:
            for cell in cells:
                _add(read, row, cell)
    return read


def _columns_of_names(rows: list[Row]) -> list[int]:
    """The first column that holds names, and the next if that holds the rest of them."""
    table = [row.cells for row in rows if len(row.cells) > 1]
    columns = [
        [_bare(cells[n]) for cells in table if n < len(cells)] for n in range(max(map(len, table)))
    ]
    named = [n for n, column in enumerate(columns) if _holds_names(column)]
    if not named:
        return [0]
    first = columns[named[0]]
    is_whole = sum(" " in cell or "," in cell for cell in first) > len(first) * 0.75
    has_rest = named[1:2] == [named[0] + 1] and not (is_whole and len(columns) > 2)
    return named[:2] if has_rest else named[:1]


def _holds_names(cells: list[str]) -> bool:
    """A column of sexes, houses or ticks has few different values, or single letters."""
    names = [cell for cell in cells if _NAME.fullmatch(cell) and len(cell) > 1]
    return len(names) > len(cells) / 2 and len(set(names)) > len(names) / 2


def _is_title(row: Row, cells: list[str]) -> bool:
    is_alone = len(cells) == 1 or not any(map(_could_be_name, cells))
    return is_alone and (
        row.style == "heading"
        or row.text.startswith("#")
        or bool(_TITLE.search(row.text.strip(" ,;\t")))
    )


def _could_be_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and not _TITLE.search(text)


def _add(read: Register, row: Row, text: str, *, may_be_title: bool = False) -> None:
    surname, comma, first = _bare(text).partition(",")
    name = " ".join((f"{first} {surname}" if comma else surname).split())
    if may_be_title and _TITLE.search(row.text):
        read.skipped.extend(_as_titles([row]))
    elif any(map(str.isalpha, name)) and "@" not in name[1:]:
        read.names.append(name)
    else:
        read.skipped.append((row.line, name or row.text.strip(), "It holds no name."))


def _as_titles(rows: Iterable[Row]) -> list[tuple[int, str, str]]:
    return [(row.line, " ".join(filter(None, row.cells)), "It looks like a title.") for row in rows]


def _bare(cell: str) -> str:
    return _ADDRESS.sub("", _MARKER.sub("", cell.strip())).strip()


def _folded(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)
    ).casefold()
