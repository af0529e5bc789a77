"""Pages and boards in other languages."""

from collections.abc import Callable
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.layout import count_lines, fits
from tests.browser.live import start_a_round
from tests.browser.playing import open_solo
from tests.browser.searching import join_as_second
from tests.browser.translated import Translated
from tests.browser.visitor import Visitor
from tests.support.api import Client
from wordtrail import Board, Lexicon

Arrive = Callable[..., Visitor]
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
LOCALES = ["es-MX", "fr-FR", "de-CH", "nl", "ru-RU"]


def catalogues_loaded(visitor: Visitor) -> list[str]:
    names = visitor.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    files = [name.rpartition("/")[2] for name in names]
    return [name[:2] for name in files if name[2] == "-" and name.endswith(".js")]


@pytest.mark.parametrize("locale", LOCALES)
def test_a_visitor_plays_every_kind_of_game_in_their_browser_s_language(
    arrive: Arrive, site: Any, ann: Client, locale: str
) -> None:
    language = locale[:2]
    player = Translated(arrive(site.url, locale=locale, **SMALL_PHONE).page, language)
    page, home = player.page, player.page.locator(".brand")
    page.goto("/")
    expect(player.headline).to_have_text(player.text("Follow the letters."))
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert catalogues_loaded(player) == [language]
    fits(player)

    for preset, fewest in (("Sprint", 80), ("Classic", 30)):
        player.field(preset).check()
        player.button("Play solo").click()
        words = player.common_words()
        assert len(words) >= fewest
        player.find(words[0])
        fits(player)
        player.finish()
        expect(player.button("Review")).to_be_visible()
        fits(player)
        home.click()

    player.link("Daily board").click()
    player.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
    player.find(player.common_words()[0])
    home.click()

    player.button("Play with friends").click()
    code = player.field("Invitation link").input_value().rpartition("/")[2]
    ann.post(f"/rooms/{code}/enter")
    expect(page.get_by_text("Ann", exact=True)).to_be_visible()
    fits(player)
    player.button("Start").click()
    expect(player.headline).to_have_text(player.text("Get ready"))
    site.clock.skip(3)
    player.find(player.common_words()[0])
    home.click()

    player.field("Word search").check()
    player.button("Play solo").click()
    expect(player.board).to_be_visible()
    grid = Board(ann.get(f"/games/{page.url.rpartition('/')[2]}")["board"])
    player.find(max(Lexicon.default(language).find_words(grid, straight=True), key=len))
    fits(player)

    player.link("How to play").click()
    examples = page.locator(".help-example .chip-word")
    for mode, count in (("Word search", 4), ("Classic", 3)):
        player.field(mode).check()
        expect(examples).to_have_count(count)
        for word in examples.all_inner_texts():
            assert word in Lexicon.default(language)
    examples.last.click()
    expect(player.lit).not_to_have_count(0)


@pytest.mark.parametrize("locale", LOCALES)
def test_the_tip_on_dragging_takes_two_lines_of_a_small_phone(arrive: Arrive, locale: str) -> None:
    player = Translated(arrive(locale=locale, **SMALL_PHONE).page, locale[:2])
    for options in ({}, {"paths": "straight"}):
        player.play_solo(**options)
        player.page.evaluate("document.fonts.ready")
        assert count_lines(player.page.locator(".gesture-demo p")) == 2


@pytest.mark.parametrize("locale", LOCALES)
def test_a_small_phone_shows_the_last_move_of_a_search_with_a_long_name_and_word(
    arrive: Arrive, site: Any, locale: str
) -> None:
    player = Translated(arrive(site.url, locale=locale, **SMALL_PHONE).page, locale[:2])
    rival = Client(site.url, "Marie-Charlotte Webb")
    words = ["understanding", "accommodations", "iron"]
    game = join_as_second(player, site, rival, size=15, words=words)
    place = player.board.bounding_box()
    move = player.page.locator(".turn-banner p")

    rival.play(game, words[0])
    expect(move).to_contain_text("Marie-Charlotte Webb")
    expect(move).to_contain_text("UNDERSTANDING")
    fits(player)
    player.find(words[1])
    expect(move).to_contain_text("ACCOMMODATIONS")
    fits(player)
    assert player.verdict.evaluate("it => it.firstChild.offsetHeight <= it.offsetHeight")
    rival.play(game, "responsibilities")
    expect(move).to_contain_text("Marie-Charlotte Webb")
    fits(player)
    assert player.board.bounding_box() == place


