"""PostgreSQL cannot take NUL in text, and MySQL ignores trailing spaces. Neither may show."""

import re

import pytest

from tests.support.groups import Group


@pytest.mark.storage
def test_an_id_with_a_nul_or_a_space_after_it_names_nothing(site):
    group = Group(site)
    ann = group.leader
    game = ann.act(ann.create(), "pass")
    ids = {"games": game["id"], "players": ann.id, "challenges": ann.act(game, "challenge")["id"]}
    ids |= {"groups": group.id, "assignments": group.assign().rpartition("/")[2]}
    answers = {}
    for route, methods in ann.get("/openapi.json")["paths"].items():
        if found := re.fullmatch(r"/api/v1/(\w+)/{id}(.*)", route):
            rest = re.sub(r"{\w+}", "classic", found[2])
            for method in methods:
                for tail in ("%00", "%20"):
                    path = f"/{found[1]}/{ids[found[1]]}{tail}{rest}"
                    answers[method, path] = ann.http.request(method, path, json={}).status_code
    assert {call: code for call, code in answers.items() if code not in (404, 422)} == {}
    assert list(answers.values()).count(404) > 30
