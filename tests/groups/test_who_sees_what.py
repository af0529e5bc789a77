"""Every route that names something of a group's, against everybody who might call it."""

import re

import pytest

from tests.support.api import Client
from tests.support.groups import BOARD, DAY_MS, Group, do

CALLERS = ("leader", "member", "outsider", "stranger", "nobody")
GAME = {"mode": "classic", "max_players": 9}

# What the leader and a member get. To the other three, none of these things exists.
# They are called in this order, and the member before the leader.
ROUTES = [
    ("GET /groups/{group}", 200, 200),
    ("PATCH /groups/{group}", 200, 403),
    ("GET /groups/{group}/members", 200, 200),
    ("POST /groups/{group}/members", 200, 403, {"names": ["New"]}),
    ("POST /groups/{group}/passes", 200, 403, {"players": []}),
    ("PATCH /groups/{group}/members/{pupil}", 200, 403),
    ("GET /groups/{group}/table", 200, 200),
    ("POST /groups/{group}/seasons", 200, 403),
    ("GET /groups/{group}/assignments", 200, 200),
    ("POST /groups/{group}/assignments", 200, 403, {"title": "A", "game": {"mode": "classic"}}),
    ("POST /groups/{group}/room", 200, 200),
    ("GET /players/{pupil}", 200, 200),
    ("GET /players/{pupil}/games", 200, 200),
    ("GET /players/{pupil}/ratings/classic", 200, 200),
    ("GET /games/{solo}", 200, 200),
    ("GET /games/{solo}/review?player={pupil}", 200, 200),
    ("GET /games/{sealed}", 200, 404),
    ("GET /games/{sealed}/current", 409, 404),
    ("GET /games/{sealed}/review?player={pupil}", 200, 404),
    ("GET /games/{sealed}/report", 403, 404),
    ("POST /games/{sealed}/challenge", 403, 404),
    ("GET /challenges/{challenge}", 200, 200),
    ("POST /challenges/{challenge}/answer", 200, 200),
    ("POST /challenges/{challenge}/compare", 422, 422),
    ("GET /rooms/{code}", 200, 200),
    ("GET /rooms/{code}/rounds", 200, 200),
    ("GET /rooms/{code}/totals", 200, 200),
    ("POST /rooms/{code}/enter", 200, 200),
    ("GET /games/{round}", 200, 200),
    ("GET /games/{round}/current", 200, 200),
    ("POST /games/{round}/enter", 200, 200),
    ("POST /games/{round}/bots", 200, 403),
    ("PUT /games/{round}/lock", 200, 403, {"locked": False}),
    ("PUT /games/{round}/series", 200, 403, {"rounds": 3}),
    ("PUT /games/{round}/settings", 200, 403, GAME),
    ("PUT /games/{round}/players/{pupil}/handicap", 200, 403),
    ("PUT /games/{round}/owner", 404, 403, {"player": "nobody"}),
    ("POST /games/{round}/start", 200, 403),
    ("POST /games/{round}/join", 409, 200),
    ("POST /games/{round}/words", 403, 409, {"word": "cat"}),
    ("POST /games/{round}/hint", 403, 409),
    ("POST /games/{round}/pass", 403, 409),
    ("POST /games/{round}/pause", 409, 403),
    ("POST /games/{round}/resume", 409, 403),
    ("POST /games/{round}/end", 409, 403),
    ("POST /games/{round}/allow", 409, 403, {"word": "cat"}),
    ("POST /games/{round}/rematch", 409, 409),
    ("POST /games/{round}/next", 409, 409),
    ("POST /games/{round}/close", 409, 403),
    ("DELETE /games/{round}/players/{pupil}", 200, 403),
    ("POST /games/{round}/step-out", 200, 200),
    ("POST /games/{round}/leave", 200, 200),
    ("GET /assignments/{assignment}", 200, 200),
    ("PATCH /assignments/{assignment}", 200, 403),
    ("POST /assignments/{assignment}/play", 200, 200),
    ("GET /assignments/{assignment}/report", 200, 403),
    ("GET /assignments/{assignment}/report.csv", 200, 403),
    ("POST /assignments/{assignment}/close", 200, 403),
    ("GET /games/{sealed}", 200, 200),
    ("DELETE /assignments/{assignment}", 204, 403),
    ("DELETE /groups/{group}/members/{pupil}", 204, 403),
    ("DELETE /groups/{group}", 204, 403),
]
# These ask for a seat or for the host before anything else, and so say only that the game exists.
REFUSED_AS_NO_PLAYER = {
    "POST /games/{round}/words",
    "PUT /games/{round}/settings",
    "POST /games/{round}/allow",
}


def test_the_table_has_every_route_that_names_something(server):
    def shape(route):
        return re.sub(r"\{\w+\}|classic", "*", route.partition("?")[0])

    paths = Client(server.url, None).get("/openapi.json")["paths"]
    served = {
        shape(f"{method.upper()} {path.removeprefix('/api/v1')}")
        for path in paths
        for method in paths[path]
        if "{" in path and not re.match(r"/api/v1/(me/lists|words|leaderboards|admin)/", path)
    }
    assert served == {shape(route) for route, *_ in ROUTES}


@pytest.fixture
def scene(site):
    group = Group(site, "Priscilla", "Member")
    pupil, member = group.pupils
    assignment = group.assign()
    solo = pupil.act(pupil.create(board=BOARD), "pass")
    room = pupil.post(f"{group.path}/room")
    names = {
        "group": group.id,
        "pupil": pupil.id,
        "assignment": assignment.rpartition("/")[2],
        "sealed": do(pupil, assignment, "cat")["id"],
        "solo": solo["id"],
        "challenge": pupil.act(solo, "challenge")["id"],
        "round": room["id"],
        "code": room["room"]["code"],
    }
    outsider = Group(site, "Outsider", leader="Other").pupils[0]
    clients = (group.leader, member, outsider, Client(site.url), Client(site.url, None))
    return names, dict(zip(CALLERS, clients, strict=True))


def test_each_caller_gets_what_the_table_says(site, scene):
    names, clients = scene
    got, wanted = {}, {}
    # So that the round stays in its countdown.
    with site.clock.stopped():
        for row, (route, leader, member, *given) in enumerate(ROUTES):
            method, path = route.format(**names).split()
            body = dict(*given)
            if "title" in body:
                body["closes_at"] = site.clock() + DAY_MS
            outside = 403 if route in REFUSED_AS_NO_PLAYER else 404
            is_public = method == "GET" and not re.search("/groups|/assignments|/report", path)
            statuses = (leader, member, outside, outside, 404 if is_public else 401)
            for caller, status in reversed(list(zip(CALLERS, statuses, strict=True))):
                answer = clients[caller].http.request(method, path, json=body)
                got[row, route, caller], wanted[row, route, caller] = answer.status_code, status
                assert caller in CALLERS[:2] or "Priscilla" not in answer.text, route
    assert got == wanted


def test_sockets_and_link_previews_keep_to_the_same_table(site, scene, connect):
    names, clients = scene
    for caller, client in clients.items():
        wire = connect(client)
        for game, allowed in (
            ("solo", CALLERS[:2]),
            ("round", CALLERS[:2]),
            ("sealed", CALLERS[:1]),
        ):
            assert wire.ask(f"/app/games/{names[game]}/info")["ok"] == (caller in allowed)
            first = wire.watch({"id": names[game]})[0]
            assert first["type"] == ("snapshot" if caller in allowed else "not_found")
    preview = clients["nobody"].http.get(f"{site.url}/c/{names['challenge']}")
    assert preview.is_success and "Priscilla" not in preview.text
