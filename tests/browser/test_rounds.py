"""From one round of a room to the next."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Locator, expect

from tests.browser.conftest import PHONE
from tests.browser.rooms import DAY, HostedRoom, begin, code_of, rows, sees
from tests.browser.visitor import Visitor
from tests.support.api import Client

Arrive = Callable[..., Visitor]


def colour_of(row: Locator) -> str | None:
    return row.locator(".player-die").get_attribute("style")


def test_namesakes_are_told_apart_and_keep_their_colours(arrive: Arrive, site: Any) -> None:
    host, television = arrive(site.url), arrive(site.url)
    code = code_of(host.open_room("Host"))
    first, second = Client(site.url, "Sam"), Client(site.url, "sam")
    for sam in (first, second):
        game = sam.post(f"/rooms/{code}/enter")
    television.page.goto(f"/screen/{code}")
    expect(television.people).to_have_text(["Hosthost", "Sam #2", "sam #3"])
    colours = [colour_of(row) for row in host.people.all()]
    assert len(set(colours)) == 3
    host.button("Players").click()
    expect(host.page.get_by_role("dialog").locator("summary").last).to_have_text("sam #3")
    host.button("Close").click()
    begin(site, host)
    second.play(second.wait_for(game, "active"), "cat")
    site.clock.skip(181)
    for screen in (host, television):
        expect(screen.headline).to_have_text("sam #3 wins")

    second.act(game, "rematch")
    host.button("Play again").click()
    expect(host.people).to_contain_text(["sam #3", "Host", "Sam #2"])
    assert [colour_of(row) for row in host.people.all()] == [colours[2], *colours[:2]]
    host.link("All rounds and totals").click()
    expect(rows(host, "Totals").first).to_contain_text("sam #3")
    assert colour_of(rows(host, "Totals").first) == colours[2]
    expect(rows(host, "Rounds")).to_contain_text("sam #3 wins")


def test_an_old_round_leads_to_the_current_one_without_passing_those_between(
    arrive: Arrive, site: Any
) -> None:
    room, pupil = HostedRoom(site), arrive(site.url)
    room.admit("Ann")
    pupil.join(room.link, "Pip")
    first = room.play_round()
    pupil.button("Home").click()
    expect(pupil.link("My rooms")).to_be_visible()
    between = []
    for _ in range(3):
        room.set_up()
        between.append(room.play_round()["id"])
    room.set_up()

    asked: list[str] = []
    pupil.page.on("request", lambda request: asked.append(request.url))
    pupil.page.goto(f"/g/{first['id']}")
    sees(pupil, "The host is setting up round 5. Press Play again for a seat.")
    assert not [url for url in asked if any(game_id in url for game_id in between)]
    pupil.button("Play again").click()
    expect(pupil.headline).to_have_text("Round 5")
    expect(pupil.people.filter(has_text="(you)")).to_be_visible()


def test_a_phone_and_the_big_screen_follow_the_room_through_a_lapsed_round_and_a_new_game(
    arrive: Arrive, site: Any
) -> None:
    room = HostedRoom(site)
    phone, waiting, television = arrive(site.url, **PHONE), arrive(site.url), arrive(site.url)
    phone.join(room.link, "Pip")
    waiting.join(room.link, "Wen")
    television.page.goto(f"/screen/{room.code}")
    room.play_round()
    expect(television.standings).to_have_count(2)
    room.set_up()
    sees(television, "2 of 30 seats")
    waiting.button("Play again").click()
    expect(waiting.headline).to_have_text("Round 2")

    room.lapse()
    for screen in (waiting, television):
        expect(screen.headline).to_have_text("This room is resting")
    waiting.page.reload()
    expect(waiting.button("Play the next round")).to_be_visible()
    game = room.set_up()
    expect(waiting.headline).to_have_text("Round 2")
    sees(phone, "You are taken in when it starts")
    search = {"mode": "search", "size": 8, "race": True, "max_players": 30, "listed": False}
    for language, news in (("fr", "French · Word search"), ("en", "Word search")):
        room.host.call("PUT", f"/games/{game['id']}/settings", language=language, **search)
        sees(waiting, "New options: English" if language == "en" else f"New options: {news}")
        sees(phone, f"New options: {news}")
    sees(television, "Word search")
    room.start()
    for screen in (phone, waiting, television):
        sees(screen, "Still hidden")


def test_a_member_wakes_a_resting_room_and_only_those_who_are_there_keep_a_seat(
    arrive: Arrive, site: Any
) -> None:
    room, pupil = HostedRoom(site), arrive(site.url)
    room.admit("Ann")
    room.lapse()
    site.clock.skip(DAY)
    pupil.page.goto(room.link)
    sees(pupil, "You have a seat in the next round")
    pupil.button("Play the next round").click()
    sees(pupil, "1 of 30 seats")
    sees(pupil, "Waiting for the host to start")


def test_arriving_in_the_countdown_keeps_a_seat_and_the_lobby_counts_it(
    arrive: Arrive, site: Any
) -> None:
    room, late, onlooker = HostedRoom(site, listed=True), arrive(site.url), arrive(site.url)
    room.admit("Ann")
    with site.clock.stopped():
        game = room.host.act(room.game, "start")
        late.page.goto(room.link)
        expect(late.headline).to_have_text("Get ready")
        sees(late, "You have a seat in the next round")
    site.clock.skip(3)
    room.host.wait_for(game, "active")
    room.finish()
    room.set_up()
    onlooker.page.goto("/lobby")
    sees(onlooker, "2 of 30 seats")
    room.start()
    expect(late.entry).to_be_visible()


def test_a_deserted_game_drops_out_of_an_open_lobby(arrive: Arrive, site: Any, ann: Client) -> None:
    onlooker = arrive(site.url)
    ann.create(max_players=4)
    onlooker.page.goto("/lobby")
    sees(onlooker, "with Ann")
    site.clock.skip(50)
    expect(onlooker.page.get_by_text("with Ann")).to_be_hidden()


def test_the_results_show_that_a_removed_player_forfeited(arrive: Arrive, site: Any) -> None:
    room, pupil = HostedRoom(site), arrive(site.url)
    pest = room.admit("Pest")
    pupil.join(room.link, "Pip")
    game = room.start()
    pest.play(game, "cat")
    pest.play(game, "queue")
    pupil.find("cat")
    room.host.call("DELETE", f"/games/{game['id']}/players/{pest.id}")
    room.finish()
    expect(pupil.headline).to_have_text("You win!")
    expect(pupil.scores).to_have_text(["1 point", "0 points"])
    expect(pupil.standings.last).to_contain_text("Removed by the host")


def test_scoring_follows_the_head_count_until_the_host_chooses(arrive: Arrive, site: Any) -> None:
    host = arrive(site.url)
    code = code_of(host.open_room("Host"))
    host.button("Options").click()
    host.button("Save options").click()
    expect(host.page.get_by_role("dialog")).to_be_hidden()
    sees(host, "Shared words cancel out")
    for number in range(8):
        Client(site.url, f"Pupil {number}").post(f"/rooms/{code}/enter")
    sees(host, "Every word scores")
    host.button("Options").click()
    expect(host.field("Auto")).to_be_checked()
    host.field("Scores for nobody").check()
    host.button("Save options").click()
    sees(host, "Shared words cancel out")


def test_a_rematch_waits_for_the_rival_and_says_when_they_have_left(
    arrive: Arrive, site: Any
) -> None:
    ann, bob = both = arrive(site.url), arrive(site.url)
    for player in both:
        player.page.goto("/quick/classic")

    def play() -> None:
        expect(ann.headline).to_have_text("Get ready")
        site.clock.skip(3)
        for player in both:
            player.finish()
        ann.button("Rematch").click()
        expect(ann.page.get_by_text(re.compile("Waiting for .+ to accept"))).to_be_visible()
        expect(ann.button("Start")).to_be_hidden()
        sees(bob, "asked for a rematch")

    play()
    bob.button("Rematch").click()
    play()
    bob.button("Home").click()
    expect(ann.headline).to_have_text("Your rival has left")
    ann.page.go_back()
    sees(ann, "Your rival has left")
    expect(ann.button("Rematch")).to_be_hidden()
    expect(ann.link("New match")).to_be_visible()
