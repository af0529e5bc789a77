import json
import subprocess
import sys

import pytest


@pytest.fixture
def solve(tmp_path):
    (tmp_path / "words.txt").write_text("quit\nqueue\ncat\nit\ndog\n")

    def solve(*arguments):
        command = [sys.executable, "-c", "from wordtrail.cli import main; main()", "solve"]
        return subprocess.run(
            [*command, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8"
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
    ],
)
def test_a_failure_is_one_line_and_prints_no_result(solve, arguments, cause):
    result = solve(*arguments)
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    assert cause in line
