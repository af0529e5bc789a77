"""The headings of a class roster, and the columns of names that they point to."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from wordtrail.words.lists.rows import Row

# For each part of a pupil's name, the columns that may hold it, the best first.
Parts = list[list[int]]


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
# A child may be called one of these, so one makes a heading only beside another heading.
_ALSO_NAMES = _headings("first, last, nom, child, player, schuler")
_OTHER_HEADINGS = _headings(
    "id, no, nr, age, sex, gender, email, class, group, team, house, sexe, classe, klasse"
)


def without_roles(rows: list[Row]) -> list[Row]:
    """Empties a column that says "Student" on most rows, so that they do not pass for headings."""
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


def is_heading(row: Row) -> bool:
    """Only if there is no doubt: "First, Last" is a heading, and "Cara, Last" is a pupil."""
    if not columns_named(row.cells):
        return False
    signs = [
        "".join(_folded(cell).split())
        for cell in row.cells
        if columns_named([cell]) or _plain(cell) in _OTHER_HEADINGS | _HALVES
    ]
    return len(signs) > 1 or not _ALSO_NAMES.issuperset(signs)


def columns_named(cells: Sequence[str]) -> list[Parts]:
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


def _folded(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c)
    ).casefold()
