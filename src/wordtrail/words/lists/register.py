"""Rows to pupils' names: a class register, as a school's software or a teacher writes it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import WordFileError
from wordtrail.words.lists.rows import Row


def _headings(names: str) -> frozenset[str]:
    return frozenset(names.replace(" ", "").split(","))


# Headings are compared without accents, case, spaces or the words of `_FILLER`.
_FILLER = re.compile(
    r"legal|(?:student|pupil|child|learner)'?s?|\bof\b|(?:de l'|\b)eleves?\b|del alumno|"
    r"\(s\)|/(?:a|in|innen)\b|[\W_]"
)
# PowerSchool puts the number of a field's table before its name.
_TABLE_NUMBER = re.compile(r"^\[\d++\]")
_PREFERRED = _headings(
    "preferred name, preferred forename, preferred first name, known as, roepnaam, rufname"
)
_FIRST = _headings(
    "first, first name, first names, forename, forenames, given name, given names, "
    "prenom, prenoms, vorname, vornamen, voornaam"
)
_PARTICLE = _headings("tussenvoegsel, tussenvoegsels, voorvoegsel")
_PREFERRED_LAST = _headings("preferred surname, preferred last name, nom d usage")
_LAST = _headings(
    "last, last name, name last, surname, family name, apellido, apellidos, primer apellido, "
    "apellido paterno, apellido 1, nom de famille, nachname, familienname, achternaam, фамилия"
)
_SECOND_LAST = _headings("segundo apellido, apellido materno, apellido 2")
# Beside a column of first or of last names, one of these holds the other part.
_WHOLE = _headings(
    ", name, names, full name, display name, member, player, candidate, last first, "
    "name last first, surname forename, surname first name, first and last name, nombre, nombres, "
    "alumno, alumna, alumnos, nombre completo, apellidos y nombre, nombre y apellidos, nom, "
    "nom prenom, nom et prenom, prenom nom, prenom et nom, schuler, name vorname, naam, leerling, "
    "имя, фио, ученик"
)
_HALVES = _headings("boys, girls")
# A child may be called one of these, so it takes more to make one a heading.
_ALSO_NAMES = _headings("first, last, nom, child, player, schuler")
_OTHER_HEADINGS = _headings(
    "id, no, nr, age, sex, gender, email, class, group, team, house, sexe, classe, klasse"
)
_SEXES = _headings("male, female, boy, girl")
_TITLE = re.compile(
    r"(?i)\b(?:class|register|roster|school|teacher|total|printed|group|pupils|students|boys|girls|"
    r"classe|klasse|класс)\b|^(?:mrs?|ms|miss|dr)\.?\s++\w|:|"
    # These are names too, so they need a number or a season.
    r"\b(?:page|year|grade|term|list|roll|clase|klas)\W++(?:\d|(?:one|two|three|four|five|six)\b)|"
    r"\d\w*+\s++(?:year|grade|term)\b|\b(?:autumn|fall|spring|summer|winter) term\b|"
    r"^\w{3,6}day,?\s++(?:\w++\s++)?\d"
)
# The rows that Canvas and Google Classroom put among the pupils of a grade book.
_NOT_PUPILS = _headings("date, points, points possible, class average, test student")
_SUFFIX = re.compile(r"(?i),\s*+([js]r\.?|ii|iii|iv)\s*+(?=,|$)")
_MARKER = re.compile(r"^(?:\(?\d++[.):]?\s++|\(?\d++[.)]|[-*+•·▪◦\u2013]\s++|•)")
_ADDRESS = re.compile(r"\s*+<[^<>@]*+@[^<>]*+>")
_NAME = re.compile(r"[^\W\d_][^\d@:/]*+")

_A_TITLE = because("heading", "It looks like a title.")
_SURNAME_FIRST = because("surname_first", "Each line was read as a surname, and then a first name.")
_SURNAME_LAST = because("surname_last", "Each line was read as a first name, and then a surname.")


# For each part of a pupil's name, the columns that may hold it, the best first.
Parts = list[list[int]]


class Register(NamedTuple):
    names: list[str]
    # The line, its text, and why it was left out.
    skipped: list[tuple[int, str, str]]
    # What was guessed, if the register could be read another way.
    note: str | None = None


def read_register(rows: Iterable[Row]) -> Register:
    everything = _without_roles(list(rows))
    head = _first_heading(everything)
    read = _without_headings(everything) if head is None else _under_headings(everything, head)
    if not read.names:
        raise WordFileError(
            because("no_names", "No names were found. Put each pupil on a line of their own.")
        )
    return read


def _without_roles(rows: list[Row]) -> list[Row]:
    """A column that says "Student" on most rows would make each of them a heading."""
    said = Counter(pair for row in rows if len(row.cells) > 1 for pair in enumerate(row.cells))
    roles = {
        (n, cell)
        for (n, cell), count in said.items()
        if count > max(1, len(rows) / 3) and _plain(cell) in _WHOLE
    }
    return [
        row._replace(cells=tuple("" if (n, c) in roles else c for n, c in enumerate(row.cells)))
        for row in rows
    ]


def _first_heading(rows: list[Row]) -> int | None:
    follows_names = False
    for n, row in enumerate(rows):
        is_alone = sum(map(bool, row.cells)) == 1
        if _is_heading(row) or (is_alone and not follows_names and _columns_named(row.cells)):
            return n
        follows_names = follows_names or not _is_title(row)
    return None


def _is_heading(row: Row) -> bool:
    """Beyond doubt: "Cara, Last" is a pupil, and "First, Last" is not."""
    if not _columns_named(row.cells):
        return False
    signs = [
        "".join(_folded(cell).split())
        for cell in row.cells
        if _columns_named([cell]) or _plain(cell) in _OTHER_HEADINGS | _HALVES
    ]
    return len(signs) > 1 or not _ALSO_NAMES.issuperset(signs)


def _under_headings(rows: list[Row], head: int) -> Register:
    titles = _as_titles(rows[: head + (not _is_heading(rows[head]))])
    if len(rows[head].cells) == 1:
        below = _without_headings([row for row in rows[head + 1 :] if not _is_heading(row)])
        return below._replace(skipped=titles + below.skipped)
    read, pupils = Register([], titles), _columns_named(rows[head].cells)
    for row in rows[head + 1 :]:
        if _is_heading(row):
            pupils = _columns_named(row.cells)
        elif sum(map(bool, row.cells)) == 1 and _is_title(row):
            read.skipped.extend(_as_titles([row]))
        else:
            cells = dict(enumerate(row.cells))
            names = [
                " ".join(next(filter(None, map(cells.get, columns)), "") for columns in parts)
                for parts in pupils
            ]
            for name in list(filter(str.strip, names)) or [""]:
                _add(read, row, name)
    return read


def _columns_named(cells: Sequence[str]) -> list[Parts]:
    """Where each of a row's pupils is. A long list may be set in two halves, side by side."""
    plain = list(map(_plain, cells))
    if halves := [n for n, heading in enumerate(plain) if heading in _HALVES]:
        return [[[n]] for n in halves] if len(halves) == sum(map(bool, cells)) > 1 else []
    preferred, first, particle, preferred_last, last, second_last, whole = (
        [n for n, heading in enumerate(plain) if heading in headings]
        for headings in (
            _PREFERRED,
            _FIRST,
            _PARTICLE,
            _PREFERRED_LAST,
            _LAST,
            _SECOND_LAST,
            _WHOLE,
        )
    )
    if len(first) == len(last) > 1 and all(
        len({cells[n] for n in it}) == 1 for it in (first, last)
    ):
        return [[[one], [other]] for one, other in zip(first, last, strict=True)]
    if first or last:
        return [
            [preferred + (first or whole), particle, preferred_last + (last or whole), second_last]
        ]
    if whole:
        return [[[n]] for n in whole if cells[n] == cells[whole[0]]]
    return [[preferred, preferred_last]] if preferred else []


