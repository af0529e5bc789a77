"""Keeps what a release stores and offers: `python -m scripts.freeze_release NAME`.

tests/releases/ gets a small site's dump, what the API showed of it, and the API's names. Each later
version must open every dump, and still offer every name.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.api import Client, quick_match, start_together
from tests.support.groups import Group, do
from tests.support.operating import new_account, new_operator
from tests.support.servers import ServerThread, eventually
from tests.support.surface import surface
from wordtrail.rules.model.live_clock import ROUND_MS
from wordtrail.store import rulings

BOARD = "cat/xse/xxd"
KINDS = {
    "classic": {"mode": "classic", "board": BOARD, "seconds": 1800},
    "coop": {"mode": "classic", "board": BOARD, "seconds": 0, "scoring": "coop", "family": True},
    "search": {
        "mode": "search",
        "size": 8,
        "min_length": 3,
        "seconds": 1800,
        "words": ["cat", "neon"],
    },
    "race": {
        "mode": "search",
        "size": 8,
        "min_length": 3,
        "seconds": 1800,
        "words": ["cat", "neon"],
        "race": True,
    },
}
OWN_LIST = [{"word": "elaño", "entry": "el año", "clue": "year"}, "uña", "ёж"]


def begin(site: ServerThread, host: Client, game: dict) -> dict:
    host.act(game, "start")
    site.clock.skip(3)
    return host.wait_for(game, "active")


def endings(site: ServerThread, host: Client, guest: Client) -> dict:
    """Yesterday's games, which end in each way but by passing."""
    untimed = {"max_players": 2, "board": BOARD, "seconds": 0}
    games = {
        "ended": start_together(site, host, guest, **untimed),
        "abandoned": start_together(site, host, guest, **untimed),
        "timed out": host.create(size=6, seconds=5, min_length=6, paths="straight", seed="oak"),
        "all found": host.create(
            **KINDS["search"] | {"seconds": 5, "show_words": True, "turns": 9}
        ),
    }
    host.act(games["ended"], "pause", request_id="rest")
    host.act(games["ended"], "resume")
    host.act(games["ended"], "leave")
    guest.act(games["ended"], "end")
    site.clock.skip(60)
    eventually(lambda: host.game(games["all found"])["players"][0]["turns_taken"] > 1)
    for word in ("zzz", "cat", "neon"):
        host.play(games["all found"], word, request_id=word)
    site.clock.skip(86_400)
    return {name: host.wait_for(game, "finished") for name, game in games.items()}


def under_way(site: ServerThread, player: Client, rival: Client, challenge: str) -> dict:
    live = player.post("/live")
    player.play(live, player.best_word(live))
    match = quick_match(player, rival, mode="search")
    site.clock.skip(3)
    return {
        "live going": live,
        "match going": player.wait_for(match, "active"),
        "daily going": player.post("/daily"),
        "answer going": player.post(f"/challenges/{challenge}/answer"),
        "rich going": player.create(size=4, min_length=6, min_words="rich"),
    }


def a_class(site: ServerThread, teacher: Client) -> dict:
    """A room of nine that its host does not play in. It has two rounds, and is then closed."""
    pupils = [Client(site.url, f"Pupil {number}") for number in range(9)]
    first = teacher.create(max_players=12, plays=False, auto_scoring=True, board=BOARD, seconds=0)
    for pupil in pupils:
        pupil.act(first, "join")
    teacher.act(begin(site, teacher, first), "end")
    second = begin(site, teacher, teacher.act(first, "next"))
    pupils[0].game(second)
    teacher.call("DELETE", f"/games/{second['id']}/players/{pupils[1].id}")
    teacher.act(second, "end")
    pupils[2].act(second, "step-out")
    teacher.call("PUT", f"/games/{second['id']}/owner", player=pupils[0].id)
    pupils[0].act(second, "close")
    return {"class one": first, "class two": second}


