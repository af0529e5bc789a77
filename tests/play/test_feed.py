from tests.support.api import BOARD_A, Client, start_together
from tests.support.groups import Group
from tests.support.servers import eventually
from wordtrail.rooms import absence


def test_a_watcher_gets_a_snapshot_and_then_every_change_in_order(site, ann, bob, connect):
    game = ann.create(max_players=2, board=BOARD_A)
    wire = connect(ann)
    messages = wire.watch(game)
    bob.act(game, "join")
    site.clock.skip(3)
    assert wire.until(messages, "started")["game"]["board"][0][0] == "qu"
    bob.play(game, "cat")
    bob.act(game, "pass")
    ann.act(game, "pass")
    finished = wire.until(messages, "finished")
    assert [message["type"] for message in messages] == [
        *["snapshot", "joined", "starting", "started"],
        *["scores", "passed", "passed", "finished"],
    ]
    assert messages[1]["players"][0]["name"] == "Bob"
    seqs = [message["seq"] for message in messages]
    assert seqs == sorted(set(seqs))
    assert finished["game"] == ann.game(game)


def test_rivals_see_a_score_and_only_the_finder_sees_the_word(site, ann, bob, connect):
    game = start_together(site, ann, bob, board=BOARD_A)
    wires = [connect(ann), connect(bob), connect()]
    feeds = [wire.watch(game) for wire in wires]
    assert wires[0].ask(f"/app/games/{game['id']}/words", word="queue")["data"]["points"] == 2
    told = [wire.until(feed, "scores") for wire, feed in zip(wires, feeds, strict=True)]
    assert [message["players"][0]["score"] for message in told] == [2, 2, 2]
    assert [[word["word"] for word in message["words"]] for message in told] == [["queue"], [], []]


def test_a_burst_of_words_ends_in_the_right_score_with_every_word_told_once(ann, connect):
    game = ann.create(board=BOARD_A)
    words = [word["word"] for word in ann.post("/solve", board=BOARD_A)["words"]][:30]
    wire = connect(ann)
    messages = wire.watch(game)
    for word in words:
        wire.ask(f"/app/games/{game['id']}/words", word=word)
    wire.until(messages, lambda m: m["type"] == "scores" and m["players"][0]["word_count"] == 30)
    assert [word["word"] for message in messages[1:] for word in message["words"]] == words


def test_a_new_name_reaches_those_who_watch(ann, connect):
    wire = connect()
    messages = wire.watch(ann.create(max_players=2))
    ann.call("PATCH", "/me", name="Annie")
    assert wire.until(messages, "renamed")["game"]["players"][0]["name"] == "Annie"


def test_watching_a_game_that_does_not_exist_says_so(connect):
    assert [message["type"] for message in connect().watch({"id": "nothing"})] == ["not_found"]


def test_a_host_who_is_away_for_two_minutes_is_replaced(monkeypatch, request):
    monkeypatch.setattr(absence, "SWEEP_SECONDS", 0.05)
    site, ann, bob, connect = map(request.getfixturevalue, ["site", "ann", "bob", "connect"])
    game = ann.create(max_players=3)
    bob.act(game, "join")
    connect(bob).watch(game)
    site.clock.skip(100)
    assert bob.game(game)["host"] == ann.id
    eventually(lambda: site.clock.skip(5) or bob.game(game)["host"] == bob.id)


def test_a_deleted_player_gives_up_their_turn_and_their_seat(monkeypatch, request):
    monkeypatch.setattr(absence, "SWEEP_SECONDS", 0.05)
    site, ann, bob = map(request.getfixturevalue, ("site", "ann", "bob"))
    game = start_together(site, ann, bob, mode="search", seconds=0)
    waiting = ann.create(max_players=3)
    bob.act(waiting, "join")
    ann.call("DELETE", "/me")
    eventually(lambda: bob.game(game)["turn"] == bob.id)
    eventually(lambda: [row["id"] for row in bob.game(waiting)["players"]] == [bob.id])
    assert bob.game(game)["host"] == bob.game(waiting)["host"] == bob.id


def test_a_socket_that_registers_again_is_shown_what_the_new_guest_may_see(site, connect):
    (pupil,) = Group(site, "Sam").pupils
    ann = Client(site.url)
    own, classes = ann.create(board=BOARD_A), pupil.create()
    ann.play(own, "cat")
    anns, pupils = connect(ann), connect(pupil)
    changes, overheard = anns.subscribe(f"/topic/games/{own['id']}/changes"), pupils.watch(classes)
    for wire in (anns, pupils):
        assert wire.ask("/app/register")["ok"]
    assert [(it["type"], len(it["game"]["words"])) for it in changes] == [
        ("snapshot", 1),
        ("snapshot", 0),
    ]
    assert [message["type"] for message in overheard] == ["snapshot", "not_found"]
