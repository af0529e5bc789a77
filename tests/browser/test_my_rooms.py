"""Finding a room again, and what its own page offers."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.rooms import DAY, HostedRoom, begin, code_of, id_of, rows, sees
from tests.browser.visitor import Visitor
from tests.support.api import Client
from tests.support.servers import eventually

Arrive = Callable[..., Visitor]


def test_a_teacher_who_only_hosts_finds_the_room_the_next_day_and_runs_another_round(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    teacher, pupil = arrive(site.url), arrive(site.url, **PHONE)
    teacher.page.goto("/play?plays=no&board=pers/latg/sine/ters")
    expect(teacher.link("My rooms")).to_be_hidden()
    teacher.button("Play with friends").click()
    code = code_of(teacher.field("Invitation link").input_value())
    pupil.join(f"/r/{code}", "Pip")
    ann.post(f"/rooms/{code}/enter")
    begin(site, teacher)
    pupil.find("plate")
    site.clock.skip(181)
    expect(teacher.headline).to_have_text("Pip wins")
    expect(teacher.button("Play again")).to_be_hidden()

    teacher.button("Set up next round").click()
    expect(teacher.headline).to_have_text("Round 2")
    sees(teacher, "2 of 40 seats")
    pupil.button("Play again").click()
    sees(pupil, "Waiting for the host to start")
    assert ann.act(ann.get(f"/rooms/{code}"), "join")["status"] == "open"
    begin(site, teacher)
    expect(pupil.board).to_be_visible()
    site.clock.skip(181)
    pupil.button("Home").click()
    teacher.button("Home").click()
    expect(teacher.link("My rooms")).to_be_visible()
    laptop = teacher.page.context.storage_state()
    teacher.page.close()

    site.clock.skip(DAY)
    teacher = arrive(site.url, storage_state=laptop)
    teacher.page.goto("/")
    teacher.link("My rooms").click()
    expect(teacher.page).to_have_title(re.compile("My rooms"))
    expect(rows(teacher, "My rooms")).to_have_text(re.compile(f"{code} yours.*2 rounds"))
    expect(teacher.link("Sign up")).to_be_visible()
    rows(teacher, "My rooms").click()
    expect(rows(teacher, "Totals")).to_have_text(["1Pip2 points", "2Ann0 points"])
    expect(rows(teacher, "Rounds")).to_contain_text(["Round 2", "Round 1 Pip wins"])
    sees(teacher, "Kept until")
    rows(teacher, "Rounds").last.click()
    teacher.open_review()
    expect(teacher.words("Words of Pip")).to_have_text(["plate"])
    teacher.back_to_results()
    teacher.page.go_back()
    teacher.page.reload()

    teacher.button("Set up next round").click()
    expect(teacher.headline).to_have_text("Round 3")
    sees(teacher, "0 of 40 seats")
    teacher.page.go_back()
    teacher.link("Go to the round").click()
    pupil.follow_more("My profile")
    pupil.link("My rooms").click()
    rows(pupil, "My rooms").click()
    pupil.link("Join the round").click()
    sees(teacher, "1 of 40 seats")
    begin(site, teacher)
    expect(pupil.entry).to_be_visible()
    expect(teacher.button("Pause")).to_be_visible()
    expect(teacher.entry).to_be_hidden()
    site.clock.skip(181)
    teacher.link("All rounds and totals").click()
    expect(rows(teacher, "Rounds")).to_have_count(3)

    teacher.page.goto("/me")
    expect(teacher.history).to_contain_text(["Hosted"] * 3)
    expect(teacher.history.last).not_to_contain_text("points")
    teacher.history.last.click()
    expect(teacher.headline).to_have_text("Pip wins")


def test_an_owner_hands_the_room_over_and_leaves_and_the_new_owner_closes_it(
    arrive: Arrive, site: Any
) -> None:
    owner, heir = arrive(site.url), arrive(site.url, **PHONE)
    link = owner.open_room("Olga")
    page = f"/rooms/{code_of(link)}"
    heir.join(link, "Hal")
    heir.page.goto(page)
    expect(heir.headline).to_have_text("Olga\N{RIGHT SINGLE QUOTATION MARK}s room")

    owner.page.goto(page)
    owner.page.get_by_text("More").click()
    expect(owner.button("Leave the room")).to_be_hidden()
    owner.field("Hand over to, or remove").select_option(label="Hal")
    owner.button("Hand over").click()
    owner.button("Hand it over").click()
    owner.button("Leave the room").click()
    owner.button("Leave").click()
    sees(owner, "No rooms yet")

    expect(heir.headline).to_have_text("Your room")
    heir.page.get_by_text("More").click()
    heir.button("Close the room").click()
    heir.button("Close it").click()
    sees(heir, "No rooms yet")
    for address in (page, link):
        owner.page.goto(address)
        sees(owner, "This room has closed")


def test_leaving_keeps_a_private_room_but_not_a_game_that_was_looked_into_from_the_lobby(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    room, player = HostedRoom(site), arrive(site.url)
    ann.create(max_players=4)
    player.join(room.link, "Pip")
    player.button("Leave").click()
    expect(player.link("My rooms")).to_be_visible()
    player.link("Lobby").click()
    player.button("Join").click()
    player.button("Leave").click()
    player.link("My rooms").click()
    expect(rows(player, "My rooms")).to_contain_text([room.code])
    expect(rows(player, "My rooms")).to_have_count(1)


def test_looking_at_a_past_round_neither_takes_the_player_in_nor_gives_up_their_seat(
    arrive: Arrive, site: Any
) -> None:
    room, pupil = HostedRoom(site), arrive(site.url)
    room.admit("Ann")
    pupil.join(room.link, "Pip")
    pip = id_of(pupil)
    room.play_round()
    sees(pupil, "Play again")
    pupil.page.goto("/me")
    room.set_up()
    pupil.history.click()
    pupil.button("Home").click()
    pupil.follow_more("My profile")
    pupil.history.click()
    assert pip in room.game["room"]["awaited"]

    room.start()
    pupil.page.reload()
    expect(pupil.button("Latest round")).to_be_visible()
    absent = [row["id"] for row in room.finish()["players"] if row["absent"]]
    assert pip in absent
    pupil.button("Latest round").click()
    expect(pupil.standings.filter(has_text="Pip")).to_contain_text("Did not play")

    pupil.button("Home").click()
    eventually(lambda: room.game["players"][1]["left"])
    assert pip not in room.set_up()["room"]["awaited"]


def test_an_owner_removes_a_member_who_has_stepped_out(arrive: Arrive, site: Any) -> None:
    owner, pupil = arrive(site.url, **PHONE), arrive(site.url)
    link = owner.open_room("Olga")
    pupil.join(link, "Hal")
    pupil.button("Leave").click()
    owner.page.goto(f"/rooms/{code_of(link)}")
    owner.page.get_by_text("More").click()
    owner.field("Hand over to, or remove").select_option(label="Hal")
    owner.button("Remove from the room").click()
    owner.button("Remove").click()
    expect(owner.field("Hand over to, or remove")).to_be_hidden()
    pupil.page.goto(link)
    expect(pupil.headline).to_have_text("You cannot join")
