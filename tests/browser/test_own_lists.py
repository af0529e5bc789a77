"""A teacher's own list, from the file as it came to the words that the class did not find."""

import re
from collections.abc import Callable
from typing import Any

import docx
from playwright.sync_api import Locator, expect

from tests.browser.accounts import save_code, submit
from tests.browser.conftest import PHONE
from tests.browser.keys import mark
from tests.browser.rooms import rows
from tests.browser.searching import capsules, ends_among, ends_of, letters
from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD, Client
from tests.support.office import saved

SPANISH = "English;Spanish\nyear;el año\nfingernail;uña\na;una\nfrog;la rana"
DROP = """(picker, [name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    picker.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def word_file() -> bytes:
    document = docx.Document()
    document.add_heading("Term 2, list 5")
    for line in ("otter", "herron", "newt", "pond weed", "t0ad"):
        document.add_paragraph(line, style="List Number")
    return saved(document)


def listed(visitor: Visitor) -> Locator:
    return visitor.field("As read").locator(".list-word")


def retype(teacher: Visitor, word: str) -> None:
    teacher.field("Word").fill(word)
    teacher.page.keyboard.press("Enter")


def test_a_teacher_drops_in_a_word_file_saves_it_prints_it_and_learns_what_the_class_missed(
    arrive: Callable[..., Visitor], site: Any, bob: Client
) -> None:
    teacher, pupil = arrive(site.url), arrive(site.url, **PHONE)
    teacher.page.goto("/print")
    teacher.page.locator(".list-picker").evaluate(DROP, ["Pond life.docx", list(word_file())])
    expect(listed(teacher)).to_have_text(["otter", "herron", "newt", "pond weed"])
    teacher.button("herron").click()
    retype(teacher, "heron")
    teacher.button("Drop otter").click()
    teacher.button("Undo").click()
    teacher.button("Drop newt").click()
    teacher.button("Take back t0ad").click()
    retype(teacher, "toad")
    words = ["otter", "heron", "pond weed", "toad"]
    expect(listed(teacher)).to_have_text(words)

    teacher.button("Save this list").click()
    teacher.link("Sign up").click()
    submit(teacher, "Sign up", {"Name": "Teacher", "Password": PASSWORD})
    save_code(teacher)
    expect(teacher.field("Name of the list")).to_have_value("Pond life")
    teacher.button("Save list").click()
    expect(teacher.page.get_by_text("Saved as “Pond life”")).to_be_visible()

    teacher.field("Across and down").check()
    teacher.field("Lower case").check()
    teacher.page.get_by_label("Grid size").fill("8")
    teacher.button("Make the sheet").click()
    teacher.field("Title").fill("Ponds")
    puzzle = teacher.page.get_by_role("region", name="Puzzle")
    expect(puzzle.get_by_role("listitem")).to_have_text(sorted(words))
    expect(puzzle.locator("header")).to_have_text("PondsName")
    on_paper = puzzle.locator(".grid-letters > span").all_text_contents()
    for word in words:
        first, last = ends_among(on_paper, word.replace(" ", ""), lower_case=True)
        assert first < last and (first[0] == last[0] or first[1] == last[1])
    pupil.page.goto(teacher.page.url)
    expect(pupil.page.locator("[aria-label=Puzzle] .grid-letters > span")).to_have_text(on_paper)

    teacher.button("Host a race").click()
    link = teacher.field("Invitation link").input_value()
    pupil.join(link, "Pupil")
    game = bob.post(f"/rooms/{link.rsplit('/', 1)[1]}/enter")
    teacher.button("Start").click()
    expect(pupil.headline).to_have_text("Get ready")
    site.clock.skip(3)
    expect(letters(pupil)).to_have_text(on_paper)
    # What a phone's browser leaves of its screen.
    pupil.page.set_viewport_size({"width": 390, "height": 664})
    expect(pupil.board).to_be_in_viewport(ratio=1)
    expect(rows(pupil, "Still hidden").last).to_be_in_viewport(ratio=1)
    pupil.page.keyboard.type("otter\n")
    expect(pupil.verdict).to_contain_text("Trace the word")
    pupil.swipe(*ends_among(on_paper, "pondweed", lower_case=True))
    expect(pupil.verdict).to_have_text("You found pond weed")
    expect(pupil.words("Still hidden")).to_have_text(["toad", "heron", "otter"])
    bob.act(game, "pass")
    pupil.finish()

    expect(rows(teacher, "Hardest words").first).to_contain_text("nobody found it")
    teacher.button("Who missed what").click()
    teacher.page.reload()
    expect(rows(teacher, "Missed words")).to_have_count(4)
    expect(rows(teacher, "Missed words").last).to_have_text(
        re.compile(r"pond weed\s+found by 1 of 2Missed by Bob$")
    )
    expect(rows(pupil, "Not found")).to_have_count(3)
    expect(pupil.button("Who missed what")).to_have_count(0)


def test_a_spanish_teacher_keeps_a_table_as_a_list_and_its_clues_are_played_with_their_letters(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    ann.sign_up("Ann")
    ann.post("/me/lists", name="Russian", words=["ёжик", "кот"])
    teacher = arrive(site.url)
    teacher.page.goto("/lists/new")
    teacher.field("Your own words").fill(SPANISH)
    teacher.field("Column of words").select_option("Spanish")
    expect(listed(teacher)).to_have_text(["el año", "uña", "una", "la rana"])
    teacher.link("sign in").click()
    submit(teacher, "Sign in", {"Name": "Ann", "Password": PASSWORD})
    submit(teacher, "Save list", {"Name of the list": "Unidad 3"})
    expect(teacher.headline).to_have_text("Unidad 3")
    teacher.button("Print").click()
    teacher.field("Show clues").check()
    teacher.button("Make the sheet").click()
    clues = ["a (3)", "fingernail (3)", "frog (2, 4)", "year (2, 3)"]
    puzzle = teacher.page.get_by_role("region", name="Puzzle")
    expect(puzzle.get_by_role("listitem")).to_have_text(clues)
    expect(teacher.page.get_by_role("region", name="Answers")).to_contain_text("4. EL AÑO")

    teacher.page.goto("/play?mode=search&size=8&clues=yes")
    teacher.page.get_by_text("Options changed").click()
    teacher.field("Use a saved list").select_option("Unidad 3")
    teacher.button("Play solo").click()
    first, last = ends_of(teacher, "uña")
    mark(teacher, last, first, first)
    expect(teacher.verdict).to_have_text("You found UÑA")
    expect(rows(teacher, "Still hidden")).to_contain_text(["a (3", "year", "frog"])
    expect(rows(teacher, "Still hidden")).to_have_count(3)

    teacher.page.goto("/lists")
    teacher.page.get_by_role("link", name="Unidad 3").click()
    teacher.button("Delete list").click()
    teacher.button("Delete").click()
    expect(rows(teacher, "My lists")).to_have_count(1)
    teacher.page.goto("/play?mode=search&size=8")
    teacher.page.get_by_text("Options changed").click()
    teacher.field("Use a saved list").select_option("Russian")
    teacher.button("Play solo").click()
    start, end = teacher.points(*ends_of(teacher, "ёжик"))
    teacher.page.mouse.move(*start)
    teacher.page.mouse.down()
    teacher.page.mouse.move(*end)
    teacher.page.mouse.up()
    expect(teacher.verdict).to_have_text("You found ЁЖИК")
    expect(capsules(teacher)).to_have_count(1)


def test_a_host_who_signs_up_to_save_a_list_comes_back_to_the_rooms_settings(
    player: Visitor,
) -> None:
    player.open_room("Host")
    player.button("Options").click()
    player.field("Word search").check()
    player.field("Your own words").fill("otter, heron")
    player.button("Save this list").click()
    player.link("Sign up").click()
    submit(player, "Sign up", {"Name": "Saving Host", "Password": PASSWORD})
    save_code(player)
    expect(player.field("Name of the list")).to_be_focused()
    player.button("Save options").click()
    expect(player.page.get_by_role("list", name="Options")).to_contain_text("Only the list counts")
    player.button("Lock room").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_words_that_the_form_had_no_time_to_show_are_not_planted(player: Visitor) -> None:
    player.page.goto("/print")
    held = []
    player.page.route("**/word-lists", lambda route: held.append(route))
    with player.page.expect_request("**/word-lists"):
        player.field("Your own words").fill("Week 9: otter, swim/swam")
    player.button("Make the sheet").click()
    held[0].continue_()
    expect(player.page.get_by_role("alert")).to_contain_text("Look over the words")
    expect(listed(player)).to_have_text(["otter", "swim", "swam"])
    player.button("Make the sheet").click()
    expect(player.button("Print")).to_be_visible()


def test_a_dropped_file_is_shown_though_the_focus_was_left_further_down(player: Visitor) -> None:
    player.page.goto("/print")
    player.page.get_by_label("Grid size").click()
    player.page.evaluate("scrollTo(0, 0)")
    player.page.locator(".list-picker").evaluate(DROP, ["words.txt", list(b"neon\niron\ngold")])
    expect(player.page.get_by_text("Read as 3 words")).to_be_in_viewport()
    assert player.page.evaluate("scrollY") == 0
