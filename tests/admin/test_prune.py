import json
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.support.api import BOARD_A, Client, start_together
from tests.support.commands import wordtrail
from tests.support.groups import Group, do
from tests.support.operating import new_operator
from tests.support.releases import FOLDER, load_dump
from tests.support.servers import eventually
from wordtrail.admin import pruning
from wordtrail.runtime.timing import wall_clock
from wordtrail.store import tables
from wordtrail.store.database import Database
from wordtrail.store.pruning import GO_WITH_THEIR_GAME, KEEP_THEIR_GAME

DAY = 86_400


@pytest.fixture
def site(start_site):
    """Its clock starts 200 days ago."""
    return start_site(now=wall_clock() - 200 * DAY * 1000)


def solo(player, **settings):
    game = player.create(**settings)
    player.play(game, player.best_word(game))
    return player.act(game, "pass")


def again(player, game):
    return player.act(player.act(game, "rematch"), "pass")


def cancelled(player, game=None):
    game = player.act(game or player.create(max_players=2), "leave")
    assert game["status"] == "cancelled"
    return game


def ids(*games):
    return {game["id"] for game in games}


def column(database, column):
    with database.reading() as connection:
        return set(connection.scalars(select(column)))


def stored(site):
    return column(site.database, tables.games.c.id)


def assert_no_row_names_a_missing_game(database):
    games, rooms = column(database, tables.games.c.id), column(database, tables.rooms.c.id)
    for table in tables.metadata.sorted_tables:
        for name, known in (("game_id", games), ("room_id", rooms)):
            if name in table.c:
                assert column(database, table.c[name]) - {None} <= known, table.name


def test_every_table_that_names_a_game_says_what_pruning_does():
    naming = {table for table in tables.metadata.sorted_tables if "game_id" in table.c}
    assert naming == {*KEEP_THEIR_GAME, *GO_WITH_THEIR_GAME}


@pytest.mark.storage
def test_pruning_deletes_what_nobody_needs_and_leaves_the_rest_as_it_was(site, ann, bob):
    cy = Client(site.url, "Cy")
    bob.sign_up("Bob")
    first = solo(ann, request_id="once")
    going = [first, again(ann, first), cancelled(ann), cancelled(bob)]
    going.append(ann.act(ann.create(mode="search"), "leave"))

    # A room that played once, and whose next round was cancelled twice.
    party = ann.act(start_together(site, ann, cy, board=BOARD_A, seconds=0), "end")
    going.append(cancelled(ann, ann.act(party, "rematch")))
    staying = [party, cancelled(ann, ann.act(party, "rematch")), solo(bob)]

    daily, sent = cy.act(cy.post("/daily"), "pass"), solo(cy)
    staying += [daily, again(cy, daily), cy.post("/daily/clear"), sent]
    challenge = f"/challenges/{cy.act(sent, 'challenge')['id']}"
    staying += [player.act(player.post(f"{challenge}/answer"), "pass") for player in (ann, bob)]

    group = Group(site)
    member, assignment = group.join("Member"), group.assign()
    pupil = group.sign_in(*group.add("Pupil"))
    staying += [do(member, assignment, "cat"), solo(member), solo(pupil)]
    staying.append(cancelled(member))

    operator, voided = new_operator(site), solo(cy)
    voiding = operator.post(f"/admin/games/{voided['id']}/void")["action"]
    staying.append(voided)
    # Three rounds of Live, of which the last is kept for as long as its standings are.
    for player, fate in ((Client(site.url, "Di"), going), (bob, staying), (cy, staying)):
        site.clock.skip(2 * 150 - site.clock() / 1000 % 150)
        fate.append(player.act(player.post("/live"), "pass"))

    site.clock.skip(30 * DAY)
    recent = solo(ann)
    staying += [recent, cancelled(ann)]
    views = [
        *((bob, path) for path in ("/me", "/me/export", "/me/rivals", challenge)),
        *((group.leader, path) for path in (f"{assignment}/report", f"{group.path}/table")),
        (cy, "/me/export"),
        (ann, f"/games/{party['id']}/current"),
    ]
    # The assignment has just closed.
    eventually(lambda: group.leader.get(assignment) and group.points().get("Member"))
    before = [player.get(path) for player, path in views]
    assert ann.stats()["games_played"] == 3

    said = wordtrail("prune", "--yes", database=site.database_url)
    assert "would delete 3 cancelled games and 4 solo games" in said
    assert "Deleted 3 cancelled games and 4 solo games" in said
    assert stored(site) == ids(*staying)
    assert_no_row_names_a_missing_game(site.database)
    assert [player.get(path) for player, path in views] == before
    rounds_left = {game["live_round"] for game in staying} - {None}
    assert column(site.database, tables.live_rounds.c.round) == rounds_left
    assert operator.post(f"/admin/actions/{voiding['id']}/undo")["action"]["after"] == "counts"
    assert (ann.stats()["games_played"], ann.stats("search")["games_played"]) == (1, 0)
    assert ann.stats()["highest_score"] == recent["players"][0]["score"]

    for game in (first, going[-2]):
        for path in ("", "/current", "/review", "/report"):
            assert ann.refused(f"/games/{game['id']}{path}", "GET")["code"] == "not_found"
        for action in ("rematch", "leave", "challenge"):
            assert ann.refused(f"/games/{game['id']}/{action}")["code"] == "not_found"
    for path in ("/games", "/me/rooms", "/me/misses", "/me/export", f"/players/{ann.id}/games"):
        ann.get(path)
    assert ann.create(request_id="once")["status"] == "active"
    assert ann.act(party, "rematch")["room"]["round"] == 2