def a_group(site: ServerThread) -> dict:
    """A roster with a closed and an open assignment, and a round of a series in its room."""
    group = Group(site, "Sam", "Sam", leader="Leader")
    first, second = group.pupils
    closed, still_open = group.assign(), group.assign(tries=2)
    do(first, closed, "cat")
    do(second, still_open, "sea")
    group.leader.post(f"{closed}/close")
    for member in (first, group.leader):
        evening = member.post(f"{group.path}/room")
    group.leader.call("PUT", f"/games/{evening['id']}/series", rounds=2)
    first.act(begin(site, group.leader, evening), "pass")
    paths = [f"{group.path}/{part}" for part in ("members", "table", "assignments")]
    paths += [f"{closed}/report", f"{still_open}/report"]
    return shown_to(group.leader, paths) | shown_to(first, ["/me/assignments"])


def a_cheat(site: ServerThread, reporter: Client) -> dict:
    """An open report, and what an operator has done so far."""
    operator, cheat = new_operator(site), new_account(site, "Cheat")
    bot = new_account(site, "Robot", bot=True)
    game = cheat.act(cheat.create(), "pass")
    reporter.post("/reports", player=cheat.id, reason="Too good", game=game["id"])
    operator.post(f"/admin/games/{game['id']}/void")
    operator.call("PUT", f"/admin/players/{cheat.id}/standing", standing="suspended")
    paths = ["/admin/reports", "/admin/actions", f"/admin/players/{cheat.id}/games"]
    return shown_to(operator, paths) | shown_to(bot, ["/me"])


def shown_to(player: Client, paths: list[str]) -> dict:
    return {player.token: {path: player.get(path) for path in paths}}


def own_lists(site: ServerThread, teacher: Client, pupil: Client) -> dict:
    """Saved lists, and an exact race on one: finished, and still going."""
    saved = teacher.post("/me/lists", name="Week 1", words=["otter"], request_id="first")
    teacher.call("PATCH", f"/me/lists/{saved['id']}", name="Unidad 3", words=OWN_LIST)
    teacher.post("/me/lists", name="Ponds", words=["otter", "pond weed"])
    settings = {"mode": "search", "size": 8, "seed": "pond", "words": OWN_LIST, "max_players": 3}
    settings |= {"exact": True, "directions": "easy", "clues": True, "lower_case": True}
    settings |= {"race": True, "seconds": 1800}
    first = teacher.post("/sheets", **settings)["words"][0]
    games = {}
    for stage in ("finished", "under way"):
        game = games[f"exact {stage}"] = teacher.create(**settings)
        pupil.act(game, "join")
        begin(site, teacher, game)
        pupil.play(game, first["word"], path=first["path"])
        pupil.play(game, "zz", path=[[0, 0], [0, 1]])
    for player in (pupil, teacher):
        player.act(games["exact finished"], "pass")
    return games


