"""After every message, the client's state of a game equals the server's view of it."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from tests.browser.generated_games import KINDS, generate
from wordtrail.rules.model.shapes import NewsType
from wordtrail.rules.views import changes

CLIENT = Path(__file__).parents[2] / "client"
SEEDS = range(4)
# From how many people on a game is sent as changes: never, and from when it grows that far.
CROWDS = (99, 3, 2, 99)


def test_the_reducer_keeps_up_with_generated_games(monkeypatch: pytest.MonkeyPatch) -> None:
    node = shutil.which("node")
    if node is None or not (CLIENT / "node_modules").exists():
        pytest.skip("it needs Node on PATH and the client's packages")
    stories = []
    for seed, crowd in zip(SEEDS, CROWDS, strict=True):
        monkeypatch.setattr(changes, "CROWD", crowd)
        stories += [(kind, seed, told) for kind in KINDS for told in generate(kind, seed)]
    printed = subprocess.check_output(
        [node, CLIENT / "tests/replay-messages.mjs"],
        input="\n".join(json.dumps(told) for _, _, told in stories),
        encoding="utf-8",
    )
    differences = [
        f"{kind}, seed {seed}: {line}"
        for (kind, seed, _), line in zip(stories, printed.splitlines(), strict=True)
        if line != "null"
    ]
    assert not differences, "\n".join(differences[:5])

    assert any("changes" in step["message"] for _, _, told in stories for step in told)
    # A new name is no event of a game, and its message carries the whole game.
    heard = {step["message"]["type"] for _, _, told in stories for step in told}
    assert heard == set(get_args(NewsType)) - {"renamed"}
