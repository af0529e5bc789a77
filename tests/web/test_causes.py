"""A refusal or a note names its cause, so that the pages can word it in their own language."""

import ast
import base64
import re
from pathlib import Path
from typing import get_args

import pytest

from tests.support.api import PASSWORD
from wordtrail.rules.model.refusals import Code

ROOT = Path(__file__).parents[2]
MESSAGES = (ROOT / "client/src/api/messages.ts").read_text(encoding="utf-8")
# Which argument is the cause.
CAUSE_AT = {"because": 0, "Refusal": 2, "invalid": 2}


def messages_in(table):
    """Each key of one of the client's tables, with the values that its message takes."""
    body = MESSAGES.partition(f"const {table}")[2].partition("\n};")[0]
    rows = re.findall(r"^  (\w+): \((.*?)\) =>", body, re.MULTILINE)
    return {key: set(re.findall(r"\w+", values)) for key, values in rows}


def why(answer):
    return answer["cause"], answer["values"]


def test_the_pages_have_a_message_for_every_code():
    assert set(messages_in("BY_CODE")) == set(get_args(Code))


def test_each_cause_is_sent_with_the_values_that_its_message_takes():
    taken = messages_in("BY_CAUSE")
    sent = [
        (cause.value, {named.arg for named in call.keywords} - {"field", "retry_seconds"})
        for path in (ROOT / "src/wordtrail").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and (at := CAUSE_AT.get(ast.unparse(call.func))) is not None
        for cause in call.args[at : at + 1]
        if isinstance(cause, ast.Constant)
    ]
    assert len(sent) > 100
    assert [(cause, values) for cause, values in sent if values != taken[cause]] == []


@pytest.mark.parametrize(
    ("settings", "cause", "values"),
    [
        ({"size": 9}, "out_of_range", {"least": 4, "most": 6}),
        ({"seconds": 2}, "out_of_range", {"least": 5, "most": 1800}),
        ({"max_players": 0}, "too_small", {"least": 1}),
        ({"max_players": 201}, "too_big", {"most": 200}),
        ({"size": "big"}, "not_a_number", {}),
        ({"seed": "x" * 65}, "too_long", {"most": 64}),
        ({"board": "abc/de/fgh"}, "rows_uneven", {"width": 3, "row": 2, "count": 2}),
        ({"board": "abc/dяf/ghi"}, "foreign_letter", {"character": "я"}),
        ({"mode": "search", "words": ["R2"]}, "not_a_letter", {"character": "2", "entry": "R2"}),
        ({"mode": "search", "words": ["otter"] * 501}, "too_many_items", {"most": 500}),
    ],
)
def test_a_setting_is_refused_with_its_cause(ann, settings, cause, values):
    problem = ann.refused("/games", **{"mode": "classic", "max_players": 1} | settings)
    assert why(problem) == (cause, values)


def test_a_cause_is_given_only_where_the_code_is_not_enough(visitor):
    assert why(visitor.refused("/tokens", name="Nobody", password=PASSWORD))[0] == "wrong_sign_in"
    assert visitor.refused("/me", "GET").keys() == {"title", "status", "code", "detail", "field"}


def test_a_roster_says_which_name_is_at_fault(ann):
    ann.sign_up("Ann")
    group = ann.post("/groups", name="Oak")
    problem = ann.refused(f"/groups/{group['id']}/members", names=["Cy", "Former player"])
    assert why(problem) == ("name_reserved", {"pupil": 2})


@pytest.mark.parametrize("route", ["/word-lists", "/rosters"])
@pytest.mark.parametrize("content", [b"%PDF-1.7", b"PK\x03\x04 and no more"])
def test_a_file_is_refused_with_its_cause(visitor, route, content):
    problem = visitor.refused(route, file=base64.b64encode(content).decode())
    assert why(problem) == ("file_kind", {})


def test_notes_and_skipped_lines_have_causes(visitor):
    listed = visitor.post("/word-lists", text="otter\nheureux/se\nR2D2")
    assert why(listed["words"][1]) == ("ending", {"text": "se"})
    assert why(listed["skipped"][0]) == ("not_a_letter", {"character": "2"})
    roster = visitor.post("/rosters", text="Class 4\nLee, Ann\nKhan, Bob")
    assert (roster["cause"], roster["skipped"][0]["cause"]) == ("surname_first", "heading")


def test_a_reply_over_the_socket_has_the_cause(ann, connect):
    game = ann.create(max_players=2)
    reply = connect(ann).ask(f"/app/games/{game['id']}/words", word="otter")
    assert why(reply["error"]) == ("not_started", {})
