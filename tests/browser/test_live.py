"""Live: one board and one clock for everybody."""

import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.live import best_words, during_results, skip_to, start_a_round
from tests.browser.playing import post
from tests.browser.visitor import Visitor
from wordtrail.rules.model.live_clock import starts_at


def test_two_play_a_round_a_third_comes_for_the_results_and_the_next_starts_by_itself(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    ann, bob, late = arrive(site.url, **PHONE), arrive(site.url), arrive(site.url)
    post(ann, "/guests", name="Ann")
    ann.page.goto("/")
    first = start_a_round(site)
    ann.page.get_by_role("link", name="Live").click()
    board = ann.read_board()
    best, *others = best_words(ann)
    ann.find(best)
    game = post(ann, "/live")
    for word in others[:30]:
        post(ann, f"/games/{game['id']}/words", word=word)
    expect(ann.page.get_by_text("1st of 5")).to_be_visible()

    bob.page.goto("/live")
    assert bob.read_board() == board
    expect(bob.standings.first).to_contain_text("Ann")
    expect(bob.standings.filter(has=bob.page.get_by_text("bot", exact=True))).to_have_count(3)
    bob.finish()
    expect(bob.page.get_by_text("Others are still playing")).to_be_visible()
    expect(bob.button("Review")).to_have_count(0)
    bob.page.goto(f"/g/{post(bob, '/live')['id']}")
    expect(bob.page).to_have_url("/live")

    with during_results(site, first):
        late.page.goto("/live")
        # Of equally long words, the one that fewer bots found is shown.
        longest = "|".join(word for word in (best, *others[:30]) if len(word) == len(best))
        expect(late.words("Best word")).to_have_text([re.compile(f"^({longest})$")])
        expect(ann.page.get_by_text("Ahead of 100% of players")).to_be_visible()
        expect(ann.words("Yours that few others found").first).to_be_visible()
        expect(bob.headline).to_have_text("5th of 5")
        ann.button("Review").click()
        expect(ann.page.locator(".results-lists")).to_be_visible()
        ann.page.go_back()
        expect(ann.headline).to_have_text("1st of 5")

    skip_to(site, starts_at(first + 1))
    assert ann.read_board() == bob.read_board() == late.read_board() != board
    ann.find(best_words(ann)[0])
    expect(ann.standings.filter(has_text="Ann").locator("strong")).not_to_have_text("0 points")

    # Bob has found nothing, so no more games are opened for him until he asks.
    skip_to(site, starts_at(first + 2))
    expect(bob.button("Play")).to_be_visible()
    expect(ann.score).to_have_text("0")
    assert bob.page.request.get("/api/v1/live").json()["game_id"] is None
    bob.button("Play").click()
    assert bob.read_board() == ann.read_board()
    ann.page.goto("/me")
    expect(ann.history.first).to_contain_text("Live")
