"""Other people's STOMP clients, as they come."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import PATIENCE, eventually

ROOT = Path(__file__).parents[2]


def socket_url(server):
    return server.url.replace("http", "ws") + "/ws"


def test_two_example_bots_play_a_whole_game_with_stomp_py(site, visitor):
    command = [sys.executable, ROOT / "examples" / "search_bot.py", socket_url(site)]
    bots = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True)]
    try:
        (game,) = eventually(lambda: visitor.get("/games", status="open")["items"])
        bots.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        printed = [bot.communicate(timeout=2 * PATIENCE)[0] for bot in bots]
    finally:
        for bot in bots:
            bot.kill()
    game = visitor.game(game)
    lines = [f"{row['rank']}. 'Example bot': {row['score']}\n" for row in game["results"]]
    assert (printed, len(lines), game["remaining"]) == (["".join(lines)] * 2, 2, 0)


@pytest.mark.parametrize("version", ["1.0", "1.1", "1.2"])
def test_stompjs_plays_a_game_in_each_version(server, version):
    node = shutil.which("node")
    if node is None or not (ROOT / "client" / "node_modules").exists():
        pytest.skip("it needs Node on PATH and the client's packages")
    script = ROOT / "client" / "tests" / "stompjs-player.mjs"
    command = [node, "--experimental-websocket", script, socket_url(server), version]
    printed = subprocess.check_output(command, timeout=PATIENCE)
    assert json.loads(printed) == {
        "version": version,
        "name": "Zoë 🦊",
        "verdict": "accepted",
        "score": 8,
    }
