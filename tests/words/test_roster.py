import base64

import docx
import pytest

from tests.support.api import Client
from tests.support.office import saved, workbook
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.roster import read_roster

NAMES = ["Zoë Adams", "José García", "Li Wu", "Li Wu"]
ROSTERS = [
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
    return read_roster(read_rows(content, cyrillic=True)).names


@pytest.mark.parametrize("text", ROSTERS)
def test_a_roster_reads_the_same_however_it_was_saved(text):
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


@pytest.mark.parametrize(
    "names",
    [
        "Amy|Nom|First|Page|Miss|Year|Last|Child|Dev",
        "Amy Page|Page Turner|Tom List|Ben Roll|Liam Klas|Cara Last|Jo Child|Al Player",
    ],
)
def test_no_child_is_taken_for_a_title_or_a_heading(names):
    names = names.split("|")
    layouts = [names, [f"{n}. {name}" for n, name in enumerate(names, 1)], ["Name", *names]]
    layouts.append(["Name\tAge", *(f"{name}\t7" for name in names)])
    if " " in names[0]:
        columns = [name.replace(" ", "\t") for name in names]
        layouts += [columns, ["First\tLast", *columns]]
        layouts.append([", ".join(name.split()[::-1]) for name in names])
    for lines in layouts:
        assert names_in("\n".join(lines).encode()) == names, lines


# Written after the layouts of schools' software. None is a real export.
@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            'Name,Gender,Reg\n"Adams, Zoe",F,3B\nMales: 0,Females: 1,Total: 1',
            "Zoe Adams",
        ),
        ("Legal Surname,Preferred Surname,Forename\nAdams,Hill,Zoe\nWu,,Li", "Zoe Hill|Li Wu"),
        (
            "Last Name,First Name,Quiz\nDate,,1 May\nPoints,,9\nClass average,,8\nWu,Li,8",
            "Li Wu",
        ),
        (
            'Student,ID\n  Points Possible,\n"King, Jr., Al",1\n"Wu, Li, III",2\n"Student, Test",3',
            "Al King Jr.|Li Wu III",
        ),
        ("[1]Last_Name,[1]First_Name,Grade\nWu,Li,3", "Li Wu"),
        ("Name (Last, First)\nWu, Li", "Li Wu"),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Sanz;Ana", "Ana Ruiz Sanz"),
        ("Apellido 1;Apellido 2;Nombre(s)\nRuiz;Sanz;Ana", "Ana Ruiz Sanz"),
        ("Alumno/a;Unidad\nRuiz Sanz, Ana;3A", "Ana Ruiz Sanz"),
        ("Élèves;Né(e) le;Sexe\nROY Léa;01/02/2019;F", "ROY Léa"),
        ("Nom élève;Nom d'usage;Prénom élève\nROY;;Léa", "Léa ROY"),
        ("Nom\nLéa Roy", "Léa Roy"),
        ("Familienname;Rufname\nKoch;Mia", "Mia Koch"),
        ("Roepnaam;Tussenvoegsel;Achternaam\nJan;de;Vries\nMia;;Kok", "Jan de Vries|Mia Kok"),
        ("Al Ash\tBo Cole\nCy Day\tDi Fry\nEd Gil\t", "Al Ash|Bo Cole|Cy Day|Di Fry|Ed Gil"),
        ("1\tAl Ash\t3\tBo Cole\n2\tCy Day\t4\tDi Fry", "Al Ash|Bo Cole|Cy Day|Di Fry"),
        ("No.\tName\tNo.\tName\n1\tAl\t3\tBo\n2\tCy\t4\t", "Al|Bo|Cy"),
        ("Boys\tGirls\nBen\tAmy\n\tCara", "Ben|Amy|Cara"),
        ("Amy\tA\nAmy\tB\nBen\t\nCy\tD", "Amy A|Amy B|Ben|Cy D"),
        ("Name,Role\nZoe Adams,Student\nLi Wu,Student", "Zoe Adams|Li Wu"),
        ("Zoe,Adams,Student\nLi,Wu,Student", "Zoe Adams|Li Wu"),
        ("Zoe,Female\nLi,Male\nBen,Male", "Zoe|Li|Ben"),
        ("Year 3\nMiss Hill\nMonday 4 January\nZoe\nLi\nPage 1 of 1", "Zoe|Li"),
    ],
)
def test_the_layouts_of_schools_and_their_software(text, names):
    assert names_in(text.encode()) == names.split("|")


def test_a_russian_roster_in_its_old_encoding():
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
    assert "a surname, and then" in teacher.post("/rosters", text=ROSTERS[3])["note"]
    assert "No names" in teacher.refused("/rosters", text="First name,Last name")["detail"]
    assert "a PDF" in teacher.refused("/rosters", file=base64.b64encode(b"%PDF").decode())["detail"]


def test_a_wide_row_over_many_short_ones_counts_as_the_whole_table(server):
    text = "\t".join(["Name"] * 500) + "\nLi\tWu" * 500
    assert "200,000 cells" in Client(server.url, None).refused("/rosters", text=text)["detail"]


def test_a_line_is_not_repeated_in_full_for_each_of_its_cells_without_a_name():
    line = "Zoe\t" + ",\t" * 1000 + "Li"
    roster = read_roster(read_rows(line.encode()))
    assert roster.names == ["Zoe", "Li"]
    assert max(len(entry) for _, entry, _ in roster.skipped) <= 100
