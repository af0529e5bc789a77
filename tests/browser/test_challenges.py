"""What each side of a challenge sees."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import sign_up
from tests.browser.conftest import PHONE
from tests.browser.dailies import words_in_play
from tests.browser.rooms import rows, sees
from tests.browser.visitor import Visitor
from tests.support.api import Client
from tests.support.servers import eventually
from wordtrail.rules.model.durations import DAY

Arrive = Callable[..., Visitor]


def challenge_from(sender: Visitor) -> str:
    sender.finish()
    sender.open_sharing()
    sender.button("Challenge a friend").click()
    return sender.field("Challenge link").input_value()


def test_each_side_has_its_own_share_also_for_the_sender(player: Visitor, phone: Visitor) -> None:
    player.play_solo("cat/###/dog")
    player.find("dog", "god")
    link = challenge_from(player)
    phone.page.goto(link)
    phone.field("Your name").fill("Friend")
    phone.button("Save").tap()
    expect(phone.button("Save")).to_be_disabled()
    phone.button("Race the ghost").tap()
    phone.find("cat")
    phone.finish()
    shares = ["1 of 3 common words found", "2 of 3 common words found"]
    sees(phone, f"You · {shares[0]}")
    sees(phone, shares[1])

    player.page.goto(link)
    player.link("Friend").click()
    sees(player, f"Friend · {shares[0]}")
    sees(player, shares[1])
    player.open_review()
    sees(player, "Words missed by Friend")
    expect(player.words("Common words")).to_have_text(["dog", "god"])
    player.page.go_back()
    expect(player.button("Home")).to_be_visible()
    player.page.go_back()
    expect(player.headline).to_have_text("Your challenge")


def test_two_rivals_keep_a_tally_and_one_tap_starts_the_next_challenge(
    arrive: Arrive, site: Any
) -> None:
    ann, bob = arrive(site.url, **PHONE), arrive(site.url, **PHONE)
    sign_up(ann, "Ann")
    sign_up(bob, "Bob")
    ann.play_solo("cat/###/dog", values="sprint")
    ann.find("dog")
    bob.page.goto(challenge_from(ann))
    bob.button("Race the ghost").tap()
    bob.finish()
    sees(bob, "You 0\N{EN DASH}1 Ann")

    bob.button("Challenge Ann back").tap()
    word = next(word for word in words_in_play(bob) if len(word) == 4)
    bob.page.reload()
    bob.find(word)
    bob.finish()
    expect(bob.headline).to_have_text("You scored 400 points")
    sees(bob, "Sent to Ann")

    ann.page.goto("/")
    ann.link("Bob challenges you").tap()
    sees(ann, "You 1\N{EN DASH}0 Bob")
    ann.button("Race the ghost").tap()
    ann.finish()
    sees(ann, "You 1\N{EN DASH}1 Bob")
    expect(ann.button("Challenge Bob back")).to_be_in_viewport(ratio=1)
    with ann.page.expect_response("**/me/rivals*"):
        ann.button("Home").tap()
    expect(ann.link("Bob challenges you")).to_have_count(0)

    # A reply whose results are never opened is sent from Home.
    ann.page.go_back()
    ann.button("Challenge Bob back").tap()
    expect(ann.board).to_be_visible()
    ann.page.goto("/how-to-play")
    site.clock.skip(81)
    eventually(
        lambda: ann.page.request.get("/api/v1/me").json()["stats"]["classic"]["games_played"]
    )
    with ann.page.expect_response("**/challenge"):
        ann.page.goto("/")
    bob.page.goto("/")
    expect(bob.link("Ann challenges you")).to_be_visible()


def test_a_daily_challenge_compares_the_two_real_tries_for_both(arrive: Arrive, site: Any) -> None:
    site.clock.skip((DAY - site.clock() % DAY) / 1000 + 1)
    solver = Client(site.url, "Solver")
    words = solver.post("/solve", board=solver.post("/daily")["board"], grades=True, family=True)
    common = [entry["word"] for entry in words["words"] if entry["grade"] == "common"]
    best, shared = common[0], common[-1]
    sender, friend = arrive(site.url), arrive(site.url, **PHONE)
    for player, finds in ((sender, [shared]), (friend, [shared, best])):
        player.page.goto("/daily")
        player.button("Play today\N{RIGHT SINGLE QUOTATION MARK}s board").click()
        player.find(*finds)
    friend.finish()
    link = challenge_from(sender)
    shares = [f"{found} of {len(common)} common words" for found in (2, 1)]

    friend.page.goto(link)
    expect(friend.headline).to_have_text("You win!")
    expect(friend.button("Race the ghost")).to_have_count(0)
    expect(rows(friend, "The two tries")).to_contain_text(shares)
    expect(friend.page.locator(".chip-word")).to_have_count(0)
    friend.show_answers()
    expect(friend.words("Only you")).to_have_text([best])
    expect(friend.words("Both")).to_have_text([shared])
    friend.field("Your name").fill("Friend")
    friend.button("Save").tap()
    expect(friend.button("Save")).to_be_disabled()
    friend.page.reload()
    expect(rows(friend, "Answers")).to_contain_text("Friend won by")

    sender.page.goto(link)
    sender.link("Friend").click()
    sender.page.reload()
    expect(sender.headline).to_have_text("Friend wins")
    expect(rows(sender, "The two tries")).to_contain_text(shares[::-1])
    expect(sender.page.locator(".chip-word")).to_have_count(0)
    sender.show_answers()
    expect(sender.words("Only Friend")).to_have_text([best])


def test_somebody_with_no_try_at_a_past_days_board_races_the_ghost(
    arrive: Arrive, site: Any, ann: Client
) -> None:
    daily = ann.post("/daily")
    ann.act(daily, "pass")
    challenge = ann.act(daily, "challenge")
    site.clock.skip(DAY / 1000)
    player = arrive(site.url)
    player.page.goto(f"/c/{challenge['id']}")
    player.button("Race the ghost").click()
    expect(player.standings.filter(has_text="Ann").locator(".tag")).to_have_text(["ghost"])
    player.finish()
    expect(player.button("Home")).to_be_visible()
    player.open_review()
    expect(player.button("Replay this board")).to_be_hidden()
