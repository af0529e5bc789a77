"""Players' reports about one another, and the list that an operator works through."""

import unicodedata
from collections.abc import Sequence
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import profile
from wordtrail.admin.evidence import Evidence, evidence
from wordtrail.admin.people import Named, named
from wordtrail.play.access import check_visible
from wordtrail.play.cache import GameCache
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.source import LiveRound
from wordtrail.store import live, reports
from wordtrail.store.ids import could_be_id
from wordtrail.store.reports import StoredReport

MOST_REASON = 1000


class PlayerReport(TypedDict):
    id: str
    created_at: int
    player: Named
    reporter: Annotated[Named | None, about("Null for a game that the server flagged.")]
    reason: str
    closed: bool
    game_id: str | None
    game: Annotated[Evidence | None, about("With the reported player's words.")]


class ReportPage(TypedDict):
    items: list[PlayerReport]
    next: str | None


def make(connection: Connection, cache: GameCache, report: StoredReport) -> str:
    """Gives the report's id. The same one sent again is stored once."""
    reporter, reported = report.player_id, report.reported_id
    profile(connection, reported, reporter)
    if reported == reporter:
        raise invalid("player", "you cannot report yourself.")
    if report.game_id is not None:
        game = cache.one(connection, report.game_id)
        check_visible(connection, game, reporter)
        if isinstance(game.source, LiveRound) and reported not in game.people:
            # In Live each player has their own game. It is found only for the latest rounds.
            theirs = live.game_of(connection, game.settings.language, game.source.round, reported)
            report = report._replace(game_id=theirs)
        elif reported not in game.people:
            raise invalid("game", "that player was not in it.", "not_in_game")
    reason = _clean_reason(report.reason)
    for earlier in reports.find(connection, player_id=reporter, reported_id=reported, closed=False):
        if (earlier.game_id, earlier.reason) == (report.game_id, reason):
            return earlier.id
    reports.add(connection, report._replace(reason=reason))
    return report.id


def listed(
    connection: Connection,
    cache: GameCache,
    now: int,
    *,
    closed: bool,
    player: str | None,
    cursor: str | None,
    limit: int,
) -> ReportPage:
    only = {} if player is None else {"reported_id": player if could_be_id(player) else ""}
    places = reports.listed(connection, place_of(cursor), limit + 1, closed=closed, **only)
    ids = [report_id for _, report_id in places[:limit]]
    found = reports.by_ids(connection, ids)
    items = _views(connection, cache, [found[i] for i in ids if i in found], now)
    return {"items": items, "next": cursor_after(places, limit)}


def one(connection: Connection, cache: GameCache, report_id: str, now: int) -> PlayerReport:
    return _views(connection, cache, _all_of(connection, [report_id]), now)[0]


def still_open(connection: Connection, ids: Sequence[str]) -> tuple[str, ...]:
    return tuple(report.id for report in _all_of(connection, ids) if not report.closed)


def _all_of(connection: Connection, ids: Sequence[str]) -> list[StoredReport]:
    found = reports.by_ids(connection, list(filter(could_be_id, ids)))
    if found.keys() != set(ids):
        raise Refusal("not_found", "There is no report with this id.")
    return list(found.values())


def _clean_reason(text: str) -> str:
    """Lines are kept. Characters that could steer a terminal, or that no database takes, go."""
    lines = (" ".join(line.split()) for line in text.splitlines())
    kept = (c for c in "\n".join(lines) if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    reason = "".join(kept).strip()
    if not 0 < len(reason) <= MOST_REASON:
        raise invalid(
            "reason",
            f"it needs 1 to {MOST_REASON:,} characters.",
            "length",
            least=1,
            most=MOST_REASON,
        )
    return reason


def _views(
    connection: Connection, cache: GameCache, shown: Sequence[StoredReport], now: int
) -> list[PlayerReport]:
    people = named(connection, (p for it in shown for p in (it.reported_id, it.player_id) if p))
    games = cache.current(connection, (it.game_id for it in shown if it.game_id))
    return [
        {
            "id": it.id,
            "created_at": it.created_at,
            "player": people[it.reported_id],
            "reporter": people.get(it.player_id or ""),
            "reason": it.reason if it.player_id else "Faster than a person can play.",
            "closed": it.closed,
            "game_id": it.game_id,
            "game": evidence(connection, games[it.game_id], it.reported_id, now)
            if it.game_id in games
            else None,
        }
        for it in shown
    ]
