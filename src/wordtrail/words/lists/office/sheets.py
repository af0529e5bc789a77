"""The rows of .xlsx, .xls and .ods files: every sheet that is not hidden, one under another."""

import io
from collections.abc import Iterator

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from wordtrail.words.lists.rows import FileLimits, Row, has_password, too_much
from wordtrail.words.lists.text_rows import visible

_CELLS = "cells, counting the empty ones among them"


def sheet_rows(content: bytes, limits: FileLimits) -> Iterator[Row]:
    try:
        yield from _rows(CalamineWorkbook.from_filelike(io.BytesIO(content)), limits)
    except PasswordError:
        raise has_password() from None
    except CalamineError as error:
        # The library's own limit has no type of its own.
        if "limit exceeded" in str(error):
            raise too_much(limits.cells, _CELLS) from None
        raise


def _rows(workbook: CalamineWorkbook, limits: FileLimits) -> Iterator[Row]:
    above = 0
    for part, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_index(part)
        if sheet.start is None:
            continue
        if sheet.height * sheet.width > limits.cells:
            raise too_much(limits.cells, _CELLS)
        above += sheet.start[0]
        for line, values in enumerate(sheet.to_python(), start=above + 1):
            if any(cells := tuple(map(_text, values))):
                yield Row(line, "\t".join(cells), cells, part=part)
        above += sheet.height


def _text(value: object) -> str:
    # A spreadsheet takes the words "true" and "false" for values.
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return visible(str(value)).strip()
