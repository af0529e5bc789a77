"""A class does its homework, and a club plays its season."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import save_code, submit
from tests.browser.conftest import PHONE
from tests.browser.groups import become, open_tab
from tests.browser.rooms import begin, rows
from tests.browser.searching import ends_of, letters
from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD
from tests.support.groups import BOARD, Group

Arrive = Callable[..., Visitor]

FIRST_NAMES = ["Ada", "Ben", "Chloé", "Dev", "Eli", "Fay"]
NAMES = [
    f"{first} {last}" for last in ("Ash", "Birch", "Cole", "Dunn", "Eze") for first in FIRST_NAMES
]
ROSTER = "Class 3B register\nSurname\tForename\n" + "\n".join(
    "\t".join(reversed(name.split())) for name in NAMES
)
EVENING = {"mode": "classic", "max_players": 9, "board": BOARD}
SAVED_KEYS = "[localStorage, sessionStorage].flatMap(Object.keys)"


def test_a_teacher_prints_cards_sets_a_list_and_reads_who_did_it(arrive: Arrive, site: Any) -> None:
    teacher = arrive(site.url, timezone_id="Europe/London")
    tablet = arrive(site.url, timezone_id="Asia/Tokyo", locale="en-GB", **PHONE)
    teacher.page.goto("/")
    teacher.follow_more("Groups")
    teacher.field("Group\N{RIGHT SINGLE QUOTATION MARK}s name").fill("Class 3B")
    teacher.link("Sign up to make it").click()
    submit(teacher, "Sign up", {"Name": "Ms Oak", "Password": PASSWORD})
    save_code(teacher)
    teacher.button("Make the group").click()
    teacher.link("Add pupils").click()
    submit(teacher, "Read the names", {"Your roster": ROSTER})
    submit(teacher, "Add 30 pupils", {"Name 2": "Benji Ash", "Name 30": "Ada Ash"})

    cards = rows(teacher, "Cards")
    expect(cards).to_have_count(30)
    teacher.page.reload()
    expect(cards.nth(1)).to_contain_text("Benji Ash")
    expect(cards.last).to_contain_text("Ada Ash 2")
    assert len(re.findall(rb"/Type /Page\b", teacher.page.pdf(format="Letter"))) == 3
    (code, adas), (_, benjis) = (cards.nth(n).locator("dd").all_inner_texts() for n in (0, 1))
    teacher.link("Set an assignment").click()
    teacher.field("Your own words").fill("because\nfriend\nisland")
    closes = teacher.field("Closing time").input_value()
    submit(teacher, "Set it", {"Title": "Spellings", "Closing time": closes[:11] + "01:00"})
    expect(teacher.page.get_by_text("0 of 30 played")).to_be_visible()

    # Ada scans her card.
    tablet.page.goto(f"/card#{code}-{adas.replace(' ', '')}")
    expect(rows(tablet, "Due")).to_contain_text([re.compile(r"Spellings.*To do.*at (09|10):00")])
    assert "#" not in tablet.page.url
    expect(tablet.link("Quick match").or_(tablet.link("Lobby"))).to_have_count(0)
    rows(tablet, "Due").click()
    tablet.button("Play").click()
    expect(tablet.page.get_by_text("Across and down")).to_be_visible()
    expect(letters(tablet)).to_have_count(8 * 8)
    tablet.swipe(*ends_of(tablet, "friend"))
    expect(tablet.words("Found")).to_have_count(1)
    expect(tablet.button("Pause")).to_have_count(0)
    older_tab, tablet = tablet, Visitor(tablet.page.context.new_page())
    tablet.page.goto("/")
    tablet.button("Change pupil").click()
    expect(older_tab.headline).to_have_text("No game here")
    expect(tablet.field("Group code")).to_have_value(code)
    for tab in (older_tab, tablet):
        assert tab.page.evaluate(SAVED_KEYS) == ["wordtrail.group-code"]
    tablet.page.close()
    tablet = older_tab
    tablet.page.goto("/card")

    # Benji types his.
    submit(tablet, "Sign in", {"Pass": benjis.lower()})
    expect(tablet.page.get_by_text("Hello, Benji Ash")).to_be_visible()
    rows(tablet, "Due").filter(has_text="To do").click()
    tablet.button("Play").click()
    for found, word in enumerate(["friend", "island"], start=1):
        tablet.swipe(*ends_of(tablet, word))
        expect(tablet.words("Found")).to_have_count(found)
    tablet.finish()
    expect(tablet.page.get_by_text("The answers come when it closes")).to_be_visible()
    expect(tablet.button("Review")).to_have_count(0)

    site.clock.skip(9 * 86_400)
    expect(tablet.button("Review")).to_be_visible()
    teacher.page.reload()
    expect(rows(teacher, "Did not play")).to_have_count(28)
    expect(rows(teacher, "Hardest words")).to_have_text(
        ["because nobody found it", "island found by 1 of 2", "friend found by 2 of 2"]
    )
    with teacher.page.expect_download() as saving:
        teacher.button("Download spreadsheet").click()
    sheet = Path(saving.value.path()).read_bytes().decode()
    assert saving.value.suggested_filename == "Spellings.csv"
    assert sheet.startswith("\ufeff") and '"Ada Ash","yes"' in sheet and '"Chloé Ash","no"' in sheet
    assert '"Ada Ash 2","no"' in sheet

    teacher.link("Same again next week").click()
    submit(teacher, "Set it", {"Your own words": "extraordinary"})
    expect(rows(teacher, "Options")).to_contain_text(["13\N{MULTIPLICATION SIGN}13 grid"])

    teacher.link("Ms Oak: my profile").click()
    teacher.button("Sign out").click()
    expect(teacher.link("Sign in")).to_be_visible()
    assert "wordtrail.cards" not in teacher.page.evaluate(SAVED_KEYS)


def test_a_club_sets_a_board_a_week_and_has_a_table_for_its_season(
    arrive: Arrive, site: Any
) -> None:
    club = Group(site, leader="Lena")
    leader, member = arrive(site.url), arrive(site.url, **PHONE)
    become(leader, club.leader)
    leader.page.goto(club.path)
    leader.link("Set an assignment").click()
    leader.page.get_by_text("Options").click()
    entries = {"Title": "Week 1", "Tries": "2", "Your own board": BOARD}
    submit(leader, "Set it", entries | {"Seconds (0: no clock)": "9999"})
    expect(leader.field("Seconds (0: no clock)")).to_have_attribute("aria-invalid", "true")
    submit(leader, "Set it", {"Seconds (0: no clock)": "0"})
    leader.button("Play").click()
    leader.find("cat")
    expect(leader.button("Hint")).to_have_count(0)
    leader.finish()
    leader.link("Assignment").click()

    member.page.goto("/")
    submit(member, "Join", {"Room code": club.code.lower()})
    submit(member, "Join the group", {"Your name": "Max"})
    rows(member, "Assignments").click()
    member.button("Play").click()
    member.finish()
    member.button("Try again").click()
    member.find("cat", "sea")
    member.finish()
    expect(member.page.get_by_text("2 points. You have no tries left")).to_be_visible()

    leader.page.get_by_text("Share, change or close").click()
    leader.button("Close now").click()
    leader.button("Close it").click()
    expect(leader.link("See the table")).to_be_visible()
    leader.link("Same again next week").click()
    expect(leader.field("Closing time")).to_have_value(re.compile("T20:00$"))
    leader.button("Set it").click()
    expect(leader.headline).to_have_text("Week 2")

    member.link("Back to the assignment").click()
    member.link("See the table").click()
    first_season = [re.compile(r"Max.*10 points"), re.compile(r"Lena.*8 points")]
    expect(rows(member, "Table")).to_have_text(first_season)
    leader.link("Oak class").click()
    open_tab(leader, "Table")
    leader.button("Start a new season").click()
    leader.button("Start it").click()
    expect(rows(leader, "Table")).to_have_count(0)
    leader.field("Season").select_option("1")
    leader.page.reload()
    expect(rows(leader, "Table")).to_have_text(first_season)

    member.page.goto("/")
    expect(rows(member, "Due")).to_contain_text(["Week 2"])
    for visitor in (member, leader):
        visitor.page.get_by_role("button", name="room of Oak class").click()
        expect(visitor.people.filter(has_text="(you)")).to_be_visible()
    expect(member.people).to_have_count(2)
    leader.button("Series").click()
    leader.field("2").check()
    leader.button("Close").click()
    expect(member.headline).to_have_text("Round 1 of 2")
    for is_last in (False, True):
        game = club.leader.post(f"{club.path}/room")
        club.leader.call("PUT", f"/games/{game['id']}/settings", **EVENING)
        begin(site, leader)
        member.find("cat")
        site.clock.skip(181)
        if not is_last:
            leader.button("Play again").click()
            expect(leader.headline).to_have_text("Round 2 of 2")
    expect(leader.headline).to_have_text("Max wins the series")
    member.link("The group").click()
    expect(member.page.get_by_role("heading", name="Season 2")).to_be_visible()
    expect(rows(member, "Table")).to_have_text(first_season)

    # Max scans his child's card, and is not signed out unasked.
    school = Group(site, "Mia")
    member.page.goto(f"/card#{school.code}-{school.cards[0]['pass']}")
    expect(member.page.get_by_text("Max plays here as a guest")).to_be_visible()
    member.button("Sign in").click()
    expect(member.page.get_by_text("Hello, Mia")).to_be_visible()
