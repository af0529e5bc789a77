"""Word files and spreadsheets: whole ones with odd text in them, and damaged ones."""

import io
import re
import zipfile
from functools import partial
from pathlib import Path
from random import Random

import docx

from tests.fuzz import lists
from tests.fuzz.mutation import damaged_bytes, some_text
from tests.fuzz.target import Target
from tests.support.office import saved, workbook
from tests.words.test_list_files import archive
from wordtrail import WordFileError, WordsError
from wordtrail.words.lists.rows import UPLOAD

SAMPLES = sorted((Path(__file__).parents[1] / "words" / "samples").glob("p*.*"))
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f]")
XML_PIECES = [
    *('"', "<", ">", "&", "&#0;", "&#10;", "-1", "9" * 9, "XFD", "<w:p/>", "<w:tbl>", "<w:tr/>"),
    '<w:gridSpan w:val="999999"/>',
    '<!DOCTYPE a [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;">]>',
    ' table:number-columns-repeated="99999" ',
    '<text:s text:c="999999999"/>',
    '<c r="ZZ99999"><v>1</v></c>',
]
# The libraries that write the files are slow, and a sheet's cell holds no more.
MOST_ROWS, MOST_COLUMNS, LONGEST_CELL = 300, 40, 32_767


def make(random: Random, length: int) -> partial[None]:
    # Each file costs a process whatever its size, so many more of them are stretched.
    length = length or random.choice([0, 0, 2_000, 20_000])
    if random.random() < 0.5:
        read = partial(lists.read_list, **lists.list_options(random))
        text = some_text(random, lists.LIST_SAMPLES, lists.LIST_PIECES, length)
    else:
        read = partial(lists.read_names)
        text = some_text(random, lists.ROSTER_SAMPLES, lists.ROSTER_PIECES, length)
    if random.random() < 0.5:
        return partial(read, damaged_file(random, random.choice(SAMPLES).read_bytes(), length))
    lines = NOT_IN_XML.sub("", text).split("\n")[:MOST_ROWS]
    rows = [re.split("[,;\t]", line[:LONGEST_CELL], maxsplit=MOST_COLUMNS) for line in lines]
    file = word_file(random, rows) if random.random() < 0.5 else workbook(*rows)
    return partial(read_whole_file, saved(file), read)


def read_whole_file(content: bytes, read: partial[None]) -> None:
    """The reading process takes any error for damage, which could hide a fault of its own."""
    try:
        read(content)
    except WordFileError as error:
        assert "damaged" not in str(error), "a whole file is called damaged"
        raise


def word_file(random: Random, rows: list[list[str]]) -> docx.document.Document:
    document, table = docx.Document(), None
    for row in rows:
        if len(row) == 1 or random.random() < 0.1:
            style = random.choice([None, None, "Heading 1", "List Number"])
            document.add_paragraph(", ".join(row), style)
            table = None
            continue
        if table is None:
            table = document.add_table(0, len(row))
        for cell, text in zip(table.add_row().cells, row, strict=False):
            cell.text = text
    return document


def damaged_file(random: Random, content: bytes, length: int) -> bytes:
    if not zipfile.is_zipfile(io.BytesIO(content)) or random.random() < 0.2:
        # Bytes are overwritten, since a file of this kind is refused at once if they shift.
        changed = bytearray(content)
        for at in random.sample(range(8, len(content)), random.choice([1, 10, 100])):
            changed[at] = random.choice([0, 0x7F, 0xFF, random.randrange(256)])
        return damaged_bytes(random, bytes(changed)) if random.random() < 0.2 else bytes(changed)
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        members = {name: packed.read(name) for name in packed.namelist()}
    name = random.choice([it for it in members if re.search("document|content|sheet|Strings", it)])
    members[name] = some_text(random, [members[name].decode()], XML_PIECES, length).encode()
    return archive(members)


# The time is that of this process. The one that opens the file has limits of its own.
OFFICE = Target("office", make, WordsError, UPLOAD.characters, seconds=1)