def _plain(cell: str) -> str | None:
    """A cell as headings are compared. None if it is empty, or no word."""
    cell = _TABLE_NUMBER.sub("", cell).replace("\u2019", "'")
    return _FILLER.sub("", _folded(cell)) if cell[:1].isalpha() else None


def _without_headings(rows: list[Row]) -> Register:
    lines = [(row, [cell for cell in map(_bare, row.cells) if cell]) for row in rows]
    body = [(row, cells) for row, cells in lines if not _is_title(row)]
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
    side_by_side = (
        _whole_name_columns([row for row, _ in body]) if columns and not by_commas else []
    )
    if len(side_by_side) > 1:
        note = because("columns_of_names", "Each column of whole names was read as more pupils.")
    elif columns and len(columns) > 1:
        columns = columns[::-1] if by_commas else columns
        note = _SURNAME_FIRST if by_commas else _SURNAME_LAST
    read = Register([], [], note)
    for row, cells in lines:
        if _is_title(row):
            read.skipped.extend(_as_titles([row]))
        elif len(side_by_side) > 1:
            for cell in (row.cells[n] for n in side_by_side if n < len(row.cells) and row.cells[n]):
                _add(read, row, cell)
        elif columns and len(cells) > 1:
            _add(read, row, " ".join(_bare(row.cells[n]) for n in columns if n < len(row.cells)))
        else:
            for cell in cells:
                _add(read, row, cell)
    return read


