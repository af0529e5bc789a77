"""What a release stored opens whole in every later one. The dumps beside this file never change."""

import json
from pathlib import Path
from typing import get_args

import pytest

from scripts.freeze_release import freeze
from tests.support.api import PASSWORD, Client
from tests.support.releases import load_dump
from wordtrail.rules.model.events import Ending, Event
from wordtrail.store.tables import metadata

RELEASES = sorted(dump.parent for dump in Path(__file__).parent.glob("*/dump.sql"))


def as_known(shown, known):
    """`shown` without the fields that have been added since, and with the clocks as they were."""
    if isinstance(known, dict) and isinstance(shown, dict):
        return {
            key: known[key] if key == "ms_left" and shown[key] else as_known(shown[key], known[key])
            for key in known
        }
    if isinstance(known, list) and isinstance(shown, list) and len(known) == len(shown):
        return [as_known(*pair) for pair in zip(shown, known, strict=True)]
    return shown


@pytest.mark.storage
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_old_database_shows_what_it_showed_and_its_games_go_on(
    release, database_url, start_site
):
    known = json.loads((release / "known.json").read_text())
    load_dump((release / "dump.sql").read_text(encoding="utf-8"), database_url)
    # Or else a stored countdown could run out while a slow machine starts the server.
    site = start_site(now=known["now"], starts_stopped=True)
    first, second, third = (Client(site.url, None) for _ in range(3))
    first.adopt(first.post("/tokens", name="FÏRST 🦊", password=PASSWORD))
    for player, token in zip((second, third), known["tokens"], strict=True):
        player.http.headers["Authorization"] = f"Bearer {token}"

    with site.clock.stopped():
        for path, shown in known["shown"].items():
            assert as_known(first.get(path), shown) == shown, path
        for token, views in known.get("shown_by_token", {}).items():
            other = Client(site.url, None)
            other.http.headers["Authorization"] = f"Bearer {token}"
            for path, shown in views.items():
                assert as_known(other.get(path), shown) == shown, path
    assert [first.http.get(f"/words/{word}").status_code for word in ("sed", "set")] == [200, 404]

    for name, game_id in known["games"].items():
        game, stage = {"id": game_id}, name.split()[-1]
        if stage == "open":
            assert first.act(game, "start")["status"] == "starting"
        elif stage in ("active", "paused"):
            first.act(game, "resume")
            second.act(game, "pass")
            assert first.play(game, "cat")["verdict"] == "already_found"
            assert first.act(game, "pass")["results"][0]["player"] == first.id
        elif stage == "finished":
            assert first.act(game, "rematch")["room"]["round"] == 2
        elif stage in ("going", "down"):
            third.wait_for(game, "active")
            rows = third.act(game, "leave")["players"]
            assert [row["out"] for row in rows if row["name"] == "Third"] == [True], name


def test_the_next_dump_will_hold_every_table_every_kind_of_event_and_every_ending(tmp_path):
    stored, _ = freeze(tmp_path)
    tags = [f'"type":"{kind.__struct_config__.tag}"' for kind in get_args(Event)]
    endings = [f'"ending":"{ending}"' for ending in get_args(Ending)]
    # Notices last for seconds, and only a broken server has faults.
    rows = [f'INSERT INTO "{name}"' for name in metadata.tables.keys() - {"notices", "faults"}]
    assert [text for text in tags + endings + rows if text not in stored] == []
