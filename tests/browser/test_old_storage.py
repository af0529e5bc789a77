"""What 0.1 saved in a browser is still read. The values are as its pages wrote them."""

import json

from playwright.sync_api import expect


def restore(visitor, *, browser=None, tab=None):
    visitor.page.goto("/healthz")
    for storage, values in (("localStorage", browser), ("sessionStorage", tab)):
        for name, value in (values or {}).items():
            visitor.page.evaluate(
                f"(item) => {storage}.setItem(...item)", [f"wordtrail.{name}", json.dumps(value)]
            )


def test_a_round_goes_on_with_its_unsent_word_and_its_half_typed_one(player):
    player.play_solo()
    player.find("queue")
    address = player.page.url
    game = address.rpartition("/")[2]
    draft = {"text": "sta", "path": [[1, 2], [1, 1], [2, 1]], "hold": None, "note": None}
    restore(
        player,
        browser={"theme": "dark", "seat": game, "sound": True},
        tab={
            "outbox": [{"gameId": game, "word": "quit", "requestId": "11cpcqi-bafult-1fmty8l"}],
            "mode": "classic",
            "round": game,
            "draft": {"gameId": game, "draft": draft},
        },
    )
    player.page.goto(address)
    expect(player.words()).to_have_text(["quit", "queue"])
    expect(player.entry).to_have_value("sta")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.page.goto("/lobby")
    expect(player.link("Back to your Classic round")).to_have_attribute("href", f"/g/{game}")


def test_the_forms_and_the_lobbys_notices_are_as_they_were_left(player):
    notice = {"type": "created", "game_id": "rgwzp846z5qjtect", "mode": "classic", "bot": False}
    notice |= {"player": "3ykuuszhqejnjzzr", "name": "Calm Moose", "key": 1, "at": 1798738896300}
    sheet = {"mode": "search", "show_words": "yes", "family": "yes"}
    restore(
        player,
        tab={
            "notices": [notice],
            "lobby-options": {"max_players": "5"},
            "print-options": sheet | {"words": "otter, ice cream\nheron"},
        },
    )
    player.page.goto("/print")
    expect(player.field("Your own words")).to_have_value("otter, ice cream\nheron")
    expect(player.page.get_by_text("Read as 3 words")).to_be_visible()
    player.page.goto("/lobby")
    expect(player.page.get_by_text("Calm Moose created a classic game")).to_be_visible()
    player.button("New game").click()
    expect(player.page.get_by_label("Seats")).to_have_value("5")