def test_nothing_is_deleted_without_a_yes(site, ann):
    game = solo(ann)

    def prune(*options, **how):
        return wordtrail("prune", *options, database=site.database_url, **how)

    assert "would delete 0 cancelled games and 1 solo game" in prune("--dry-run", "--yes")
    assert "add --yes" in prune(fails=True)
    assert "Nothing was deleted" in prune(typed="\n")
    assert "0 solo games" in prune("--days", 201, "--yes")
    assert "--days" in prune("--days", -1, fails=True)
    assert stored(site) == ids(game)
    assert "Deleted 0 cancelled games and 1 solo game" in prune(typed="y\n")
    assert stored(site) == set()


def test_a_room_that_is_still_kept_keeps_its_cancelled_round(start_site):
    site = start_site(now=wall_clock() - 10 * DAY * 1000)
    teacher = Client(site.url, "Teacher")
    game = cancelled(teacher, teacher.create(max_players=30, plays=False))
    said = wordtrail("prune", "--days", 1, "--yes", database=site.database_url)
    assert "would keep 1 more" in said
    assert stored(site) == ids(game)


def test_what_comes_into_use_while_the_question_waits_is_kept(site, ann, bob, monkeypatch):
    monkeypatch.setattr(pruning, "GAMES_AT_A_TIME", 1)
    monkeypatch.setattr(pruning, "REST_SECONDS", 0)
    replayed, sent, signed_up, unused = solo(ann), solo(ann), solo(bob), solo(ann)
    after_sent = again(ann, sent)
    plan = pruning.plan(site.database, wall_clock(), wall_clock(), lambda: None)
    assert len(plan.games) == 5
    new = again(ann, replayed)
    ann.act(sent, "challenge")
    bob.sign_up("Bob")
    assert [game.id for game in pruning.carry_out(site.database, plan)] == [unused["id"]]
    assert stored(site) == ids(replayed, new, sent, after_sent, signed_up)
    assert_no_row_names_a_missing_game(site.database)


def test_the_first_releases_games_are_pruned_by_the_same_rules(database_url):
    known = json.loads((FOLDER / "0.1" / "known.json").read_text())
    load_dump((FOLDER / "0.1" / "dump.sql").read_text(encoding="utf-8"), database_url)
    wordtrail("prune", "--dry-run", database=database_url)
    later = known["now"] + 400 * DAY * 1000
    with closing(Database(database_url)) as database:
        plan = pruning.plan(database, later, later, lambda: None)
        deleted = {game.id for game in pruning.carry_out(database, plan)}
        # That answer's player has been deleted.
        assert deleted == {known["games"][name] for name in ("cancelled", "answer")}
        assert_no_row_names_a_missing_game(database)
