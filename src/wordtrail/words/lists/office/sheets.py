"""The rows of .xlsx, .xls and .ods files: every sheet that is not hidden, one under another."""

import io
from collections.abc import Iterator

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from wordtrail.words.lists.rows import FileLimits, Row, UnreadableError, too_much
from wordtrail.words.lists.text_rows import visible


def sheet_rows(content: bytes, limits: FileLimits) -> Iterator[Row]:
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise UnreadableError("has a password. Save a copy without one.") from None
    above = 0
    for part, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_index(part)
        if sheet.start is None:
            continue
        if sheet.height * sheet.width > limits.cells:
            raise too_much(limits.cells, "cells, counting the empty ones among them")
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
