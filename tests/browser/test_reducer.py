"""After every message, the client's state of a game equals the server's view of it."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from tests.browser.generated_games import KINDS, generate
from wordtrail.rules.model.shapes import NewsType

CLIENT = Path(__file__).parents[2] / "client"
SEEDS = range(4)


def test_the_reducer_keeps_up_with_generated_games() -> None:
    node = shutil.which("node")
    if node is None or not (CLIENT / "node_modules").exists():
        pytest.skip("it needs Node on PATH and the client's packages")
    stories = [
        (kind, seed, told) for kind in KINDS for seed in SEEDS for told in generate(kind, seed)
    ]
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

    # A new name is no event of a game, and its message carries the whole game.
    heard = {step["message"]["type"] for _, _, told in stories for step in told}
    assert heard == set(get_args(NewsType)) - {"renamed"}
