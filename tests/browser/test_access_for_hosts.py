"""Every screen of a host, a teacher and an operator passes the audit."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import sign_in, submit
from tests.browser.auditing import Audit
from tests.browser.conftest import PHONE
from tests.browser.groups import become, open_tab
from tests.browser.operators import account, feed_solver, operator, section
from tests.browser.rooms import HOUR, HostedRoom, id_of, rows
from tests.browser.searching import ends_of, pass_for_good
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, Client, quick_match
from tests.support.groups import Group, do

Arrive = Callable[..., Visitor]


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
    host.button("Options").click()
    audit(host, "Save options")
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
    audit(teacher, "Your roster")
    submit(teacher, "Read the names", {"Your roster": "Class 3B\nSam\nAnn"})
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
    audit(olga, "Olga allowed TSN")
    section(olga, "Log").click()
    audit(olga, "Olga allowed TSN")
