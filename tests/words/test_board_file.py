import io

import pytest

from wordtrail import Board, BoardError
from wordtrail.words.grid.board_file import read_board_file

COURSE = "3 3\nT  E  Qu\nA  R  I\nS  N  T\n"


def read(content):
    return read_board_file(io.BytesIO(content if isinstance(content, bytes) else content.encode()))


@pytest.mark.parametrize(
    "content",
    [
        COURSE,
        COURSE.replace("\n", "\r\n"),
        COURSE.replace("\n", "\r"),
        COURSE.replace("\n", "\n\n"),
        COURSE.replace("  ", "\t"),
        COURSE.replace("3 3", "\n 3x3 "),
        *(COURSE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(COURSE.replace("E", "É").encode(name) for name in ("utf-8", "cp1252")),
        "3 3\nT E Qu A R I S N T",
        "teq\nari\nsnt",
        "teq\n\nari\n\nsnt\n\n",
        "teq/ari/snt\n",
        "teq;ari;snt\n",
        '3;3;\n"T";"E";"Qu"\n"A";"R";"I"\n"S";"N";"T"\n;;\n',
        ",,\nT,E,Qu\nA,R,I\nS,N,T\n",
    ],
)
def test_a_board_file_is_read_as_people_save_it(content):
    assert read(content) == Board.parse("teq/ari/snt")


def test_an_empty_line_inside_a_square_board_is_passed_over():
    assert read("pers\nlatg\n \nsine\nters") == Board.parse("pers/latg/sine/ters")


@pytest.mark.parametrize("rows", ["A B C\nD E F", "A B C D E F"])
def test_the_first_number_is_the_rows(rows):
    assert read(f"2 3\n{rows}") == Board.parse("abc/def")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("3 3\n", "empty"),
        ("0 0\n", "empty"),
        ("3 2\nabc\ndef", "says 3 rows of 2 tiles, but there are 2 rows of 3"),
        ("ab\ncd\n\nef\ngh", "several boards"),
        ("ab/cd\nef/gh", "several boards"),
        ("9 9\n" + "abcdefghi\n" * 9, "2 to 8 tiles"),
        ("ab\ncd" + " " * 70_000, "64 KB"),
        (bytes(range(256)), "not plain text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_not_one_board_is_refused_with_the_cause(content, cause):
    with pytest.raises(BoardError, match=cause):
        read(content)
