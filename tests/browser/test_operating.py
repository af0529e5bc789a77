"""Reporting a player, and running the site from a phone."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from tests.browser.accounts import expect_signed_in, record, sign_in, submit
from tests.browser.conftest import PHONE
from tests.browser.groups import become
from tests.browser.operators import account, feed_solver, operator, part, section
from tests.browser.rooms import rows
from tests.browser.visitor import Visitor
from tests.support.api import PASSWORD, Client, quick_match
from tests.support.commands import wordtrail
from tests.support.servers import eventually
from wordtrail.runtime.limits import REPORTS_OF_PLAYER

Arrive = Callable[..., Visitor]

REASON = "Every long word at once. <b>Really</b> <img src=x>"
# What a second tap in the place of the next one would land on.
WATCH_SECOND_TAP = """() => {
  window.secondTap = new Promise((tell) => addEventListener("click", ({ x, y }) => {
    setTimeout(() => tell(document.elementFromPoint(x, y).className));
  }));
}"""


def test_an_operator_with_a_phone_hides_a_cheat_gives_a_rating_back_and_undoes_a_mistake(
    arrive: Arrive, start_site: Any, tmp_path: Path
) -> None:
    site = start_site(backups=tmp_path)
    boss, ann, cheat = operator(site), account(site, "Ann"), account(site, "Speedy")
    game = quick_match(ann, cheat)
    site.clock.skip(3)
    words = feed_solver(cheat, game, 5)
    for player in (ann, cheat):
        player.act(game, "pass")
    lost = 1500 - ann.stats()["rating"]
    assert lost > 0

    victim = arrive(site.url, **PHONE)
    become(victim, ann)
    victim.page.goto(f"/g/{game['id']}")
    victim.button("Report a player").tap()
    victim.field("What happened?").fill(REASON)
    victim.button("Send the report").tap()
    expect(victim.page.get_by_role("dialog", name="Report Speedy")).to_contain_text("Thank you")

    eventually(lambda: boss.get("/admin/overview")["last_backup_at"])
    olga = arrive(site.url, **PHONE)
    olga.page.goto("/admin")
    olga.link("Sign in as an operator").tap()
    submit(olga, "Sign in", {"Name": "Olga", "Password": PASSWORD})
    expect(olga.headline).to_have_text("The site is healthy")
    expect(record(olga, "Last backup")).to_have_text("Within the hour")
    olga.link("Read 1 open report").tap()
    rows(olga, "Open reports").tap()
    expect(olga.page.get_by_role("blockquote")).to_have_text(REASON)
    expect(rows(olga, "Words and times")).to_contain_text([word.upper() for word in words])

    last_action = part(olga, "Last action")
    olga.page.evaluate(WATCH_SECOND_TAP)
    olga.button("Hide").tap()
    assert olga.page.evaluate("secondTap") == "double-tap-cover"
    expect(last_action).to_contain_text("Olga hid Speedy.")
    expect(part(olga, "Standing")).to_contain_text("Speedy is hidden")
    expect(part(olga, "Evidence")).to_contain_text(f"Ann gets back {lost} rating points.")
    olga.button("Void the game").tap()
    expect(olga.button("Voided")).to_be_disabled()
    olga.button("Close the report").tap()
    expect(last_action).to_contain_text("Olga closed a report.")
    expect(olga.button("Closed")).to_be_disabled()
    victim.page.goto("/me")
    expect(victim.page.get_by_text("1500? Provisional rating")).to_be_visible()
    assert cheat.id not in [it["player"] for it in ann.get("/leaderboards/classic/rating")["items"]]

    olga.link("Ann").first.tap()
    expect(olga.headline).to_have_text("Ann")
    olga.button("Hide").tap()
    expect(part(olga, "Standing")).to_contain_text("Ann is hidden")
    last_action.get_by_role("button", name="Undo").tap()
    expect(part(olga, "Standing")).to_contain_text("Ann is in good standing")
    section(olga, "Log").tap()
    actions = ["restored Ann", "hid Ann", "closed a report", "voided a game", "hid Speedy"]
    expect(rows(olga, "Actions")).to_contain_text([f"Olga {action}." for action in actions])
    expect(rows(olga, "Actions").get_by_role("button")).to_have_text(
        ["Undo", "Undone", "Undo", "Undo", "Undo"]
    )


def test_a_suspended_player_is_signed_out_and_told_why_and_a_demoted_operator_loses_the_page(
    arrive: Arrive, site: Any
) -> None:
    olga, bob = arrive(site.url), arrive(site.url)
    become(olga, operator(site))
    become(bob, account(site, "Bob"))
    bob.page.goto("/admin")
    expect(bob.headline).to_have_text("Only for operators")
    bob.link("Lobby").click()
    expect(bob.page.get_by_role("status")).to_have_text("Connected")

    olga.page.goto("/me")
    olga.link("Run the site").click()
    expect(olga.page.get_by_text("There is no backup.")).to_be_visible()
    section(olga, "Players").click()
    submit(olga, "Search", {"Part of a name, or an id": "bo"})
    expect(rows(olga, "Players")).to_contain_text(["Bob"])
    rows(olga, "Players").filter(has_text="Bob").click()
    olga.button("Suspend").click()
    submit(olga, "Suspend them", {"Reason (optional)": "Rude to others"})
    expect(bob.page.get_by_text("You are signed out.")).to_be_visible()
    sign_in(bob, "Bob")
    expect(bob.page.get_by_role("alert")).to_contain_text("suspended you: Rude to others")

    olga.button("Restore").click()
    expect(part(olga, "Standing")).to_contain_text("Bob is in good standing")
    bob.button("Sign in").click()
    expect_signed_in(bob, "Bob")
    wordtrail("players", "demote", "Olga", database=site.database_url)
    olga.button("Hide").click()
    expect(olga.headline).to_have_text("Only for operators")


def test_a_reason_outlasts_a_lost_connection_a_reload_and_the_limit(
    arrive: Arrive, site: Any, ann: Client, bob: Client
) -> None:
    player = arrive(site.url)
    become(player, ann)
    player.page.goto(f"/p/{bob.id}")
    player.button("Report this player").click()
    player.page.route("**/api/**", lambda route: route.abort())
    submit(player, "Send the report", {"What happened?": REASON})
    expect(player.page.get_by_role("alert")).to_contain_text("cannot be reached")
    player.page.unroute("**/api/**")
    player.page.reload()
    for number in range(REPORTS_OF_PLAYER.burst):
        ann.post("/reports", player=bob.id, reason=f"Number {number}")
    player.button("Report this player").click()
    player.button("Send the report").click()
    expect(player.page.get_by_role("alert")).to_contain_text("Too many reports")
    expect(player.field("What happened?")).to_have_value(REASON)


def test_a_bot_account_is_tagged_but_has_a_seat_a_profile_and_a_leaderboard(
    arrive: Arrive, site: Any, visitor: Client
) -> None:
    visitor.adopt(visitor.post("/accounts", name="Robbie", password=PASSWORD, bot=True))
    solo = visitor.create()
    feed_solver(visitor, solo, 1)
    visitor.act(solo, "pass")
    host = arrive(site.url)
    code = host.open_room("Host").rpartition("/")[2]
    visitor.act({"id": host.page.url.rpartition("/")[2]}, "join", code=code)
    expect(host.people.filter(has_text="Robbie").locator(".tag")).to_have_text(["bot"])
    expect(host.button("Remove Robbie")).to_have_count(0)
    host.link("Robbie").click()
    expect(host.button("Report this player")).to_be_visible()
    host.link("Leaderboards").click()
    host.page.get_by_role("tab", name="Highest score").click()
    expect(rows(host, "Leaders")).to_contain_text(["Robbie"])
    host.link("People\N{RIGHT SINGLE QUOTATION MARK}s leaderboards").click()
    expect(host.page.get_by_text("Nobody yet")).to_be_visible()
