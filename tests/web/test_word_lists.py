import base64
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.support.office import saved, word_file_with_a_photo, workbook
from tests.support.servers import PATIENCE, eventually
from wordtrail.web import guard


def encoded(content):
    return base64.b64encode(content).decode()


def test_an_item_has_a_clue_or_a_note_only_if_there_is_one(visitor):
    listed = visitor.post(
        "/word-lists", text="Week 2\n1. el año: year\n2. Ice cream\n3. heureux/se"
    )
    assert "ending" in listed["words"][2].pop("note")
    assert listed == {
        "words": [
            {"entry": "el año", "word": "elano", "clue": "year"},
            {"entry": "Ice cream", "word": "icecream"},
            {"entry": "heureux", "word": "heureux", "cause": "ending", "values": {"text": "se"}},
        ],
        "skipped": [
            {
                "line": 1,
                "entry": "Week 2",
                "reason": "This looks like a heading.",
                "cause": "heading",
                "values": {},
            }
        ],
    }


def test_a_table_names_its_columns_and_another_can_be_chosen(visitor):
    file = encoded(saved(workbook(["Spanish", "English"], ["año", "year"])))
    listed = visitor.post("/word-lists", file=file, exact=True)
    assert (listed["columns"], listed["column"]) == (["Spanish", "English"], 0)
    assert listed["words"] == [{"entry": "año", "word": "año", "clue": "year"}]
    for column in (1, "ENGLISH"):
        listed = visitor.post("/word-lists", file=file, column=column)
        assert (listed["column"], listed["words"][0]["word"]) == (1, "year")
    assert visitor.refused("/word-lists", file=file, column=2)["field"] == "column"


def test_a_file_is_base64_with_or_without_line_ends(visitor):
    wrapped = base64.encodebytes(word_file_with_a_photo(1)).decode()
    assert len(visitor.post("/word-lists", file=wrapped)["words"]) == 2
    for file in ("otter", "año"):
        assert visitor.refused("/word-lists", file=file)["field"] == "file"


def test_only_headings_are_refused(visitor):
    problem = visitor.refused("/word-lists", file=encoded(b"Word,Definition\r\n"))
    assert (problem["status"], problem["field"]) == (422, "file")
    assert "only headings" in problem["detail"]


def test_only_this_route_takes_a_word_file_with_a_photo(visitor):
    file = encoded(word_file_with_a_photo(9.5))
    listed = visitor.post("/word-lists", file=file, exact=True)
    assert [word["word"] for word in listed["words"]] == ["otter", "año"]
    assert visitor.refused("/sheets", file=file)["code"] == "too_large"


@pytest.mark.parametrize(
    "body", [b"x" * (guard.MAX_UPLOAD_BYTES + 1), b'{"x":[' + b"0," * 100_000 + b"0]}"], ids=len
)
def test_a_body_too_large_to_be_a_file_is_refused(visitor, body):
    for content in (body, iter([body])):
        response = visitor.http.post("/word-lists", content=content)
        assert (response.status_code, response.json()["code"]) == (413, "too_large")


def stalled_upload(url):
    connection = socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE)
    connection.sendall(
        b"POST /api/v1/word-lists HTTP/1.1\r\nHost: x\r\nContent-Length: 999999\r\n\r\n"
    )
    return connection


def test_only_a_few_large_files_are_held_at_once(site, visitor):
    def status():
        return visitor.http.post(
            "/word-lists", json={"file": encoded(b"cat" + b"\n" * 70_000)}
        ).status_code

    with ExitStack() as stack:
        for _ in range(guard.UPLOADS_OF_ADDRESS.most):
            stack.enter_context(stalled_upload(site.url))
        eventually(lambda: status() == 429)
        assert visitor.post("/word-lists", text="otter")["words"]
    eventually(lambda: status() == 200)


def test_a_file_that_never_arrives_is_given_up(site, monkeypatch):
    monkeypatch.setattr(guard, "UPLOAD_SECONDS", 0.05)
    with stalled_upload(site.url) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"
