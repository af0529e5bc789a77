"""Rooms are filled from what 0.1 stored."""

import json
import re
import signal

import pytest

from tests.support.api import PASSWORD, Client
from tests.support.forking import run_forked
from tests.support.releases import FOLDER, load_dump, migrate_until_killed

pytestmark = pytest.mark.storage

DUMP = (FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8")
KNOWN = json.loads((FOLDER / "0.1" / "known.json").read_text())


def shown(name):
    return KNOWN["shown"][f"/games/{KNOWN['games'][name]}"]


def sign_in(site):
    first = Client(site.url, None)
    first.adopt(first.post("/tokens", name="Fïrst 🦊", password=PASSWORD))
    return first


def assert_rooms_are_whole(site):
    first, party = sign_in(site), shown("party")
    code = party["room"]["code"]
    mine = {room["code"]: room for room in first.get("/me/rooms", limit=100)["items"]}
    stages = ("open", "active", "paused", "finished")
    kinds = ("classic", "coop", "search", "race")
    names = ["party", "abandoned", *(f"{kind} {stage}" for kind in kinds for stage in stages)]
    assert mine.keys() == {shown(name)["room"]["code"] for name in names}
    room = mine[code]
    assert (room["rounds"], room["game_id"]) == (1, KNOWN["games"]["next round"])
    assert (room["owner"], room["member_count"]) == (first.id, 3)
    assert [row["id"] for row in first.get(f"/rooms/{code}/rounds")["items"]] == [party["id"]]
    totals = {row["id"]: row["total"] for row in first.get(f"/rooms/{code}/totals")["players"]}
    assert {p: n for p, n in totals.items() if n} == {
        p: n for p, n in party["room"]["totals"].items() if n
    }


def test_rooms_have_their_owners_members_rounds_and_totals(database_url, start_site):
    load_dump(DUMP, database_url)
    assert_rooms_are_whole(start_site(now=KNOWN["now"]))


def test_a_migration_that_is_killed_at_any_stage_is_finished_by_the_next(database_url, start_site):
    load_dump(DUMP, database_url)
    for stage in (
        "RENAME TO rooms_0001",
        "CREATE TABLE rooms",
        "INSERT INTO rounds",
        "INSERT INTO room_members",
        "DROP TABLE rooms_0001",
    ):
        ended = run_forked(database_url, stage, work=migrate_until_killed)
        assert ended.returncode == -signal.SIGKILL, stage
    assert_rooms_are_whole(start_site(now=KNOWN["now"]))


def test_two_rooms_that_have_used_one_code_stay_apart(database_url, start_site):
    earlier, later = shown("abandoned"), shown("classic finished")
    code = earlier["room"]["code"]
    # When 0.1 gave an expired code to a new room, it dropped the old room's row.
    dump, dropped = re.subn(rf"INSERT INTO \"rooms\" VALUES\('{code}'.*\n", "", DUMP)
    assert dropped == 1
    load_dump(dump.replace(later["room"]["code"], code), database_url)
    first = sign_in(start_site(now=KNOWN["now"]))

    codes = {room["game_id"]: room["code"] for room in first.get("/me/rooms", limit=100)["items"]}
    assert codes[later["id"]] == code != codes[earlier["id"]]
    for game in (earlier, later):
        own = codes[game["id"]]
        assert [row["id"] for row in first.get(f"/rooms/{own}/rounds")["items"]] == [game["id"]]
        assert first.get(f"/rooms/{own}")["room"]["code"] == own
        assert first.act(game, "next")["room"]["code"] == own


def test_a_round_that_was_only_hosted_is_in_its_hosts_history(database_url, start_site):
    game = shown("classic finished")
    teacher = next(row["id"] for row in shown("match going")["players"] if row["name"] == "Third")
    # The same log, had somebody without a seat opened the room.
    opening = next(line for line in DUMP.splitlines() if f"VALUES('{game['id']}',1," in line)
    hosted = opening.replace(f'"host":"{game["host"]}"', f'"host":"{teacher}"')
    load_dump(DUMP.replace(opening, hosted), database_url)
    host = Client(start_site(now=KNOWN["now"]).url, None)
    host.http.headers["Authorization"] = f"Bearer {KNOWN['tokens'][1]}"
    assert game["id"] in [row["id"] for row in host.get(f"/players/{teacher}/games")["items"]]
    again = host.act(game, "rematch")
    assert (again["host"], again["players"], again["awaited_count"]) == (teacher, [], 2)


def with_event(dump, game, event):
    """The dump with one more event in a game's log."""
    seq = game["seq"] + 1
    body = json.dumps(event | {"at": KNOWN["now"]}, separators=(",", ":"))
    return dump + (
        f"INSERT INTO events VALUES('{game['id']}',{seq},'{body}');"
        f"UPDATE games SET seq = {seq} WHERE id = '{game['id']}';"
    )


def test_a_class_that_passed_to_a_pupil_goes_back_to_its_teacher(database_url, start_site):
    game = shown("classic active")
    teacher = next(row["id"] for row in shown("match going")["players"] if row["name"] == "Third")
    opening = next(line for line in DUMP.splitlines() if f"VALUES('{game['id']}',1," in line)
    dump = DUMP.replace(opening, opening.replace(f'"host":"{game["host"]}"', f'"host":"{teacher}"'))
    load_dump(
        with_event(dump, game, {"type": "host_changed", "player": game["host"]}), database_url
    )
    site = start_site(now=KNOWN["now"])
    seen = sign_in(site).game(game)
    assert (seen["host"], seen["room"]["owner"]) == (game["host"], teacher)
    host = Client(site.url, None)
    host.http.headers["Authorization"] = f"Bearer {KNOWN['tokens'][1]}"
    assert game["id"] in [room["game_id"] for room in host.get("/me/rooms")["items"]]
    assert host.game(game)["host"] == teacher


def test_a_quick_matchs_rematch_does_not_become_a_lasting_room(database_url, start_site):
    match, rematch = shown("rated match"), shown("classic finished")
    # The same log, had it been that match's second round.
    room = f'"room":{{"id":"{rematch["id"]}","code":"{rematch["room"]["code"]}","round":1'
    assert room in DUMP
    second = f'"room":{{"id":"{match["id"]}","code":"{match["room"]["code"]}","round":2'
    load_dump(DUMP.replace(room, second), database_url)
    first = sign_in(start_site(now=KNOWN["now"]))
    assert first.act(rematch, "rematch")["source"] == "quick_rematch"
    listed = first.get("/me/rooms", limit=100)["items"]
    assert match["room"]["code"] not in [room["code"] for room in listed]
