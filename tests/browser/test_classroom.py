"""A teacher's list, on paper and live, and what a learner sees in a round."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.searching import capsules, letters
from tests.browser.visitor import Visitor
from tests.support.api import Client
from tests.support.servers import eventually
from wordtrail.rules.model.durations import DAY

SPELLINGS = "Week 12:\n1. Necessary\n2) ice cream\n3. CAFÉ, rhythm\n4. R2D2"
EVERY_PAGE_FITS = """() => [...document.querySelectorAll(".paper-page")].every(
    (page) => page.scrollHeight <= page.clientHeight + 1)"""


def pages_printed(visitor: Visitor) -> set[int]:
    papers = [visitor.page.pdf(format=paper) for paper in ("A4", "Letter")]
    return {len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in papers}


def test_a_teacher_pastes_a_spelling_list_and_gets_a_sheet_and_a_race_on_the_same_grid(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    teacher, pupil = arrive(site.url), arrive(site.url, **PHONE)
    teacher.page.goto("/print")
    teacher.field("Your own words").fill(SPELLINGS)
    as_read = teacher.field("As read").get_by_role("listitem")
    expect(as_read).to_have_text(["Necessary", "ice cream", "CAFÉ", "rhythm"])
    expect(teacher.field("Left out")).to_contain_text("Line 5, “R2D2”")
    teacher.field("Any word").check()
    teacher.button("Make the sheet").click()
    puzzle = teacher.page.get_by_role("region", name="Puzzle")
    expect(puzzle).to_contain_text("ICE CREAM")
    assert pages_printed(teacher) == {2}
    on_paper = puzzle.locator(".grid-letters > span").all_text_contents()

    teacher.button("Host a race").click()
    pupil.join(teacher.field("Invitation link").input_value(), "Pupil")
    teacher.link("Big screen").click()
    # A change of the clock keeps the list and the grid.
    teacher.button("Options").click()
    teacher.field("Seconds in all").fill("120")
    teacher.button("Save options").click()
    teacher.button("Start").click()
    expect(pupil.headline).to_have_text("Get ready")
    site.clock.skip(3)
    expect(letters(pupil)).to_have_text(on_paper)
    assert pupil.seconds_left() <= 120
    pupil.find("rhythm", "cafe")
    expect(pupil.words("Still hidden")).to_have_text(["icecream", "necessary"])
    pupil.finish()
    expect(teacher.headline).to_have_text("Pupil scored 20 points")
    expect(capsules(teacher, "missed")).to_have_count(2)


def test_a_class_of_thirty_sees_the_list_and_every_name_on_the_big_screen_in_a_race(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    teacher, television = Client(site.url, "Teacher"), arrive(site.url)
    words = [f"{start}{end}" for start in "bcdfg" for end in ("anter", "elting", "inos", "osted")]
    game = teacher.create(
        mode="search", race=True, show_words=True, words=words, plays=False, max_players=30
    )
    pupils = [Client(site.url, f"Pupil {number}") for number in range(30)]
    for pupil in pupils:
        pupil.act(game, "join")
    site.clock.skip(3)
    television.page.goto(f"/screen/{game['room']['code']}")
    expect(television.standings.nth(29)).to_be_in_viewport(ratio=1)
    expect(television.words("Still hidden").nth(19)).to_be_in_viewport(ratio=1)

    for pupil in (pupils[7], pupils[2]):
        site.clock.skip(60)
        for word in words:
            pupil.play(game, word)
    site.clock.skip(300)
    expect(television.headline).to_have_text("Pupil 7 found them all first")
    expect(television.standings.nth(1)).to_contain_text("Pupil 2")
    expect(television.standings.nth(1).get_by_text("in 2:")).to_be_visible()
    expect(television.standings.nth(29)).to_be_in_viewport(ratio=1)


def test_the_big_screen_shows_a_class_of_thirty_every_clue_and_the_leaders(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    teacher, television = Client(site.url, "Teacher"), arrive(site.url)
    words = [
        {"word": f"{a}{b}lt", "clue": f"It lives in the pond, and has {a} and {b} in its name"}
        for a in "bdfgm"
        for b in "aeiou"
    ]
    game = teacher.create(
        mode="search", race=True, exact=True, clues=True, words=words, plays=False, max_players=30
    )
    for number in range(30):
        Client(site.url, f"Pupil {number}").act(game, "join")
    site.clock.skip(3)
    television.page.goto(f"/screen/{game['room']['code']}")
    expect(television.page.locator(".chip-clue").nth(24)).to_be_in_viewport(ratio=1)
    expect(television.standings.nth(2)).to_be_in_viewport(ratio=1)


def test_an_uploaded_list_of_forty_and_a_rich_board_each_print_on_two_pages(
    player: Visitor,
) -> None:
    words = [f"{start}{end}" for start in "bcdfghjk" for end in ("an", "elt", "ino", "ost", "u")]
    lines = "\r\n".join([*words[1:], "internationalisation", "4x4"])
    player.page.goto("/print")
    player.field("Upload a file").set_input_files(
        {"name": "list.txt", "mimeType": "text/plain", "buffer": lines.encode("utf-8-sig")}
    )
    expect(player.page.get_by_text("Read as 40 words, with 1 left out")).to_be_visible()
    player.page.get_by_label("Grid size").fill("20")
    player.button("Make the sheet").click()
    expect(player.button("Print")).to_be_focused()
    assert pages_printed(player) == {2}

    player.field("Classic").check()
    player.field("6\N{MULTIPLICATION SIGN}6").check()
    player.field("Rich board").check()
    player.button("Make the sheet").click()
    expect(player.page.get_by_role("region", name="Answers")).to_contain_text("4 letters, 1 point")
    assert pages_printed(player) == {2}


def test_clues_that_do_not_fit_under_the_grid_go_on_pages_of_their_own(player: Visitor) -> None:
    words = [f"{start}{end}" for start in "bcdfghjk" for end in ("an", "elt", "ino", "ost", "u")]
    for count, length, pages in ((20, 10, 2), (12, 30, 2), (20, 48, 3), (40, 200, 7)):
        lines = "\n".join(f"{word}\t{('Some wide words ' * 13)[:length]}" for word in words[:count])
        sheet = {"mode": "search", "clues": "yes", "seed": "pond", "list": lines}
        player.page.goto(f"/print#{urlencode(sheet | {'title': length})}")
        expect(player.page.get_by_role("heading", name=f"{length}: answers")).to_be_visible()
        expect(player.page.locator(".paper-clues > li")).to_have_count(count)
        expect(player.page.locator(".paper")).to_have_count(pages)
        player.page.wait_for_function(EVERY_PAGE_FITS)
    assert pages_printed(player) == {7}


def test_a_pupil_on_a_family_server_is_refused_a_rude_word_and_never_shown_it(
    arrive: Callable[..., Visitor], start_server: Any
) -> None:
    pupil = arrive(start_server("--family").url, **PHONE)
    rude = pupil.page.get_by_text(re.compile(r"\bporn", re.IGNORECASE))
    pupil.play_solo("F P S C / A O E A / R R L M / T N I D")
    pupil.enter("porn")
    expect(pupil.verdict).to_have_text("That is not in the dictionary")
    pupil.find("pole")
    expect(pupil.score).to_have_text("1")
    pupil.finish()

    expect(pupil.words("Best word missed")).to_be_visible()
    expect(rude).to_have_count(0)
    pupil.open_review()
    pupil.page.get_by_role("button", name="Show all").tap()
    for fold in ("Less common words", "Obscure words"):
        pupil.page.get_by_text(fold).tap()
        expect(pupil.words(fold).first).to_be_visible()
    expect(pupil.page.get_by_role("list", name="Near misses")).to_be_visible()
    pupil.page.get_by_role("button", name="pole , 1 point").tap()
    expect(pupil.page.get_by_role("list", name="Meanings of pole")).to_contain_text("rod")
    expect(rude).to_have_count(0)


def test_a_learner_is_led_to_a_word_by_hints_and_the_hint_goes_when_it_is_found(
    phone: Visitor,
) -> None:
    phone.play_solo("cat/###/###", seconds=0)
    for tiles in (1, 2, 3):
        phone.button("Hint").click()
        expect(phone.lit).to_have_count(tiles)
    hint = phone.page.get_by_text("Look for 3 letters")
    expect(hint).to_contain_text("starting CAT")
    phone.find("cat")
    expect(hint).to_be_hidden()


def test_a_daily_is_veiled_until_played_and_then_has_words_to_practise_and_a_try_to_compare(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    site.clock.skip((DAY - site.clock() % DAY) / 1000 + 1)
    rival, player = Client(site.url, "Rival"), arrive(site.url, **PHONE)
    daily = rival.post("/daily")
    rival.act(daily, "pass")
    challenge = rival.act(daily, "challenge")
    player.page.goto(f"/g/{daily['id']}")
    expect(player.headline).to_have_text("No peeking")
    player.link("Play it yourself").click()
    player.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    expect(player.board).to_be_visible()
    expect(player.button("Pause")).to_be_hidden()
    player.finish()
    player.open_review()
    player.show_answers()
    player.back_to_results()
    expect(player.button("New board")).to_be_visible()
    player.open_review()
    expect(player.button("Replay this board")).to_be_hidden()

    player.button("Practice my misses").click()
    hidden = player.page.get_by_role("list", name="Still hidden").get_by_role("listitem")
    expect(hidden.first).to_contain_text("letters")

    player.page.goto(f"/c/{challenge['id']}")
    expect(player.headline).to_have_text("It\N{RIGHT SINGLE QUOTATION MARK}s a draw")
    expect(player.button("Race the ghost")).to_have_count(0)


def test_a_teacher_removes_a_pupil_and_comes_back_to_their_list_for_a_race(
    arrive: Callable[..., Visitor], site: Any, ann: Client, bob: Client
) -> None:
    teacher = arrive(site.url)
    teacher.page.goto("/play?mode=search&race=yes&plays=no&words=neon,iron")
    teacher.button("Play with friends").click()
    teacher.field("Your name").fill("Teacher")
    teacher.button("Save").click()
    code = teacher.field("Invitation link").input_value().rsplit("/", 1)[1]
    game, _ = (pupil.post(f"/rooms/{code}/enter") for pupil in (ann, bob))
    eventually(lambda: ann.game(game)["host_name"] == "Teacher")
    teacher.link("Big screen").click()

    teacher.button("Players").click()
    teacher.page.locator("summary", has_text="Bob").click()
    for answer in ("Let them stay", "Remove"):
        assert len(ann.game(game)["players"]) == 2
        teacher.button("Remove from the room").click()
        teacher.button(answer).click()
    expect(teacher.people).to_have_count(1)
    teacher.button("Close").click()

    for mode in ("Classic", "Word search"):
        teacher.button("Options").click()
        teacher.field(mode).check()
        if mode == "Word search":
            expect(teacher.field("Your own words")).to_have_value("neon,iron")
            teacher.field("All at once: a race").check()
        teacher.button("Save options").click()
        expect(teacher.page.get_by_role("list", name="Options")).to_contain_text(mode)
    teacher.button("Start").click()
    ann.wait_for(game, "starting")
    site.clock.skip(3)
    ann.wait_for(game, "active")
    site.clock.skip(60)
    for word in ("neon", "iron"):
        ann.play(game, word)
    teacher.button("Skip").click()
    expect(teacher.standings).to_contain_text(["2 words in 1:"])
    expect(teacher.page).to_have_title(f"Room {code} · Wordtrail")
