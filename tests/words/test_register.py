import base64

import docx
import pytest

from tests.support.api import Client
from tests.support.office import saved, workbook
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.register import read_register

NAMES = ["Zoë Adams", "José García", "Li Wu", "Li Wu"]
REGISTERS = [
    "Zoë Adams\nJosé García\n\nLi Wu\nLi Wu\n",
    "Class 3B\nTeacher: Mrs Hill\n\n1. Zoë Adams\n2) José García\n3 Li Wu\n4. Li Wu\nTotal: 4",
    "# Oak\n- Zoë Adams\n- José García\n• Li Wu\n* Li Wu",
    "Adams, Zoë\nGarcía, José\nWu, Li\nWu, Li",
    "Year 2, Oak class\nAdams, Zoë\nGarcía, José\nWu, Li\nWu, Li",
    "Zoë Adams, José García, Li Wu, Li Wu",
    "Zoë Adams; José García; Li Wu; Li Wu",
    "Zoë Adams, José García, Li Wu,\nLi Wu",
    "Zoë Adams <z@example.org>\nJosé García <j@example.org>\nLi Wu\nLi Wu",
    "Oak\nName\nZoë Adams\nJosé García\nName\nLi Wu\nLi Wu",
    "NAME:\nAdams, Zoë\nGarcía, José\nWu, Li\nWu, Li",
    "Zoë\tAdams\tF\nJosé\tGarcía\tM\nLi\tWu\tF\nLi\tWu\tM",
    "1,Zoë Adams,Oak\n2,José García,Oak\n3,Li Wu,Oak\n4,Li Wu,Oak",
    '"Adams, Zoë",3B\n"García, José",3B\n"Wu, Li",3B\n"Wu, Li",3B',
]
TABLES = [
    [["Surname", "Forename", "Sex"], *([*name.split()[::-1], "F"] for name in NAMES)],
    [
        ["Oak, autumn 2026"],
        [],
        ["ID", "First Name", "Last Name"],
        *(["7", *n.split()] for n in NAMES),
        ["Total: 4"],
    ],
    [["Parent name", "Student name", "E-mail"], *(["Pat Doe", n, "a@example.org"] for n in NAMES)],
    [["Student ID", "Student"], *(["7", name] for name in NAMES)],
    [["Nom", "Prénom"], *(name.split()[::-1] for name in NAMES)],
    [["Nombre", "Apellidos"], *(name.split() for name in NAMES)],
    [
        ["Legal Forename", "Legal Surname", "Preferred Name"],
        ["Zoë", "Adams", ""],
        ["José", "García", ""],
        ["Lian", "Wu", "Li"],
        ["Legal Forename", "Legal Surname", "Preferred Name"],
        ["Li", "Wu"],
    ],
]


def names_in(content):
    return read_register(read_rows(content, cyrillic=True)).names


@pytest.mark.parametrize("text", REGISTERS)
def test_a_register_reads_the_same_however_it_was_saved(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert names_in(text.replace("\n", "\r\n").encode(encoding)) == NAMES, encoding


@pytest.mark.parametrize("rows", TABLES)
def test_the_pupils_columns_are_found_by_their_headings(rows):
    for mark in ",;\t":
        text = "\n".join(mark.join(f'"{c}"' if "," in c else c for c in row) for row in rows)
        for changed in (text, text.upper()):
            assert [n.casefold() for n in names_in(changed.encode())] == [
                n.casefold() for n in NAMES
            ]


def test_a_russian_register_in_its_old_encoding():
    text = "\n".join(["Фамилия;Имя", "Иванова;Анна", "Петров;Борис"])
    assert names_in(text.encode("cp1251")) == ["Анна Иванова", "Борис Петров"]


def test_the_route_reads_office_files_and_says_what_it_left_out_or_guessed(server):
    teacher = Client(server.url, None)
    document = docx.Document()
    document.add_heading("Oak")
    for name in NAMES:
        document.add_paragraph(name, style="List Number")
    for file in (document, workbook(*TABLES[1])):
        read = teacher.post("/rosters", file=base64.b64encode(saved(file)).decode())
        assert read["names"] == NAMES
        assert read["skipped"][0]["entry"].startswith("Oak")
    assert "a surname, and then" in teacher.post("/rosters", text=REGISTERS[3])["note"]
    assert "No names" in teacher.refused("/rosters", text="First name,Last name")["detail"]
    assert "a PDF" in teacher.refused("/rosters", file=base64.b64encode(b"%PDF").decode())["detail"]
