"""Every screen shows the server's figures, and says what they count."""

import json
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.rooms import HostedRoom, id_of, rows, sees
from tests.browser.visitor import Visitor
from tests.support.api import Client
from wordtrail.rules.model.durations import DAY

Arrive = Callable[..., Visitor]
RUDE_BOARD = "fart/porn/seli/camd"


def test_an_adult_in_a_team_with_a_child_misses_only_words_that_they_could_play(
    arrive: Arrive, site: Any
) -> None:
    room = HostedRoom(site, board=None, seed="oak", min_length=5, scoring="coop")
    adult, child = arrive(site.url, **PHONE), room.admit("Child")
    adult.join(room.link, "Adult")
    room.host.call("PUT", f"/games/{room.game['id']}/players/{child.id}/handicap", min_length=3)
    game = room.start()
    words = child.post("/solve", board=game["board"], grades=True, family=True)["words"]
    common = [entry["word"] for entry in words if entry["grade"] == "common"]
    child.play(game, common[-1])
    expect(adult.page.get_by_role("progressbar")).to_have_attribute("value", "1")
    adult.find(common[0])
    goal = room.finish()["goal"]

    review = adult.page.request.get(f"/api/v1/games/{game['id']}/review").json()
    assert review["common_total"] == 41
    sees(adult, "Together · 1 of 41 common words of 5 letters or more found")
    sees(adult, f"goal was {goal['target']} common words of 3 letters or more, and it found 2")
    adult.open_review()
    expect(adult.words("Common words")).to_have_count(40)
    expect(adult.page.get_by_role("button", name="Show all")).to_have_count(0)
    assert min(map(len, adult.words("Common words").all_text_contents())) == 5


def test_a_level_race_has_one_winner_on_every_screen(arrive: Arrive, site: Any) -> None:
    race = {"mode": "search", "race": True, "board": None, "words": ["neon", "iron"]}
    room = HostedRoom(site, **race)
    player, television = arrive(site.url), arrive(site.url)
    player.join(room.link, "Slow")
    quick = room.admit("Quick")
    game = room.start()
    for word in race["words"]:
        quick.play(game, word)
    site.clock.skip(10)
    player.find("neon")
    player.enter("iron")
    expect(player.headline).to_have_text("Quick found them all first")
    expect(player.standings.locator(".standing-rank")).to_have_text(["1", "2"])
    expect(player.standings).to_contain_text(["Quick", "Slow"])
    sees(player, "You · 2 of 2 planted words found")

    player.page.goto(f"/rooms/{room.code}")
    expect(rows(player, "Rounds")).to_contain_text("Quick found them all first")
    for who, outcome in ((quick.id, "Won"), (id_of(player), "Lost")):
        player.page.goto(f"/p/{who}")
        expect(player.history).to_contain_text(outcome)
    television.page.goto(f"/screen/{room.code}")
    expect(television.headline).to_have_text("Quick found them all first")
    sees(television, "Together: 2 of 2 planted words found")
    player.page.goto("/lobby")
    player.field("Game id").fill(game["id"])
    player.button("Look up").click()
    for fact in ("Quick found them all first", "2 of 2 planted words found"):
        expect(player.page.get_by_role("dialog")).to_contain_text(fact)


def test_a_guests_daily_result_and_the_leaderboard_agree(arrive: Arrive, site: Any) -> None:
    site.clock.skip((DAY - site.clock() % DAY) / 1000 + 1)
    guest = arrive(site.url, **PHONE)
    guest.page.goto("/daily")
    guest.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").tap()
    guest.finish()
    guest.link("Today\N{RIGHT SINGLE QUOTATION MARK}s leaderboard").tap()
    sees(guest, "1 guest has played, and nobody with an account yet.")
    sees(guest, "1st of 1 player")
    sees(guest, "including 1 guest")

    ann = Client(site.url, "Ann")
    ann.sign_up("Ann")
    ann.act(ann.post("/daily"), "pass")
    guest.page.reload()
    sees(guest, "of 2 players")
    sees(guest, "These places are among accounts. 1 guest has played too.")


def test_a_practice_round_counts_down_its_targets(phone: Visitor) -> None:
    phone.play_solo()
    phone.finish()
    best_miss = phone.words("Best word missed").text_content()
    phone.open_review()
    phone.button("Practice my misses").tap()
    expect(phone.page.get_by_text("practice words left")).to_be_in_viewport()
    left = phone.page.request.get(f"/api/v1/games/{phone.page.url.rsplit('/', 1)[1]}").json()
    assert 3 <= left["remaining"] <= 6
    sees(phone, f"{left['remaining']} practice words left")
    phone.find(best_miss)
    sees(phone, f"{left['remaining'] - 1} practice words left")
    phone.page.reload()
    sees(phone, f"{left['remaining'] - 1} practice words left")
    expect(phone.page.get_by_role("heading", name="Still hidden", exact=True)).to_be_visible()
    phone.finish()
    sees(phone, f"1 of {left['remaining']} practice words found")


def test_the_solvers_totals_are_the_commands_and_it_lists_no_rude_word(player: Visitor) -> None:
    command = [sys.executable, "-m", "wordtrail", "solve", "--json", RUDE_BOARD]
    solved = json.loads(subprocess.check_output(command))
    player.page.goto(f"/solver?board={RUDE_BOARD}")
    expect(player.headline).to_have_text(f"{len(solved['words']):,} words")
    sees(player, f"worth {solved['points']:,} points")
    sees(player, "rude words, not listed here")
    player.page.get_by_role("tab", name="All").click()
    player.page.get_by_role("button", name="Show all").evaluate_all(
        "all => all.map(b => b.click())"
    )
    expect(player.words("4 letters").get_by_text("pole", exact=True)).to_be_visible()
    expect(player.words("4 letters").get_by_text("porn", exact=True)).to_have_count(0)


def test_a_family_sites_solver_says_what_it_leaves_out_and_will_not_play_a_rude_row(
    arrive: Arrive, start_server: Any
) -> None:
    pupil = arrive(start_server("--family").url)
    pupil.page.goto(f"/solver?board={RUDE_BOARD}")
    sees(pupil, "This family server leaves out rude words.")
    pupil.button("Play this board").click()
    sees(pupil, "spells a word that is not for a family game")


def test_play_this_board_takes_the_solvers_short_words_and_its_other_points_are_told(
    player: Visitor,
) -> None:
    bonus = player.page.get_by_text("2 points a letter")
    player.page.goto("/solver?board=catxx/xxxxx/xxxxx/xxxxx/xxxxx")
    expect(player.words("3 letters")).to_contain_text(["cat"])
    expect(bonus).to_have_count(0)
    player.button("Play this board").click()
    player.find("cat")
    player.page.goto("/solver?board=persxx/latgxx/sinexx/tersxx/xxxxxx/xxxxxx")
    expect(bonus).to_be_visible()