def fill(site: ServerThread) -> dict:
    first, second, guest = (Client(site.url, name) for name in ("First", "Second", "Guest"))
    first.sign_up("Fïrst 🦊")
    second.sign_up("Second")
    with site.database.writing() as connection:
        rulings.rule(connection, "en", ["sed"], allowed=True)
        rulings.rule(connection, "en", ["sex", "set"], allowed=False)
        rulings.rule(connection, "ru", ["жизнь"], allowed=False)
    games = endings(site, first, guest)
    # The rest takes less than a round of Live, so that round is under way at the end.
    site.clock.skip(-site.clock() % ROUND_MS / 1000)

    match = quick_match(first, second)
    site.clock.skip(3)
    first.play(match, first.best_word(first.wait_for(match, "active")))
    first.act(match, "pass")
    games["rated match"] = second.act(match, "leave")
    first.act(match, "rematch")
    rematch = begin(site, first, first.act(match, "next"))
    games["rematch"] = first.act(rematch, "pass")
    daily = first.post("/daily")
    first.play(daily, first.best_word(daily))
    games["daily"] = first.act(daily, "pass")

    games["clear waiting"] = first.post("/daily/clear")
    for language in ("de", "ru"):
        game = first.create(language=language)
        first.play(game, first.best_word(game))
        games[f"in {language}"] = first.act(game, "pass")
    games["going in es"] = second.create(language="es", board="uña/sxx/xxx", seconds=0)
    games["sprint"] = first.act(first.create(values="sprint"), "pass")

    party = first.create(max_players=5, board=BOARD, listed=False)
    path = f"/games/{party['id']}"
    for player in (second, guest):
        player.act(party, "join")
    first.act(party, "bots", level="easy")
    first.call("PUT", f"{path}/settings", mode="classic", max_players=6, board=BOARD)
    first.call("PUT", f"{path}/players/{second.id}/handicap", min_length=3, keeps_words=True)
    begin(site, first, party)
    Client(site.url, "Late").act(party, "enter")
    first.call("DELETE", f"{path}/players/{guest.id}")
    first.call("PUT", f"{path}/lock", locked=True)
    for player in (first, second):
        player.play(party, "cat")
        player.play(party, "tse")
        player.act(party, "pass")
    games["party"], games["next round"] = party, second.act(party, "rematch")
    first.act(party, "allow", word="tse")
    challenge = first.act(party, "challenge")["id"]
    games["answer"] = guest.act(guest.post(f"/challenges/{challenge}/answer"), "pass")
    second.act(second.post(f"/challenges/{challenge}/answer"), "pass")
    second.act(second.act(second.create(), "pass"), "challenge", to=first.id)
    games["practice"] = second.act(second.post("/practice"), "hint")
    games["cancelled"] = first.act(first.create(max_players=2, board=BOARD), "leave")

    for kind, settings in KINDS.items():
        for stage in ("open", "active", "paused", "finished"):
            game = games[f"{kind} {stage}"] = first.create(max_players=3, **settings)
            second.act(game, "join")
            if stage != "open":
                first.play(begin(site, first, game), "cat")
            if stage == "paused":
                first.act(game, "pause")
            for player in (second, first) if stage == "finished" else ():
                player.act(game, "pass")

    games |= own_lists(site, first, second)
    games |= a_class(site, Client(site.url, "Teacher"))
    shown_to_others = a_group(site) | a_cheat(site, second)
    third = Client(site.url, "Third")
    games |= under_way(site, third, second, challenge)
    guest.call("DELETE", "/me")

    # A ghost plays on by itself, so no view of its game lasts.
    paths = [f"/games/{game['id']}" for name, game in games.items() if name != "answer going"]
    paths += ["/me", "/me/export", "/daily", "/daily/leaderboard", "/leaderboards/classic/rating"]
    paths += [f"/challenges/{challenge}", f"/rooms/{party['room']['code']}"]
    paths += ["/me/rooms", *(f"/rooms/{party['room']['code']}/{of}" for of in ("rounds", "totals"))]
    paths += [f"/players/{first.id}/games", f"/players/{first.id}/ratings/classic"]
    paths += ["/me/lists", "/me/rivals", f"/games/{games['exact finished']['id']}/report"]
    shown = {path: first.get(path) for path in paths}
    games["counting down"] = third.act(third.create(max_players=2, board=BOARD), "start")
    return {
        "now": site.clock(),
        "tokens": [second.token, third.token],
        "games": {name: game["id"] for name, game in games.items()},
        "shown": shown,
        "shown_by_token": shown_to_others,
    }


def freeze(folder: Path) -> tuple[str, dict]:
    """The dump of a site that is filled in this folder, and what its API showed."""
    site = ServerThread(f"sqlite:///{folder}/site.db")
    site.clock.skip(86_400 * 1.5 - site.clock() / 1000 % 86_400)
    known = fill(site)
    site.stop()
    with closing(sqlite3.connect(folder / "site.db")) as connection:
        connection.execute("DELETE FROM notices")
        return "\n".join(connection.iterdump()), known


def main(name: str) -> None:
    target = Path(__file__).parents[1] / "tests" / "releases" / name
    with tempfile.TemporaryDirectory() as folder:
        dump, known = freeze(Path(folder))
    target.mkdir()
    (target / "dump.sql").write_text(dump + "\n", encoding="utf-8")
    (target / "surface.txt").write_text("".join(f"{line}\n" for line in sorted(surface())))
    (target / "known.json").write_text(json.dumps(known, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
