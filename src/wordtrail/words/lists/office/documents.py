"""The rows of a .docx file: its paragraphs, lists, tables and text boxes."""

import io
from collections.abc import Iterator
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn

from wordtrail.words.lists.rows import Row, Style
from wordtrail.words.lists.text_rows import visible

_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN, _BOX = map(
    qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r", "w:txbxContent")
)
# A second copy of each text box, for older programs, and what tracked changes have taken out.
_UNSEEN = (
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
    qn("w:del"),
    qn("w:moveFrom"),
)
# Word's own limit.
_MOST_COLUMNS = 63

# A row's cells, its style, and the table that it is in.
_Found = tuple[list[str], Style, Any]


def document_rows(content: bytes) -> Iterator[Row]:
    document = docx.Document(io.BytesIO(content))
    body = document.element.body
    for unseen in list(body.iter(*_UNSEEN)):
        unseen.getparent().remove(unseen)
    # Names, unlike ids, are the same in every language of Word.
    names = {
        style.style_id: (style.name or "").lower()
        for style in document.styles
        if style.type == WD_STYLE_TYPE.PARAGRAPH
    }
    part, last_table = 0, None
    for line, (texts, style, table) in enumerate(_blocks(body, names), start=1):
        if table is not last_table:
            part, last_table = part + 1, table
        text = visible("\t".join(texts))
        if text.strip():
            cells = text.split("\t") if table is None else map(visible, texts)
            yield Row(line, text, tuple(map(str.strip, cells)), style, part)


def _blocks(parent: Any, names: dict[str, str]) -> Iterator[_Found]:
    for block in _nearest(parent, _PARAGRAPH, _TABLE):
        if block.tag == _TABLE:
            yield from _table(block, names)
            continue
        style = _style(block, names)
        for line in _text(block).split("\n"):
            yield [line], style, None
        for box in _nearest(block, _BOX):
            yield from _blocks(box, names)


def _table(table: Any, names: dict[str, str]) -> Iterator[_Found]:
    for row in _nearest(table, _ROW):
        cells = list(_nearest(row, _CELL))
        # A frame around a list, or around another table, only lays out the page.
        if len(cells) == 1 or row.find(f".//{_TABLE}") is not None:
            for texts, style, inner in (found for cell in cells for found in _blocks(cell, names)):
                yield texts, style, table if inner is None else inner
            continue
        texts = [""] * min(row.grid_before, _MOST_COLUMNS)
        for cell in cells:
            texts.append("\n".join(map(_text, cell.iter(_PARAGRAPH))))
            texts += [""] * min(cell.grid_span - 1, _MOST_COLUMNS)
        yield texts, "heading" if row.xpath("w:trPr/w:tblHeader[not(@w:val)]") else "plain", table


def _nearest(parent: Any, *tags: str) -> Iterator[Any]:
    """Through any wrappers, such as links, form fields and tracked insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        else:
            yield from _nearest(child, *tags)


def _text(paragraph: Any) -> str:
    return "".join(map(_run_text, _nearest(paragraph, _RUN)))


def _run_text(run: Any) -> str:
    # python-docx gives nothing for a break of the page or the column, which would join two words.
    for each in run.findall(qn("w:br")):
        each.attrib.clear()
    return str(run.text)


def _style(paragraph: Any, names: dict[str, str]) -> Style:
    name = names.get(paragraph.style, "")
    if name.startswith(("heading", "title", "subtitle")):
        return "heading"
    listed = name.startswith(("list bullet", "list number")) or paragraph.xpath("w:pPr/w:numPr")
    return "item" if listed else "plain"