def _columns(rows: list[Row]) -> list[list[str]]:
    table = [row.cells for row in rows if len(row.cells) > 1]
    return [
        [cell for cells in table if n < len(cells) and (cell := _bare(cells[n]))]
        for n in range(max(map(len, table)))
    ]


def _columns_of_names(rows: list[Row]) -> list[int]:
    """The first column that holds names, and the next if that holds the rest of them."""
    columns = _columns(rows)
    named = [n for n, column in enumerate(columns) if _holds_names(column)]
    if not named:
        return [0]
    first, is_whole = named[0], _are_whole(columns[named[0]])
    if first + 1 in named and not (is_whole and len(columns) > 2):
        return [first, first + 1]
    has_initials = not is_whole and first + 1 < len(columns) and _are_initials(columns[first + 1])
    return [first, first + 1] if has_initials else [first]


def _whole_name_columns(rows: list[Row]) -> list[int]:
    """None unless every column of names has whole ones."""
    named = {n: column for n, column in enumerate(_columns(rows)) if _holds_names(column)}
    return list(named) if all(map(_are_whole, named.values())) else []


def _holds_names(cells: list[str]) -> bool:
    """A column of sexes, houses or ticks has few different values, or single letters."""
    names = [c for c in cells if _NAME.fullmatch(c) and len(c) > 1 and c.lower() not in _SEXES]
    return len(names) > len(cells) / 2 and len(set(names)) > len(names) / 2


def _are_whole(names: list[str]) -> bool:
    return sum(" " in name or "," in name for name in names) > len(names) * 0.75


def _are_initials(cells: list[str]) -> bool:
    """Single letters, but not only those that stand for a sex or a tick."""
    letters = {cell.rstrip(".").upper() for cell in cells}
    return all(len(it) == 1 and it.isalpha() for it in letters) and not letters <= set("FMWXYN")


def _is_title(row: Row) -> bool:
    cells = [cell for cell in map(_bare, row.cells) if cell]
    if len(cells) > 1 and any(map(_could_be_name, cells)):
        return False
    return row.style == "heading" or row.text.startswith("#") or any(map(_TITLE.search, cells))


def _could_be_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and not _TITLE.search(text)


def _add(read: Register, row: Row, text: str) -> None:
    suffix = _SUFFIX.search(text := _bare(text))
    surname, _, first = _SUFFIX.sub("", text).partition(",")
    name = " ".join(f"{first} {surname} {suffix[1] if suffix else ''}".split())
    if name.replace(" ", "").lower() in _NOT_PUPILS or ":" in name:
        read.skipped.append(
            (row.line, name, because("not_a_name", "It does not look like a pupil."))
        )
    elif any(map(str.isalpha, name)) and "@" not in name[1:]:
        read.names.append(name)
    else:
        read.skipped.append(
            (row.line, name or row.text.strip(), because("not_a_name", "It holds no name."))
        )


def _as_titles(rows: Iterable[Row]) -> list[tuple[int, str, str]]:
    return [(row.line, " ".join(filter(None, row.cells)), _A_TITLE) for row in rows]


def _bare(cell: str) -> str:
    return _ADDRESS.sub("", _MARKER.sub("", cell.strip())).strip()


def _folded(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)
    ).casefold()
