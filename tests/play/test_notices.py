from tests.support.api import start_together

LOBBY = "/topic/lobby"
NOTIFICATIONS = "/user/queue/notifications"


def test_the_lobby_hears_of_listed_games_and_never_of_private_ones(site, ann, bob, connect):
    wire = connect()
    lobby = wire.subscribe(LOBBY)
    ann.create(max_players=2, listed=False)
    game = start_together(site, ann, bob, mode="search")
    ann.act(game, "pass")
    bob.act(game, "pass")
    leaderboard = wire.until(lobby, "finished")["results"]
    assert [(notice["type"], notice["name"]) for notice in lobby] == [
        *[("created", "Ann"), ("joined", "Ann"), ("joined", "Bob")],
        *[("starting", None), ("started", None), ("finished", None)],
    ]
    assert {notice["game_id"] for notice in lobby} == {game["id"]}
    assert [(row["name"], row["rank"]) for row in leaderboard] == [("Ann", 1), ("Bob", 1)]


def test_a_player_hears_of_their_turn_and_a_rematch_on_all_connections(site, ann, bob, connect):
    wires = [connect(bob), connect(bob), connect()]
    inboxes = [wire.subscribe(NOTIFICATIONS) for wire in wires]
    game = start_together(site, ann, bob, mode="search", words=["neon", "iron"])
    ann.play(game, "neon")
    bob.play(game, "iron")
    rematch = ann.act(game, "rematch")
    for wire, inbox in zip(wires[:2], inboxes, strict=False):
        assert wire.until(inbox, "rematch_offered")["game_id"] == rematch["id"]
        assert wire.until(inbox, "word_found")["word"] == "neon"
        assert [notice["player"] for notice in inbox if notice["type"] == "your_turn"] == [bob.id]
    wires[2].ask("/app/games/list")
    assert inboxes[2] == []
    assert rematch["settings"]["custom_words"]


def test_a_secret_classic_word_is_in_no_notice(site, ann, bob, connect):
    wire = connect(bob)
    inbox = wire.subscribe(NOTIFICATIONS)
    game = start_together(site, ann, bob, board="cat/xxx/xxx")
    ann.play(game, "cat")
    ann.act(game, "pass")
    wire.until(inbox, "passed")
    assert not [notice for notice in inbox if "word" in notice]


def test_somebody_who_registers_after_subscribing_is_notified(ann, connect):
    wire = connect()
    inbox = wire.subscribe(NOTIFICATIONS)
    wire.ask("/app/register", name="Late")
    game = wire.ask("/app/games/create", mode="search", max_players=3)["data"]
    ann.act(game, "join")
    assert wire.until(inbox, lambda notice: notice["name"] == "Ann")["type"] == "joined"


def test_the_lobby_hears_once_of_a_game_that_becomes_private(ann, connect):
    game, wire = ann.create(max_players=2), connect()
    lobby = wire.subscribe(LOBBY)
    for size in (5, 6):
        private = {"mode": "classic", "max_players": 2, "listed": False, "size": size}
        ann.call("PUT", f"/games/{game['id']}/settings", **private)
    ann.create(max_players=2)
    wire.until(lobby, "joined")
    assert [notice["type"] for notice in lobby] == ["settings", "created", "joined"]
