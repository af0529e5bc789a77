import io
import subprocess
import sys
import zipfile
from pathlib import Path

import docx
import pytest
from docx.enum.text import WD_BREAK
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.support.office import photo, saved, workbook
from wordtrail import Lexicon, WordFileError
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.reader import read_word_file, read_word_list
from wordtrail.words.lists.rows import MEGABYTE, UPLOAD

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def words(content):
    return " ".join(word.word for word in read_word_list(content, exact=True).words)


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return file.getvalue()


def edited(content, name, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        members = {each: packed.read(each) for each in packed.namelist()}
    assert old in members[name]
    return archive(members | {name: members[name].replace(old, new)})


@pytest.mark.parametrize("name", ["pond.xlsx", "pond.xls", "pond.ods"])
def test_a_spreadsheet_is_known_by_its_content(name):
    reading = read_word_list(sample(name), exact=True)
    assert [(word.word, word.clue) for word in reading.words] == [
        ("otter", "A river animal."),
        ("icecream", "Cold, and sweet."),
        ("año", "year"),
        ("true", "not false"),
    ]
    assert [skipped.line for skipped in reading.skipped] == [1, 3]
    assert (reading.columns, reading.column) == (["No", "Word", "Definition"], 1)


def test_every_sheet_is_read_unless_it_is_hidden():
    book = workbook(["Word", "Clue"], ["otter", "It swims,\nand dives."])
    book.create_sheet()
    book.create_sheet()["C5"] = "heron"
    hidden = book.create_sheet()
    hidden["A1"], hidden.sheet_state = "secret", "hidden"
    assert words(saved(book)) == "otter heron"


def test_a_word_file_gives_its_lists_and_tables():
    assert [word[1:3] for word in read_word_list(sample("page.docx"), exact=True).words] == [
        ("otter", ""),
        ("wade", "to walk in water"),
        ("año", "year"),
    ]


def test_a_word_file_is_read_as_it_is_seen():
    document = docx.Document()
    document.add_heading("Ponds")
    run = document.add_paragraph().add_run("otter")
    run.add_break(WD_BREAK.COLUMN)
    run.add_text("heron")
    box = "<w:txbxContent><w:p><w:r><w:t>coot</w:t></w:r></w:p></w:txbxContent>"
    for inside in (
        "<w:r><w:t>ne</w:t></w:r><w:ins><w:r><w:t>wt</w:t></w:r></w:ins>",
        "<w:moveFrom><w:r><w:t>gone</w:t></w:r></w:moveFrom>",
        f"<w:r><w:pict>{box}</w:pict></w:r>",
    ):
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {nsdecls('w')}>{inside}</w:p>"))
    table = document.add_table(3, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Week 9"
    table.cell(1, 0).text, table.cell(1, 1).text = "Red Group", "Blue Group"
    table.cell(2, 0).text, table.cell(2, 1).text = "reed\nlily pad", "pike\ncarp"
    assert sorted(words(saved(document)).split()) == sorted(
        ["otter", "heron", "newt", "coot", "reed", "lilypad", "pike", "carp"]
    )


def test_a_heading_style_on_every_line_is_only_big_letters():
    document = docx.Document()
    for word in ("otter", "heron", "newt"):
        document.add_heading(word)
    assert words(saved(document)) == "otter heron newt"


def test_rows_are_read_with_no_rule_about_words():
    roster = [["Name", "Class"], ["O'Neill, Zoë", "3B"], ["# 1. Week (Li)", "4"]]
    text = 'Name,Class\r\n"O\'Neill, Zoë",3B\r\n# 1. Week (Li),4\r\n'
    for content in (text.encode("cp1252"), saved(workbook(*roster))):
        assert [list(row.cells) for row in read_rows(content)] == roster


REFUSED = {
    "a PDF": lambda: b"%PDF-1.7\n1 0 obj",
    "a picture": lambda: photo(0.01),
    "rich text": lambda: b"{\\rtf1 otter}",
    "a web page": lambda: b"<!DOCTYPE html><p>otter",
    "old Word file": lambda: sample("page.doc"),
    "an archive": lambda: archive({"words.txt": "otter"}),
    "is damaged": lambda: sample("page.docx")[:3000],
    "damaged or": lambda: sample("pond.xls")[:3000],
    "other kind": lambda: bytes(range(256)),
    "only headings": lambda: saved(workbook(["Word", "Definition"])),
    "10 MB": lambda: b"\n" * (10 * MEGABYTE + 1),
    "100 MB when unpacked": lambda: archive({"word/document.xml": b" " * (100 * MEGABYTE + 1)}),
    "20,000 rows": lambda: b"cat\n" * 20_001,
    "200,000 cells": lambda: b"a," * 200_001,
    "500,000 characters": lambda: b"a" * 500_001,
    "25,000 entries": lambda: b"cat," * 25_001,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(cause):
    with pytest.raises(WordFileError, match=f"^The file .*{cause}"):
        read_word_list(REFUSED[cause]())


@pytest.mark.parametrize("far", ["Z20000", "AZ1000000", "XFD1048576"])
def test_a_sheet_with_a_stray_cell_far_away_is_refused(far):
    book = workbook(["otter"])
    book.active[far] = "x"
    with pytest.raises(WordFileError, match=r"cells|stray cell"):
        read_word_list(saved(book))


def test_a_sheet_that_only_declares_a_huge_range_is_read():
    content = saved(workbook(["otter"], ["heron"]))
    huge = edited(content, "xl/worksheets/sheet1.xml", b'"A1:A2"', b'"A1:XFD1048576"')
    assert words(huge) == "otter heron"


def test_a_sheet_that_repeats_a_row_a_million_times_is_refused():
    row = b"<table:table-row "
    content = edited(
        sample("pond.ods"), "content.xml", row, row + b'table:number-rows-repeated="1000000" '
    )
    with pytest.raises(WordFileError):
        read_word_list(content)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [({"seconds": 0.001}, "seconds to open"), ({"memory_megabytes": 1}, "too big")],
)
def test_opening_a_file_is_stopped_when_it_takes_too_much(limit, cause):
    with pytest.raises(WordFileError, match=cause):
        read_rows(sample("page.docx"), UPLOAD._replace(**limit))


def test_a_dictionary_may_be_a_spreadsheet():
    with pytest.warns(UserWarning, match="ice cream"):
        assert list(Lexicon.from_file(SAMPLES / "pond.xlsx")) == ["ano", "otter", "true"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Words\n\nvocabulary\nweek\nlist", "words vocabulary week list"),
        ("Animals,Plants\notter,reed\nnewt,lily", "animals plants otter reed newt lily"),
        ("Week 9\n1. otter\n2. quiet(ly)\n3. wade - to walk", "otter quiet quietly wade"),
        ("Word,Meaning\notter,animal", "otter"),
        ("otter\t120\nheron\t7", "otter heron"),
        ("otter\ncat/SM\n-ing\nreed pond frog toad newt", "otter"),
    ],
)
def test_a_dictionary_neither_loses_nor_gains_a_word_by_a_guess(tmp_path, text, kept):
    (tmp_path / "words").write_text(text)
    assert " ".join(read_word_file(tmp_path / "words").words) == kept


def test_a_dictionary_has_no_limit_on_rows_and_its_first_accent_may_come_late(tmp_path):
    (tmp_path / "words").write_bytes(b"otter\n" * 50_000 + "café\n".encode("cp1252"))
    assert read_word_file(tmp_path / "words").words == ("otter", "cafe")


def test_importing_the_library_loads_nothing_that_reads_files():
    heavy = {"chardet", "docx", "ftfy", "lxml", "psutil", "python_calamine"}
    code = f"import sys, wordtrail; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
