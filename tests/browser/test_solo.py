"""One player, from Home to the results and round again."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import Visitor


def test_a_visitor_gets_a_random_board_and_three_minutes_in_one_tap(player: Visitor) -> None:
    boards = []
    for _ in range(2):
        player.page.goto("/")
        player.button("Play solo").click()
        boards.append(player.read_board())
        assert 165 <= player.seconds_left() <= 180
    assert len(boards[0]) == 16
    assert boards[0] != boards[1]


def test_a_player_enters_words_and_scores_points(player: Visitor) -> None:
    player.play_solo()
    player.entry.fill("cat")
    player.button("Submit").click()
    expect(player.verdict).to_have_text("CAT scores 1 point")
    expect(player.entry).to_be_empty()
    assert player.lit.all_inner_texts() == ["T", "A", "C"]
    player.find("salon")
    expect(player.words()).to_have_text(["salon", "cat"])
    expect(player.score).to_have_text("3")


def test_a_player_runs_out_of_time_and_sees_the_results(player: Visitor) -> None:
    player.play_solo(seconds=5)
    player.enter("queue")
    expect(player.headline).to_have_text("You scored 2 points")
    expect(player.entry).to_have_count(0)


def test_a_player_sees_common_missed_words_first_and_the_obscure_folded_away(
    player: Visitor,
) -> None:
    player.play_solo("pers/latg/sine/ters")
    player.finish()
    results = player.page.url
    player.open_review()
    listed = player.page.get_by_role("list", name="Common words").get_by_role("button")
    player.page.get_by_role("button", name="Show all").press("Enter")
    expect(listed.nth(40)).to_be_focused()
    game = player.page.request.get(results.replace("/g/", "/api/v1/games/")).json()
    common = {answer["word"] for answer in game["solution"] if answer["grade"] == "common"}
    assert set(player.page.locator(".chip-word").all_text_contents()) == common
    player.page.get_by_text("Obscure words").click()
    expect(player.words("Obscure words").first).to_be_visible()
    player.back_to_results()
    expect(player.page.get_by_text(f"0 of {len(common)} common words")).to_be_visible()


def test_a_player_opens_a_missed_word_and_sees_its_trail_in_order(phone: Visitor) -> None:
    phone.play_solo()
    phone.finish()
    phone.open_review()
    phone.page.get_by_role("button", name="Show all").click()
    phone.words("Common words").get_by_text("salt", exact=True).click()
    for step, letter in enumerate("SALT", start=1):
        die = phone.page.locator(f".die[data-step='{step}']")
        expect(die).to_have_text(letter)
        expect(die).to_be_in_viewport()
        assert die.evaluate("die => getComputedStyle(die, '::after').content") == f'"{step}"'


def test_a_player_plays_again_and_types_at_once(player: Visitor) -> None:
    player.play_solo()
    first = player.read_board()
    player.finish()
    player.button("Play again").click()
    assert player.read_board() != first
    player.page.keyboard.type("tea")
    expect(player.entry).to_have_value("tea")


def test_a_player_replays_a_board_and_shares_it_by_seed_and_by_link(
    player: Visitor, friend: Visitor
) -> None:
    player.page.goto("/")
    player.page.get_by_text("Options").click()
    player.page.get_by_label(re.compile("5.5")).check()
    player.page.get_by_label("Seed").fill("oak & ash")
    player.button("Play solo").click()
    board = player.read_board()
    assert len(board) == 25
    player.finish()
    player.open_sharing()
    expect(player.page.get_by_text("Seed: oak & ash")).to_be_visible()

    friend.page.goto(player.page.get_by_label("Link to this board").input_value())
    friend.button("Play solo").click()
    player.back_to_results()
    player.open_review()
    player.button("Replay this board").click()
    assert player.read_board() == friend.read_board() == board


def test_a_player_who_mistypes_a_board_is_told_why_and_keeps_the_text(player: Visitor) -> None:
    player.page.goto("/")
    player.page.get_by_text("Options").click()
    player.page.get_by_label("Your own board").fill("pers/lat/sine/ters")
    player.button("Play solo").click()
    expect(player.page.get_by_role("alert")).to_contain_text(re.compile("row", re.IGNORECASE))
    expect(player.page.get_by_label("Your own board")).to_have_value("pers/lat/sine/ters")


def test_a_player_with_a_bad_link_is_shown_the_option_to_mend(player: Visitor) -> None:
    player.page.goto("/play?seconds=2")
    player.button("Play solo").click()
    expect(player.page.get_by_role("alert")).to_contain_text("Seconds must be 5 to 1800")
    expect(player.page.get_by_label("Seconds")).to_be_focused()
    player.page.get_by_label("Seconds").fill("20")
    player.button("Play solo").click()
    expect(player.board).to_be_visible()


def test_a_newcomer_reads_how_to_play_and_tries_the_example(player: Visitor) -> None:
    player.page.goto("/")
    player.link("How to play").click()
    expect(player.page.get_by_role("row", name="Points 1 2 3 5 11")).to_be_visible()
    expect(player.page.get_by_role("row", name="Points 100 400 800 1,400")).to_be_visible()
    player.words("Example words").get_by_text("quiets").click()
    expect(player.lit).to_have_text(["Qu", "E", "I", "T", "S"])


def test_a_visitor_with_a_wrong_code_or_link_is_shown_the_way_home(player: Visitor) -> None:
    player.page.goto("/g/nothing")
    expect(player.headline).to_have_text("No game here")
    player.page.get_by_role("link", name="Home").click()
    player.page.get_by_label("Room code").fill("aaaaa")
    player.button("Join").click()
    expect(player.headline).to_have_text("No room here")


def test_a_developer_reads_the_api_docs_with_no_internet(player: Visitor) -> None:
    hosts = set()
    player.page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    player.page.goto("/api/docs")
    expect(player.page.get_by_text(re.compile("/guests$")).first).to_be_visible()
    assert hosts == {player.page.url.split("/")[2]}


def test_a_player_turns_on_sound_and_the_dark_theme_and_they_stay_on(player: Visitor) -> None:
    player.play_solo()
    paper = player.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    player.button("Sound").click()
    player.button("Dark theme").click()
    player.page.reload()
    player.find("cat")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("html")).not_to_have_css("background-color", paper)


def test_a_visitor_whose_page_fails_to_arrive_is_told_and_loads_it_again(player: Visitor) -> None:
    player.page.goto("/")
    player.page.context.set_offline(True)
    player.follow_more("Solver")
    expect(player.headline).to_have_text("This page did not load")
    player.page.context.set_offline(False)
    player.link("load it again").click()
    expect(player.headline).to_have_text("Solver")


def test_a_page_that_never_arrives_offers_a_reload_and_still_shows_if_it_does(
    player: Visitor,
) -> None:
    player.page.clock.install()
    player.page.goto("/")
    expect(player.button("Play solo")).to_be_visible()
    held = []
    player.page.route("**/assets/Solver*.js", lambda route: held.append(route))
    player.follow_more("Solver")
    expect(player.page.get_by_text("Shaking the dice")).to_be_visible()
    player.page.clock.run_for(1000)
    player.page.clock.fast_forward(15_000)
    expect(player.link("load it again")).to_be_visible()
    held[0].continue_()
    expect(player.headline).to_have_text("Solver")


def test_a_visitor_is_told_that_the_server_is_down_and_gets_the_page_when_it_returns(
    player: Visitor,
) -> None:
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.goto("/daily")
    expect(player.page.get_by_role("status")).to_contain_text("The server is not answering")
    player.page.unroute("**/api/**")
    expect(player.headline).to_have_text("Daily board")
