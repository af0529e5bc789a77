"""What the page costs a phone, in Chromium: `python -m benchmarks.client`."""

import tempfile
from itertools import cycle, pairwise
from pathlib import Path
from statistics import quantiles

from playwright.sync_api import Browser, Response, expect, sync_playwright

from benchmarks.load import wordtrail
from tests.browser.conftest import PHONE, launch_chromium
from tests.browser.first_visit import kb_before_play
from tests.browser.visitor import Visitor
from tests.support.api import Client

SCRIPT_LIMIT_KB = 140
THROTTLE = 4
TURNS, SECONDS_A_TURN = 3, 4
# Half as long again as a frame at 60 Hz.
LATE_MS = 25
BOARD = "pers/latg/sine/ters"
TRAIL = [(0, 0), (1, 0), (1, 1), (1, 2), (2, 3), (3, 3)]
MOVES_A_TILE = 6
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const note = (time) => { frameTimes.push(time); requestAnimationFrame(note); };
    requestAnimationFrame(note);
}"""


def new_phone(browser: Browser, url: str) -> Visitor:
    return Visitor(browser.new_context(base_url=url, **PHONE).new_page())


def first_visit(phone: Visitor) -> None:
    responses: list[Response] = []
    phone.page.on("response", lambda response: responses.append(response))
    kb = kb_before_play(phone, "Classic")
    assets = [response for response in responses if response.url in kb]
    script = sum(size for url, size in kb.items() if url.endswith(".js"))
    kept = sum("immutable" in asset.headers.get("cache-control", "") for asset in assets)
    print(f"Before play: {script:.0f} KB of script, and {sum(kb.values()):.0f} KB of assets in all")
    print(f"  {kept} of {len(assets)} assets are cached for good")
    if script > SCRIPT_LIMIT_KB or kept < len(assets):
        raise SystemExit(f"The limit is {SCRIPT_LIMIT_KB} KB, with every asset cached for good.")


def between(places: list[tuple[int, int]]) -> list[tuple[float, float]]:
    shares = [step / MOVES_A_TILE for step in range(MOVES_A_TILE)]
    return [
        (row + (next_row - row) * share, column + (next_column - column) * share)
        for (row, column), (next_row, next_column) in pairwise(places)
        for share in shares
    ] + places[-1:]


def frames(phone: Visitor, rival: Client) -> None:
    """An idle page and a busy one take turns, so that both meet the same machine."""
    game = rival.create(max_players=2, board=BOARD)
    words = cycle(found["word"] for found in rival.post("/solve", board=BOARD)["words"])
    page = phone.page
    page.goto(f"/r/{game['room']['code']}")
    expect(phone.board).to_be_visible(timeout=30_000)
    page.wait_for_timeout(1500)
    points = phone.points(*between(TRAIL))
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate(RECORD_FRAMES)

    def idle() -> None:
        page.wait_for_timeout(500)

    def drag() -> None:
        rival.play(game, next(words))
        phone.touch_along(points)

    gaps: dict[str, list[float]] = {"idle": [], "dragging": []}
    for name, activity in [("idle", idle), ("dragging", drag)] * TURNS:
        page.wait_for_timeout(2000)
        page.evaluate("frameTimes.length = 0")
        while page.evaluate("frameTimes.at(-1) - frameTimes[0] || 0") < SECONDS_A_TURN * 1000:
            activity()
        gaps[name] += [after - before for before, after in pairwise(page.evaluate("frameTimes"))]
    expect(phone.words()).to_have_text(["plates"])

    print(f"Frames with the CPU slowed {THROTTLE}x")
    for name, times in gaps.items():
        cuts = quantiles(times, n=100)
        print(
            f"  {name:8} {1000 * len(times) / sum(times):4.1f} a second  p50 {cuts[49]:4.1f} ms  "
            f"p99 {cuts[98]:5.1f} ms  {sum(gap > LATE_MS for gap in times)} of {len(times)} late"
        )


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        wordtrail(Path(scratch), f"sqlite:///{scratch}/games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        first_visit(first := new_phone(browser, server.url))
        first.page.close()
        frames(new_phone(browser, server.url), Client(server.url, "Rival"))


if __name__ == "__main__":
    main()
