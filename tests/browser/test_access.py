"""On every screen, axe-core finds nothing serious, light or dark, and text at 200% fits."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.accounts import save_code, sign_in, submit
from tests.browser.conftest import PHONE
from tests.browser.dailies import find_by_api, play_daily, start_a_day
from tests.browser.groups import become, open_tab, rows
from tests.browser.large_text import large_text_faults
from tests.browser.live import best_words, during_results, start_a_round
from tests.browser.long_texts import long_text_faults
from tests.browser.operators import account, feed_solver, operator, section
from tests.browser.rooms import HOUR, HostedRoom, id_of
from tests.browser.searching import METALS, ends_of, pass_for_good, play_search
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, PASSWORD, Client, quick_match, start_together
from tests.support.groups import Group, do

CLIENT = Path(__file__).parents[2] / "client"
AXE = CLIENT / "node_modules/axe-core/axe.min.js"
# A theme changes only colours, so the second needs only the rules about them.
THEMES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
FIND_FAULTS = """async (options) => {
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

Arrive = Callable[..., Visitor]
Audit = Callable[[Visitor, str], None]


def faults_on(visitor: Visitor, screen: str) -> Iterator[str]:
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    for theme, options in THEMES.items():
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(f"html[data-theme={theme}]")
        yield from (f"{screen}, {theme}: {fault}" for fault in page.evaluate(FIND_FAULTS, options))


@pytest.fixture
def audit() -> Iterator[Audit]:
    """Checks the screen once it shows this text. The story goes on, to report every fault."""
    faults: list[str] = []

    def audit(visitor: Visitor, text: str) -> None:
        expect(visitor.page.get_by_text(text).filter(visible=True).first).to_be_visible()
        expect(visitor.page.locator(".loading, [aria-busy=true]")).to_have_count(0)
        faults.extend(faults_on(visitor, text))
        for check in (large_text_faults, long_text_faults):
            faults.extend(f"{text}, {fault}" for fault in check(visitor.page))

    yield audit
    assert not faults, "\n".join(faults)


def test_anyone_can_open_every_address_of_the_client(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    """As a first visit, so every id is a wrong one. The stories below go on from there."""
    routes = re.findall(r'path="(.+?)"', (CLIENT / "src/app/Routes.tsx").read_text("utf-8"))
    assert "/g/:id" in routes
    visitor = arrive(site.url)
    visitor.page.goto("/")
    # Live makes its visitor a guest, and has a story of its own.
    for route in sorted({*routes, "/nowhere"} - {"/live"}):
        # Quicker than loading the client and axe-core again.
        visitor.page.evaluate("path => history.pushState(null, '', path)", route.replace(":", ""))
        audit(visitor, visitor.headline.inner_text())
        expect(visitor.headline).not_to_have_text("This page did not load")


def test_anyone_can_play_alone_and_learn_from_it(arrive: Arrive, site: Any, audit: Audit) -> None:
    player, friend = arrive(site.url, **PHONE), arrive(site.url, **PHONE)
    player.page.goto("/")
    player.page.get_by_text("More", exact=True).click()
    audit(player, "Print a puzzle")
    player.page.get_by_text("Options").click()
    audit(player, "Board size")
    player.play_solo(seconds=0)
    player.find("star")
    player.button("Hint").click()
    audit(player, "Look for")
    player.button("I\N{RIGHT SINGLE QUOTATION MARK}m done").click()
    audit(player, "Finish")
    player.button("Finish").click()
    audit(player, "Your best word")
    player.words("Best word missed").click()
    audit(player, "Near misses")
    player.page.get_by_role("tab", name="Heat map").click()
    audit(player, "Look again at")
    player.back_to_results()
    player.open_sharing()
    audit(player, "Share this board")
    player.button("Challenge a friend").click()
    link = player.field("Challenge link").input_value()
    audit(player, "races your ghost")

    friend.page.goto(link)
    audit(friend, "Race the ghost")
    friend.button("Race the ghost").click()
    friend.find("cat")
    friend.finish()
    audit(friend, "Challenges won")
    friend.open_review()
    friend.page.get_by_role("tab", name="Pace").click()
    audit(friend, "Only you")

    friend.page.goto("/daily")
    friend.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    friend.finish()
    audit(friend, "Hidden until you clear it")
    friend.open_sharing()
    audit(friend, "Copy result")
    friend.page.goto("/daily")
    audit(friend, "Review your round")
    player.page.goto(link)
    audit(player, "Who answered")
    player.page.goto("/me")
    audit(player, "Challenges sent")
    friend.page.goto("/solver?board=cat/xxx/dog")
    audit(friend, "3 letters")


def test_anyone_can_compare_a_daily_try_and_clear_the_board(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    start_a_day(site)
    daily = ann.post("/daily")
    ann.act(daily, "pass")
    link = f"/c/{ann.act(daily, 'challenge')['id']}"
    player = arrive(site.url, **PHONE)
    first, *rest = play_daily(player)
    player.find(first)
    player.finish()
    player.open_review()
    audit(player, "The answers are hidden")
    player.button("Show the answers").click()
    audit(player, "no longer clear")
    player.page.goto(link)
    audit(player, "The answers are hidden")
    player.button("Clear the board").click()
    expect(player.board).to_be_visible()
    find_by_api(player, rest)
    audit(player, "Board cleared!")
    player.link("Clear another day").click()
    audit(player, "You cleared today")
    player.page.goto(link)
    audit(player, "Side by side")

    solo = ann.create(max_players=1)
    ann.act(solo, "pass")
    ann.post(f"/games/{solo['id']}/challenge", to=id_of(player))
    player.page.goto("/")
    audit(player, "challenges you")


def test_anyone_can_keep_an_account_and_play_a_rated_match(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    player = arrive(site.url)
    player.page.goto("/sign-up")
    submit(player, "Sign up", {"Name": "Bob", "Password": "password"})
    audit(player, "too easy to guess")
    submit(player, "Sign up", {"Password": PASSWORD})
    audit(player, "I have saved it")
    save_code(player)

    ann.sign_up("Ann")
    player.link("Quick match").click()
    ann.post("/queue", mode="classic")
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)
    audit(player, "Your words")
    site.clock.skip(181)
    audit(player, "Your rating")
    player.link("Bob: my profile").click()
    audit(player, "Provisional rating")
    player.link("Settings").click()
    audit(player, "Your data")
    player.button("Get a new recovery code").click()
    audit(player, "Your old code will stop working")
    player.button("Close").click()
    player.button("Delete my account").click()
    audit(player, "Delete for good")
    player.page.goto("/leaderboards")
    audit(player, "Ann")


def test_anyone_can_host_a_room_join_it_or_watch_its_big_screen(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    host, guest, television = arrive(site.url), arrive(site.url, **PHONE), arrive(site.url)
    link = host.open_room("Host")
    guest.join(link, "Guest")
    television.page.goto(link.replace("/r/", "/screen/"))
    audit(host, "Add a bot")
    audit(guest, "(you)")
    audit(television, "Guest")
    host.button("Settings").click()
    audit(host, "Save settings")
    host.button("Close").click()
    host.button("Players").click()
    host.page.get_by_role("dialog").locator("summary", has_text="Guest").click()
    audit(host, "Never cancelled")
    host.button("Close").click()

    # The countdown stays on the page for as long as the server's clock stands still.
    with site.clock.stopped():
        host.button("Start").click()
        audit(guest, "Get ready")
    site.clock.skip(3)
    guest.find("cat")
    guest.enter("tsn")
    audit(television, "Round 1")
    host.button("Pause").click()
    audit(host, "Paused")
    host.button("Resume").click()
    expect(guest.board).to_be_visible()
    site.clock.skip(181)
    audit(television, "Guest wins")
    host.button("That is a word!").click()
    audit(host, "TSN")
    host.button("Close").click()

    host.button("Set up next round").click()
    audit(host, "Round 2")
    site.clock.skip(HOUR + 1)
    audit(host, "This room is resting")
    audit(television, "This room is resting")
    host.link("All rounds and totals").click()
    host.page.get_by_text("More").click()
    audit(host, "Hand over to, or remove")
    guest.page.goto("/rooms")
    audit(guest, "1 round")


def test_anyone_can_use_the_lobby_play_a_word_search_and_print_one(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    player = arrive(site.url)
    player.page.goto("/lobby")
    expect(player.page.get_by_role("status")).to_have_text("Connected")
    ann.create(max_players=4)
    audit(player, "with Ann")
    player.page.get_by_text("with Ann").click()
    audit(player, "Room code")
    player.button("Close").click()
    player.button("New game").click()
    audit(player, "Create game")
    play_search(player, size=8)
    player.find("neon")
    audit(player, "3 planted words left")
    pass_for_good(player)
    audit(player, "You scored")
    player.open_review()
    audit(player, "Words found")
    player.link("Help").click()
    audit(player, "How to play")
    player.page.goto("/print")
    player.field("Your own words").fill(METALS["words"])
    player.page.get_by_label("Grid size").fill("8")
    player.button("Make the sheet").click()
    audit(player, "Host it live")
    player.field("Classic").check()
    player.button("Make the sheet").click()
    audit(player, "These are the common words")


def test_anyone_can_keep_a_list_race_on_its_clues_and_read_the_report(
    arrive: Arrive, site: Any, ann: Client, bob: Client, audit: Audit
) -> None:
    ann.sign_up("Ann")
    words = [{"word": "el año", "clue": "twelve months, or a little over fifty-two weeks"}, "uña"]
    saved = ann.post("/me/lists", name="Unidad 3", words=words)
    teacher = arrive(site.url, **PHONE)
    teacher.page.goto("/lists")
    sign_in(teacher, "Ann")
    audit(teacher, "Unidad 3")
    teacher.page.get_by_role("link", name=saved["name"]).click()
    teacher.field("Your own words").fill("reed pond frog toad\nR2D2")
    teacher.button("Take back R2D2").click()
    audit(teacher, "Cancel")

    game = ann.create(
        mode="search", size=8, max_players=2, race=True, exact=True, clues=True, words=words
    )
    bob.act(game, "join")
    site.clock.skip(3)
    teacher.page.goto(f"/g/{game['id']}")
    teacher.swipe(*ends_of(teacher, "uña"))
    audit(teacher, "You found")
    for player in (ann, bob):
        player.act(game, "pass")
    audit(teacher, "Hardest words")
    teacher.button("Who missed what").click()
    audit(teacher, "Missed by")


def test_anyone_can_watch_a_team_and_tell_when_the_server_is_lost(
    arrive: Arrive, site: Any, ann: Client, bob: Client, audit: Audit
) -> None:
    watcher = arrive(site.url, **PHONE)
    game = start_together(site, ann, bob, scoring="coop")
    watcher.page.goto(f"/g/{game['id']}")
    audit(watcher, "You are watching")
    for player in (ann, bob):
        player.act(game, "pass")
    audit(watcher, "Menu")
    watcher.page.route("**/api/**", lambda route: route.abort())
    watcher.link("Lobby").click()
    audit(watcher, "cannot be reached")


def test_anyone_can_take_turns_in_a_word_search_or_follow_it_on_the_big_screen(
    arrive: Arrive, site: Any, ann: Client, audit: Audit
) -> None:
    player, television = arrive(site.url, **PHONE), arrive(site.url)
    game = ann.create(mode="search", size=8, max_players=2)
    television.page.goto(f"/screen/{game['room']['code']}")
    player.page.goto(f"/r/{game['room']['code']}")
    expect(player.headline).to_have_text("Get ready")
    site.clock.skip(3)
    audit(player, "Ann\N{RIGHT SINGLE QUOTATION MARK}s turn")
    ann.act(game, "pass")
    audit(player, "Your turn")
    audit(television, "Still hidden")
    pass_for_good(player)
    audit(television, "a draw")


def test_anyone_can_follow_a_crowd_with_long_names_and_handicaps(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    room = HostedRoom(site)
    pupils = [room.admit(f"Wilhelmina Wormwood{n}"[-20:]) for n in range(9)]
    player, television = arrive(site.url, **PHONE), arrive(site.url)
    player.join(room.link, "Maximiliana Montague")
    television.page.goto(f"/screen/{room.code}")
    for each in (pupils[0].id, id_of(player)):
        room.host.call("PUT", f"/games/{room.game['id']}/players/{each}/handicap", min_length=4)
    audit(player, "(you)")
    audit(television, "Maximiliana")
    game = room.start()
    for pupil in pupils[:3]:
        pupil.play(game, "quest")
    player.find("quite", "star")
    player.entry.fill("quit")
    audit(player, "Your words")
    player.enter("misunderstandings")
    audit(player, "is not on the board")
    player.tile(0, 0).tap()
    player.tile(3, 3).tap()
    audit(player, "Tiles must touch")
    audit(television, "Round 1")
    room.finish()
    audit(player, "Best word missed")
    player.open_review()
    audit(player, "Near misses")
    audit(television, " win")
    player.page.goto(f"/rooms/{room.code}")
    audit(player, "Maximiliana")


def test_anyone_can_play_live(arrive: Arrive, site: Any, audit: Audit) -> None:
    player = arrive(site.url, **PHONE)
    number = start_a_round(site)
    player.page.goto("/live")
    player.find(*best_words(player)[:2])
    audit(player, "of 5")
    with during_results(site, number):
        audit(player, "Best word")


def test_anyone_can_play_the_biggest_boards_and_tell_when_the_connection_is_lost(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    player = arrive(site.url, **PHONE)
    player.page.goto("/")
    player.field("Word search").check()
    player.page.get_by_text("Options").click()
    audit(player, "Grid size")
    play_search(player, size=15, show_words="true", race="true")
    player.button("Zoom").click()
    audit(player, "Still hidden")
    player.play_solo("", size=6)
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.context.set_offline(True)
    player.button("Pause").click()
    player.enter("cat")
    audit(player, "cannot be reached")
    audit(player, "Reconnecting")


def test_anyone_can_lead_a_group_or_do_its_homework(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    group = Group(site, "Wilhelmina Wormwood-Montague", "Sam")
    closed, due = group.assign(), group.assign(title="Week 2", tries=2)
    do(group.pupils[0], closed, "cat")
    group.leader.post(f"{closed}/close")
    teacher, pupil = arrive(site.url), arrive(site.url, **PHONE)
    become(teacher, group.leader)
    teacher.page.goto(closed.replace("assignments", "a"))
    teacher.page.get_by_text("Rename or delete").click()
    audit(teacher, "Hardest words")
    teacher.link("See the table").click()
    audit(teacher, "10 points")
    open_tab(teacher, "Settings")
    audit(teacher, "Who may join")
    open_tab(teacher, "Assignments")
    audit(teacher, "Week 2")
    open_tab(teacher, "Members")
    teacher.button("Edit Sam").click()
    audit(teacher, "New card")
    teacher.button("Close").click()
    teacher.link("Add pupils").click()
    audit(teacher, "Your register")
    submit(teacher, "Read the names", {"Your register": "Class 3B\nSam\nAnn"})
    audit(teacher, "Already in the group")
    teacher.button("Add 2 pupils").click()
    audit(teacher, "Print 2 cards")
    teacher.link("Set an assignment").click()
    audit(teacher, "Your own words")

    become(pupil, group.pupils[0])
    pupil.page.goto("/")
    audit(pupil, "Week 2")
    rows(pupil, "Due").click()
    audit(pupil, "You have 2 tries")
    do(group.pupils[0], due, "cat")
    pupil.page.reload()
    pupil.link("See your words").click()
    audit(pupil, "Try again")


def test_anyone_can_report_a_player_or_run_the_site(
    arrive: Arrive, site: Any, audit: Audit
) -> None:
    boss, cheat = operator(site), account(site, "Wilhelmina Wormwood")
    solo = cheat.create(board=BOARD_A)
    cheat.play(solo, "tsn")
    cheat.act(solo, "pass")
    game = quick_match(boss, cheat)
    site.clock.skip(3)
    feed_solver(cheat, game, 13)
    for player in (boss, cheat):
        player.act(game, "pass")

    olga = arrive(site.url, **PHONE)
    become(olga, boss)
    olga.page.goto(f"/g/{game['id']}")
    olga.button("Report a player").click()
    audit(olga, "What happened?")
    submit(olga, "Send the report", {"What happened?": "Too quick for a person"})
    olga.button("Done").click()
    olga.link("Olga: my profile").click()
    olga.link("Run the site").click()
    audit(olga, "There is no backup")
    section(olga, "Reports").click()
    audit(olga, "Too quick")
    rows(olga, "Open reports").click()
    olga.button("Hide").click()
    audit(olga, "is hidden")
    section(olga, "Players").click()
    audit(olga, "Since")
    rows(olga, "Players").filter(has_text="Wilhelmina").click()
    audit(olga, "Words and times")
    section(olga, "Words").click()
    olga.button("Allow TSN").click()
    audit(olga, "You allowed TSN")
    section(olga, "Log").click()
    audit(olga, "Olga allowed TSN")


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("h1", "height: 20px; overflow: hidden", "does not fit in"),
        ("h1", "height: 0", "overlaps"),
        ("h1", "width: 2em", "splits"),
        (".landing", "min-width: 12rem", "scrolls sideways"),
        (".code-input", "max-width: 100px", "has no room for"),
        (".header", "position: sticky; top: 0; height: 10rem", "covers most"),
    ],
)
def test_the_check_of_large_text_finds_a_broken_layout(
    player: Visitor, selector: str, style: str, fault: str
) -> None:
    player.page.goto("/")
    player.page.locator(selector).evaluate("(part, style) => (part.style.cssText = style)", style)
    assert any(fault in found for found in large_text_faults(player.page))
