import json
import subprocess
import sys

import pytest


@pytest.fixture
def solve(tmp_path):
    (tmp_path / "words.txt").write_text("quit\nqueue\ncat\nit\ndog\n")

    def solve(*arguments, typed=""):
        command = [sys.executable, "-c", "from wordtrail.cli import main; main()", "solve"]
        return subprocess.run(
            [*command, *arguments], cwd=tmp_path, input=typed, capture_output=True, encoding="utf-8"
        )

    return solve


def test_json_is_a_line_a_board_with_the_longest_words_first(solve):
    result = solve("qeue/itsn/ralo/cdgm", "ca/xt", "--words", "words.txt", "--json")
    first, second = map(json.loads, result.stdout.splitlines())
    assert [(word["word"], word["points"]) for word in first["words"]] == [
        ("queue", 2),
        ("quit", 1),
        ("cat", 1),
    ]
    assert first["points"] == 4
    assert second == {
        "board": [["c", "a"], ["x", "t"]],
        "points": 1,
        "words": [{"word": "cat", "points": 1, "path": [[0, 0], [0, 1], [1, 1]]}],
    }


def test_the_table_shows_the_board_the_words_and_the_total(solve):
    result = solve("qeue/itsn/ralo/cdgm", "--words", "words.txt", "--min-length", "4")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert {"Qu E U E", "5 2 queue", "4 1 quit", "2 words, 3 points"} <= set(lines)


def test_rows_typed_without_quotes_are_one_board(solve):
    solved = json.loads(solve("IMPR", "ISSE", "ONGA", "TEER", "--json").stdout)
    assert "impression" in [word["word"] for word in solved["words"]]


def test_an_entry_that_is_no_word_is_reported_and_the_rest_are_used(solve, tmp_path):
    (tmp_path / "own.txt").write_bytes(b"\xef\xbb\xbfZen\r\n\r\n zen \r\ncan't\r\n")
    result = solve("colo/zeru/ntob/asim", "--words", "own.txt", "--json")
    assert [word["word"] for word in json.loads(result.stdout)["words"]] == ["zen"]
    assert 'line 4: "can\'t"' in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ab/cd", "pers/lat/sine"], "Board 2: The rows must be equally long"),
        (["ab/cd", "--words", "nowhere.txt"], "Cannot read nowhere.txt"),
        (["ab/cd", "nowhere.txt"], "Cannot read nowhere.txt"),
        (["ab/cd", "words.txt"], "In words.txt: The rows must be equally long"),
        (["."], "Cannot read ."),
        (["-"], "In standard input: The board is empty"),
        (["-", "-"], "only once"),
        (["\u0436\u0443/\u043a\u0438"], "Try --language ru."),
        (["\u0436\u0443/\u043a\u0438", "ca/xt", "--language", "ru"], "Try --language en."),
        (["a" * 5000], "too long"),
    ],
)
def test_a_failure_is_one_line_and_prints_no_result(solve, arguments, cause):
    result = solve(*arguments)
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert ("--language" in line) == ("--language" in cause)


def boards_of(result):
    assert result.returncode == 0, result.stderr
    lines = map(json.loads, result.stdout.splitlines())
    return ["/".join(map("".join, line["board"])) for line in lines]


def test_files_standard_input_and_typed_boards_give_a_line_each_in_order(solve, tmp_path):
    (tmp_path / "a.txt").write_text("3 3\nT  E  Qu\nA  R  I\nS  N  T\n")
    (tmp_path / "board").write_text("do\ngs\n")
    result = solve("a.txt", "board", "ca/xt", "-", "IMP", "ISS", "ONG", "--json", typed="it\nso")
    assert boards_of(result) == ["tequ/ari/snt", "do/gs", "ca/xt", "it/so", "imp/iss/ong"]


def test_a_typed_board_stays_one_when_a_file_has_its_name(solve, tmp_path):
    (tmp_path / "test").write_text("do\ngs\n")
    typed = solve("test", "--json")
    assert boards_of(typed) == ["te/st"]
    assert "./test" in typed.stderr
    assert boards_of(solve("./test", "--json")) == ["do/gs"]