def test_a_class_in_leeds_plays_in_french(player: Visitor, friend: Visitor) -> None:
    player.page.goto("/")
    player.page.get_by_text("Options").click()
    player.field("Words in").select_option("French")
    player.page.reload()
    expect(player.page.locator(".options-fold > summary")).to_have_text("Options French")
    assert catalogues_loaded(player) == []
    player.link("Daily board").click()
    expect(player.field("Words in")).to_have_value("fr")

    # A link that names no language is an English board, as it always was.
    player.play_solo("cats/xxxx/xxxx/xxxx")
    player.find("cats")
    player.play_solo("oeuf/xxxs/xxxx/xxxx", language="fr")
    player.enter("Œufs")
    expect(player.verdict).to_contain_text("OEUFS scores")
    player.finish()
    player.open_sharing()
    friend.page.goto(player.field("Link to this board").input_value())
    friend.button("Play solo").click()
    friend.find("oeuf")
    friend.finish()
    friend.words("Your best word").click()
    expect(friend.link("Look it up in Wiktionary")).to_have_attribute(
        "href", "https://fr.wiktionary.org/w/index.php?search=oeuf"
    )


def test_the_pages_language_is_changed_and_kept_and_refusals_follow_it(player: Visitor) -> None:
    player.page.goto("/")
    player.field("Language of the pages").select_option("Deutsch")
    german = Translated(player.page, "de")
    expect(german.headline).to_have_text(german.text("Follow the letters."))
    player.page.goto("/r/ZZZZZ")
    refusal = german.text("No room has this code. Check it with the host.")
    expect(player.page.get_by_text(refusal)).to_be_visible()
    german.link("How to play").click()
    german.field("Language of the pages").select_option("English")
    expect(player.headline).to_have_text("How to play")
    expect(player.page.get_by_text("A to Z, with tiles for Ä, Ö and Ü. ß = S+S")).to_be_visible()


def test_without_its_catalogue_a_page_is_in_english(arrive: Arrive) -> None:
    player = arrive(locale="ru")
    player.page.route("**/assets/ru-*", lambda route: route.abort())
    player.page.goto("/")
    expect(player.headline).to_have_text("Follow the letters.")


def compose(visitor: Visitor, accent: str) -> Callable[[str], None]:
    """Presses a dead key, and returns how to finish its letter."""
    browser = visitor.page.context.new_cdp_session(visitor.page)
    browser.send(
        "Input.imeSetComposition", {"text": accent, "selectionStart": 1, "selectionEnd": 1}
    )
    return lambda letter: browser.send("Input.insertText", {"text": letter})


def test_a_dead_key_makes_a_letter_and_another_alphabet_s_is_named(player: Visitor) -> None:
    open_solo(player, "uñas/nxxx/axxx/sxxx", language="es")
    player.entry.press_sequentially("u")
    finish = compose(player, "~")
    expect(player.entry).to_have_value("u~")
    expect(player.entry).to_have_attribute("aria-invalid", "false")
    finish("ñ")
    player.entry.press_sequentially("as")
    expect(player.lit).to_have_text(["U", "Ñ", "A", "S"])
    player.entry.press("Enter")
    expect(player.verdict).to_contain_text("UÑAS scores")
    player.find("unas")
    player.entry.fill("uда")
    expect(player.verdict).to_contain_text(
        "“д” is not in this game\N{RIGHT SINGLE QUOTATION MARK}s alphabet"
    )
    expect(player.button("Submit")).to_be_disabled()

    player.page.goto("/solver?language=es")
    expect(player.page.get_by_label("row 1, column 1")).to_be_focused()
    player.page.wait_for_load_state("networkidle")
    compose(player, "~")("ñ")
    expect(player.page.get_by_label("row 1, column 1")).to_have_value("Ñ")
    expect(player.page.get_by_label("row 1, column 2")).to_be_focused()


def test_live_and_quick_match_keep_the_language_of_their_link(arrive: Arrive, site: Any) -> None:
    player = arrive(site.url)
    start_a_round(site)
    player.page.goto("/live?language=ru")
    assert set("".join(player.read_board()).lower()) <= set(Lexicon.default("ru").alphabet.letters)
    expect(player.entry).to_have_attribute("placeholder", "Russian")
    player.page.goto("/play?language=f")
    player.button("Play solo").click()
    expect(player.page.get_by_role("alert")).to_contain_text("must be one of en, de")
    with player.page.expect_response("**/queue") as ticket:
        player.page.goto("/quick/classic?language=NL_be")
    expect(player.page.get_by_text("Dutch")).to_be_visible()
    assert ticket.value.json()["language"] == "nl"
