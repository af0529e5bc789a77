"""Places where features meet, each with Back, a reload, a second tab and a lost connection."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import submit
from tests.browser.conftest import PHONE
from tests.browser.dailies import find_by_api, play_daily, start_a_day
from tests.browser.groups import become, open_tab
from tests.browser.layout import count_lines, is_cut_short
from tests.browser.live import best_words, during_results, start_a_round
from tests.browser.network import Network
from tests.browser.rooms import HostedRoom, rows, sees
from tests.browser.translated import Translated
from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD, Client
from tests.support.groups import Group, do
from tests.support.operating import new_account, new_operator

Arrive = Callable[..., Visitor]

FRENCH = {"mode": "classic", "language": "fr", "board": "ecol/tuxe/xxxx/xxxx"}


@pytest.fixture
def network(site: Any) -> Iterator[Network]:
    with closing(Network(site.url)) as network:
        yield network


@contextmanager
def offline(visitor: Visitor, network: Network) -> Iterator[None]:
    """Chromium's offline mode alone would leave the page's socket open."""
    visitor.page.context.set_offline(True)
    network.hang_up()
    yield
    visitor.page.context.set_offline(False)


def second_tab(visitor: Visitor, address: str | None = None) -> Visitor:
    tab = Visitor(visitor.page.context.new_page())
    tab.page.on("pageerror", lambda error: visitor.faults.append(error.message))
    tab.page.goto(address or visitor.page.url)
    return tab


def words_on(game: dict[str, Any], solver: Client) -> list[str]:
    return [
        found["word"] for found in solver.post("/solve", board=game["board"], family=True)["words"]
    ]


def test_a_pupil_does_homework_in_french_and_has_a_handicap_only_in_the_room(
    arrive: Arrive, site: Any, network: Network
) -> None:
    school = Group(site, "Marie-Charlotte", "Ben")
    teacher, (marie, ben) = school.leader, school.pupils
    school.assign(FRENCH, title="Semaine 1")
    game = teacher.post(f"{school.path}/room")
    teacher.call("PUT", f"/games/{game['id']}/settings", **FRENCH, max_players=9)
    for member in (marie, ben):
        member.post(f"{school.path}/room")
    handicap = f"/games/{game['id']}/players/{marie.id}/handicap"
    teacher.call("PUT", handicap, min_length=5, keeps_words=True)

    pupil = Translated(arrive(network.url, locale="fr-FR", **PHONE).page, "fr")
    pupil.page.goto(f"/card#{school.code}-{school.cards[0]['pass']}")
    pupil.page.get_by_text("Semaine 1").tap()
    pupil.button("Play").tap()
    assert count_lines(pupil.page.locator(".gesture-demo p")) == 2
    pupil.find("col")
    pupil.page.go_back()
    sees(pupil, "Votre essai est en cours")
    pupil.page.go_forward()
    tab = second_tab(pupil)
    expect(pupil.board).to_be_visible()
    with offline(pupil, network):
        pupil.enter("école")
        expect(pupil.verdict).to_contain_text("1 mot en attente")
    expect(tab.words("Vos mots")).to_have_text(["ecole", "col"])
    pupil.button("I\N{RIGHT SINGLE QUOTATION MARK}m done").tap()
    pupil.button("Finish").tap()
    sees(tab, "Essai rendu")

    pupil.page.goto(f"/g/{game['id']}")
    marked = pupil.page.get_by_role("listitem").filter(has_text="5+ lettres, garde ses mots")
    assert not is_cut_short(marked.locator(".player-name"))
    teacher.act(game, "start")
    site.clock.skip(3)
    pupil.enter("col")
    expect(pupil.verdict).to_contain_text("5 lettres minimum")
    pupil.find("ecole")
    ben.play(game, "ecole")
    site.clock.skip(181)
    pupil.page.reload()
    expect(pupil.headline).to_have_text(pupil.text("You win!"))
    assert not is_cut_short(marked.locator(".player-name"))


def test_a_latecomer_wins_a_sprint_series_whose_rounds_have_one_number_on_every_screen(
    arrive: Arrive, site: Any, network: Network
) -> None:
    room = HostedRoom(site, values="sprint", seconds=80, scoring="all")
    ann = room.admit("Ann")
    room.play_round()
    room.host.act(room.game, "next")
    room.host.call("PUT", f"/games/{room.game['id']}/series", rounds=2)
    game = room.start()
    ann.play(game, min(words_on(game, ann), key=len))

    late, television = arrive(network.url, **PHONE), arrive(site.url)
    television.page.goto(f"/screen/{room.code}")
    expect(television.headline).to_have_text("Round 1 of 2")
    late.page.goto("/")
    submit(late, "Join", {"Room code": room.code})
    sees(late, "You have a seat in the next round")
    late.page.reload()
    expect(late.headline).to_have_text("Round 1 of 2")
    with offline(late, network):
        expect(late.reconnecting).to_be_visible()
        room.host.act(room.finish(), "next")
    sees(late, "round 2. You are taken in when it starts")
    tab = second_tab(late)
    expect(tab.headline).to_have_text("Ann scored 100 points")

    best = ann.best_word(room.start())
    late.find(best)
    expect(tab.words()).to_have_text([best])
    late.page.go_back()
    late.link("Go to round 2").tap()
    room.finish()
    for screen in (late, tab):
        expect(screen.headline).to_have_text("You win the series!")
    expect(rows(late, "Podium")).to_contain_text(["(you)", "Ann100 points"])


def test_a_member_who_is_suspended_while_offline_is_signed_out_and_keeps_their_results(
    arrive: Arrive, site: Any, network: Network
) -> None:
    club, operator = Group(site, leader="Lena"), new_operator(site)
    max_, ann = club.join("Max", account=True), club.join("Ann")
    assignment = club.assign()
    page = assignment.replace("assignments", "a")
    do(ann, assignment, "cat")
    member, leader = arrive(network.url, **PHONE), arrive(site.url)
    become(member, max_)
    become(leader, club.leader)
    member.page.goto(page)
    member.button("Play").tap()
    member.find("cat", "sea")
    tab = second_tab(member, club.path)
    tab.page.get_by_role("button", name="of Oak class").tap()
    expect(tab.button("Start")).to_be_visible()

    with offline(member, network):
        expect(tab.reconnecting).to_be_visible()
        standing = f"/admin/players/{max_.id}/standing"
        operator.call("PUT", standing, standing="suspended", reason="Rude")
    sees(tab, "You are signed out.")
    expect(tab.button("Start")).to_have_count(0)
    member.page.go_back()
    member.page.reload()
    member.link("Sign in with a password").tap()
    submit(member, "Sign in", {"Name": "Max", "Password": PASSWORD})
    expect(member.page.get_by_role("alert")).to_contain_text("suspended you: Rude")

    leader.page.goto(club.path)
    leader.page.get_by_role("button", name="of Oak class").click()
    expect(leader.people.filter(has_text="host")).to_contain_text("Lena")
    site.clock.skip(6 * 86_400)
    leader.page.goto(page)
    sees(leader, "Closed")
    expect(rows(leader, "Played")).to_contain_text(["Ann", re.compile("Max.*2 points")])
    leader.link("Oak class").click()
    open_tab(leader, "Table")
    expect(rows(leader, "Table").first).to_contain_text(re.compile("Max.*10 points"))


def test_an_account_that_is_deleted_in_a_round_of_live_leaves_its_standings_and_results(
    arrive: Arrive, site: Any, network: Network
) -> None:
    dan, bob = arrive(site.url, **PHONE), arrive(network.url)
    become(dan, new_account(site, "Dan"))
    become(bob, new_account(site, "Bob"))
    number = start_a_round(site)
    for player in (dan, bob):
        player.page.goto("/live")
    best, other, *_ = best_words(dan)
    dan.find(best)
    bob.find(other)
    dans_row = bob.standings.filter(has_text=re.compile("Dan|Former player"))
    expect(dans_row).to_be_visible()

    tab = second_tab(dan, "/account")
    with offline(bob, network):
        expect(bob.reconnecting).to_be_visible()
        tab.button("Delete my account").tap()
        submit(tab, "Delete for good", {"Password": PASSWORD})
        sees(tab, "Your account is deleted.")
    expect(dan.button("Play")).to_be_visible()
    expect(dan.board).to_have_count(0)
    expect(dans_row).to_have_count(0)
    tab.page.go_back()
    expect(tab.headline).to_have_text("Sign in")

    with during_results(site, number):
        bob.page.reload()
        for screen in (bob, dan):
            expect(screen.words("Best word")).to_have_text([other])
        expect(bob.standings).to_have_count(5)
        expect(dans_row).to_have_count(0)


def test_a_clear_that_goes_on_past_midnight_keeps_its_board_and_its_date(
    arrive: Arrive, site: Any, network: Network
) -> None:
    start_a_day(site)
    player = arrive(network.url, **PHONE)
    first, second, *rest, last = play_daily(player)
    day = player.page.request.get("/api/v1/daily").json()["date"]
    player.find(first)
    player.finish()
    player.button("Clear the board").tap()
    expect(player.words()).to_have_text([first])
    tab = second_tab(player, "/daily")
    keep_clearing = tab.page.get_by_role("button", name="Keep clearing")
    expect(keep_clearing).to_be_visible()
    # The tab stays on yesterday's page, which it would replace within a minute.
    tab.page.route(re.compile(r"/v1/daily\?"), lambda route: route.abort())

    with offline(player, network):
        player.enter(second)
        expect(player.verdict).to_have_text("1 word waiting to be sent")
        start_a_day(site)
    expect(player.words()).to_have_text([second, first])
    player.page.reload()
    player.page.go_back()
    player.button(f"Keep clearing: {len(rest) + 1} words left").tap()
    keep_clearing.tap()
    expect(tab.words()).to_have_text([second, first])

    expect(player.words()).to_have_count(2)
    find_by_api(player, rest)
    player.enter(last)
    expect(tab.headline).to_have_text("Board cleared!")
    tab.open_sharing()
    expect(tab.field("Your result, to share")).to_have_value(re.compile(f"{day} .* cleared"))
    player.link("Clear another day").tap()
    sees(player, "Keep your 1-day streak going")
