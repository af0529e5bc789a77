"""Which columns of a class roster hold names, where no heading says so."""

import re

from wordtrail.words.lists.rows import Row

NAME = re.compile(r"[^\W\d_][^\d@:/]*+")
_SEXES = {"male", "female", "boy", "girl"}
_MARKER = re.compile(r"^(?:\(?\d++[.):]?\s++|\(?\d++[.)]|[-*+•·▪◦\u2013]\s++|•)")
# It starts only where the spaces do, or a long run of them would be read again from each one.
_ADDRESS = re.compile(r"(?<!\s)\s*+<[^<>@]*+@[^<>]*+>")


def bare(cell: str) -> str:
    """Without its number, bullet or e-mail address."""
    return _ADDRESS.sub("", _MARKER.sub("", cell.strip())).strip()


def columns_of_names(rows: list[Row]) -> list[int]:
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


def columns_of_whole_names(rows: list[Row]) -> list[int]:
    """The columns of names if all of them hold whole names, and otherwise none."""
    named = {n: column for n, column in enumerate(_columns(rows)) if _holds_names(column)}
    return list(named) if all(map(_are_whole, named.values())) else []


def _columns(rows: list[Row]) -> list[list[str]]:
    table = [row.cells for row in rows if len(row.cells) > 1]
    return [
        [cell for cells in table if n < len(cells) and (cell := bare(cells[n]))]
        for n in range(max(map(len, table)))
    ]


def _holds_names(cells: list[str]) -> bool:
    """A column of sexes, houses or ticks has few different values, or single letters."""
    names = [c for c in cells if NAME.fullmatch(c) and len(c) > 1 and c.lower() not in _SEXES]
    return len(names) > len(cells) / 2 and len(set(names)) > len(names) / 2


def _are_whole(names: list[str]) -> bool:
    return sum(" " in name or "," in name for name in names) > len(names) * 0.75


def _are_initials(cells: list[str]) -> bool:
    """Single letters, but not only those that stand for a sex or a tick."""
    letters = {cell.rstrip(".").upper() for cell in cells}
    return all(len(it) == 1 and it.isalpha() for it in letters) and not letters <= set("FMWXYN")
