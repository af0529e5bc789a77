"""A series, from its first round to its podium."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.large_text import large_text_faults
from tests.browser.rooms import begin, code_of, rows, sees
from tests.support.api import Client


def test_a_series_ends_with_a_podium_on_the_big_screen_and_every_phone(arrive, site):
    host, late, television = arrive(site.url, **PHONE), arrive(site.url, **PHONE), arrive(site.url)
    link = host.open_room("Host")
    others = [Client(site.url, name) for name in ("Ann", "Bob", "Wolfgang Schlegelsteiner")]
    for other in others:
        game = other.post(f"/rooms/{code_of(link)}/enter")
    television.page.goto(f"/screen/{code_of(link)}")
    host.button("Series").click()
    host.field("2").check()
    host.button("Close").click()
    expect(host.headline).to_have_text("Round 1 of 2")
    sees(television, "Round 1 of 2")
    begin(site, host)
    others[0].play(others[0].wait_for(game, "active"), "queue")
    others[2].play(game, "star")
    site.clock.skip(181)
    sees(host, "Ann wins")
    others[0].act(game, "leave")

    host.button("Play again").click()
    late.join(link, "Late")
    expect(late.headline).to_have_text("Round 2 of 2")
    begin(site, host)
    expect(late.board).to_be_visible()
    site.clock.skip(181)
    expect(late.headline).to_have_text("Ann wins the series")
    host.page.reload()
    for screen in (host, late, television):
        expect(screen.headline).to_have_text("Ann wins the series")
        expect(rows(screen, "Podium")).to_contain_text(["1stAnn2 points", "2ndWolf", "3rdHost"])
        expect(rows(screen, "The rest of the series").last).to_be_in_viewport()
    expect(host.button("Play again")).to_be_in_viewport(ratio=1)
    assert large_text_faults(late.page) + large_text_faults(television.page) == []
    host.button("Play again").click()
    expect(host.headline).to_have_text("Round 3")
