"""Signing up, in and out, and what an account keeps."""

import json
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Route, expect

from tests.browser.accounts import expect_signed_in, record, save_code, sign_in, sign_up, submit
from tests.browser.visitor import Visitor
from tests.support.api import BOARD_A, PASSWORD, Client, start_together

NEW_PASSWORD = "eight blue tiles"


def test_a_guest_signs_up_keeps_their_game_and_later_takes_their_data_and_goes(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    ann.sign_up("Ann")
    player = arrive(site.url)
    player.play_solo()
    player.find("queue")
    player.finish()
    player.button("Home").click()
    player.follow_more("My profile")
    player.link("Sign up").click()
    expect(player.field("Name")).to_have_attribute("autocomplete", "username")
    expect(player.field("Password")).to_have_attribute("autocomplete", "new-password")
    submit(player, "Sign up", {"Name": "Bob", "Password": "password"})
    expect(player.page.get_by_role("alert")).to_contain_text("too easy to guess")
    submit(player, "Sign up", {"Name": "ANN", "Password": PASSWORD})
    expect(player.page.get_by_role("alert")).to_contain_text("An account has this name")
    expect(player.field("Name")).to_be_focused()
    submit(player, "Sign up", {"Name": "<b>Bob</b>"})
    save_code(player)

    expect(player.headline).to_have_text("<b>Bob</b>")
    expect(player.history).to_contain_text("2 points")
    player.link("Settings").click()
    with player.page.expect_download() as download:
        player.button("Download my data").click()
    assert "<b>Bob</b>" in str(json.loads(download.value.path().read_text()))

    player.button("Delete my account").click()
    submit(player, "Delete for good", {"Password": NEW_PASSWORD})
    expect(player.page.get_by_role("alert")).to_contain_text("not your password")
    expect(player.field("Password")).to_be_focused()
    submit(player, "Delete for good", {"Password": PASSWORD})
    expect(player.page.get_by_text("Your account is deleted")).to_be_visible()
    sign_in(player, "<b>Bob</b>")
    expect(player.page.get_by_role("alert")).to_have_text("The name or the password is wrong.")


def test_a_player_changes_then_forgets_their_password_and_their_other_device_is_signed_out(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    laptop, tablet = arrive(site.url), arrive(site.url)
    code = sign_up(laptop, "Ann")
    tablet.page.goto("/")
    sign_in(tablet, "ann")
    expect_signed_in(tablet, "Ann")
    tablet.link("Lobby").click()
    expect(tablet.page.get_by_role("status")).to_have_text("Connected")

    laptop.page.goto("/account")
    submit(laptop, "Change password", {"Current password": PASSWORD, "New password": NEW_PASSWORD})
    expect(laptop.page.get_by_text("Password changed")).to_be_visible()
    expect(tablet.page.get_by_text("You are signed out")).to_be_visible()
    expect(tablet.page.get_by_role("status")).to_have_text("Connected")
    expect(tablet.reconnecting).to_be_hidden()
    sign_in(tablet, "Ann", NEW_PASSWORD)
    expect_signed_in(tablet, "Ann")

    laptop.link("My profile").click()
    laptop.button("Sign out").click()
    laptop.link("Sign in").click()
    laptop.link("Forgot your password?").click()
    expect(laptop.headline).to_have_text("Forgotten password")
    submit(laptop, "Set password", {"Name": "Ann", "Recovery code": code, "New password": PASSWORD})
    assert save_code(laptop) != code
    expect_signed_in(laptop, "Ann")
    expect(tablet.link("Sign in")).to_be_visible()


def test_a_recovery_code_outlasts_a_reload_and_a_stroll_and_is_gone_once_it_is_saved(
    arrive: Callable[..., Visitor], site: Any
) -> None:
    player = arrive(site.url)
    player.page.goto("/sign-up")
    submit(player, "Sign up", {"Name": "Ann", "Password": PASSWORD})
    code = player.field("Your recovery code").input_value()
    player.page.reload()
    expect(player.field("Your recovery code")).to_have_value(code)
    player.link("Ann: my profile").click()
    player.link("Save it").click()
    assert save_code(player) == code

    player.page.goto("/sign-up")
    expect(player.headline).to_have_text("Ann")
    assert code not in player.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_a_visitor_pages_through_a_players_history_and_opens_their_oldest_game(
    arrive: Callable[..., Visitor], site: Any, ann: Client
) -> None:
    for words in [["queue"], *[[]] * 10]:
        game = ann.create(board=BOARD_A)
        for word in words:
            ann.play(game, word)
        ann.act(game, "pass")
    visitor = arrive(site.url)
    visitor.page.goto(f"/p/{ann.id}")
    expect(visitor.history.filter(has_text="practice")).to_have_count(10)
    expect(record(visitor, "Games")).to_have_text("0")
    expect(visitor.link("Settings")).to_be_hidden()
    visitor.button("Older").click()
    expect(visitor.history).to_have_count(1)
    expect(visitor.button("Older")).to_be_disabled()
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Enter")
    expect(visitor.headline).to_have_text("Ann scored 2 points")
    visitor.page.go_back()
    expect(visitor.history).to_have_count(1)


def test_a_guest_signs_up_on_a_slow_network_and_is_never_told_that_they_are_signed_out(
    arrive: Callable[..., Visitor], site: Any, visitor: Client
) -> None:
    player = arrive(site.url)
    with player.page.expect_websocket() as socket:
        player.play_solo()
    player.link("Sign in").click()
    player.link("Sign up").click()
    held: list[Route] = []
    player.page.route("**/accounts", lambda route: held.append(route))
    with player.page.expect_request("**/accounts") as asked:
        expect(player.headline).to_have_text("Sign up")
        submit(player, "Sign up", {"Name": "Bob", "Password": PASSWORD})

    # The server ends the guest's socket, and the page tries another, before the answer arrives.
    headers = {
        "Cookie": "; ".join(f"{c['name']}={c['value']}" for c in player.page.context.cookies())
    }
    with player.page.expect_websocket(), socket.value.expect_event("close"):
        answer = visitor.http.post("/accounts", json=asked.value.post_data_json, headers=headers)
    # Not `expect`, which would wait for the message to fade.
    assert player.page.get_by_text("You are signed out").count() == 0
    held[0].fulfill(status=answer.status_code, headers=dict(answer.headers), body=answer.content)
    save_code(player)
    expect_signed_in(player, "Bob")
    player.find("cat")
    expect(player.reconnecting).to_be_hidden()


def test_a_player_sees_a_deleted_rival_as_a_name_that_leads_nowhere(
    arrive: Callable[..., Visitor], site: Any, ann: Client, bob: Client
) -> None:
    game = start_together(site, ann, bob)
    for player in (ann, bob):
        player.act(game, "pass")
    bob.call("DELETE", "/me")
    visitor = arrive(site.url)
    visitor.page.goto(f"/g/{game['id']}")
    expect(visitor.standings.filter(has_text="Former player")).to_be_visible()
    expect(visitor.standings.get_by_role("link")).to_have_text(["Ann"])


def test_a_player_who_lost_their_recovery_code_gets_another_with_their_password(
    arrive: Callable[..., Visitor], site: Any, visitor: Client
) -> None:
    player = arrive(site.url)
    lost = sign_up(player, "Ann")
    player.page.goto("/account")
    player.button("Get a new recovery code").click()
    submit(player, "Show the new code", {"Password": NEW_PASSWORD})
    expect(player.page.get_by_role("alert")).to_contain_text("not your password")
    submit(player, "Show the new code", {"Password": PASSWORD})
    expect(player.page.get_by_text("The old code no longer works")).to_be_visible()
    player.page.reload()
    code = save_code(player)
    expect(player.headline).to_have_text("Settings")
    recovery = {"name": "Ann", "password": NEW_PASSWORD}
    visitor.refused("/accounts/recover", recovery_code=lost, **recovery)
    visitor.post("/accounts/recover", recovery_code=code, **recovery)
