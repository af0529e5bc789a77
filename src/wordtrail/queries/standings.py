"""Leaderboards, and a player's rating over time."""

from collections.abc import Sequence
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.players import profile
from wordtrail.queries.paging import page_of, skipped
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.names import shown_name
from wordtrail.rules.model.settings import ModeName
from wordtrail.rules.scoring.results import places
from wordtrail.rules.stats.ratings import Strength
from wordtrail.store import players, records, results
from wordtrail.store.records import Measure

MOST_LEADERS = 1000
MOST_RATINGS = 200


class Leader(TypedDict):
    rank: int
    player: str
    name: str
    value: Annotated[int, about("The rating, score or wins.")]
    provisional: bool
    bot: bool


class LeaderPage(TypedDict):
    items: list[Leader]
    next: str | None


class RatingPoint(TypedDict):
    game_id: str
    finished_at: int
    rating: int
    change: int


class RatingPage(TypedDict):
    items: list[RatingPoint]
    next: str | None


def leaderboard(
    connection: Connection,
    mode: ModeName,
    measure: Measure,
    language: str,
    cursor: str | None,
    limit: int,
    *,
    bots: bool,
) -> LeaderPage:
    top = records.best(connection, mode, measure, language, rows_needed(cursor, limit), bots=bots)
    return leader_page(connection, top, cursor, limit)


def leader_page(
    connection: Connection, top: Sequence[tuple[str, int, bool]], cursor: str | None, limit: int
) -> LeaderPage:
    """One page of `(player, value, provisional)`, which run from the very best down."""
    everyone = list(zip(places([value for _, value, _ in top]), top, strict=True))
    ranked, following = page_of(everyone[:MOST_LEADERS], cursor, limit)
    names = players.names(connection, [player for _, (player, _, _) in ranked])
    return {
        "items": [
            {
                "rank": rank,
                "player": p,
                "name": names[p],
                "value": value,
                "provisional": unsure,
                "bot": is_bot_account(p),
            }
            for rank, (p, value, unsure) in ranked
        ],
        "next": following,
    }


def for_family(page: LeaderPage, family: bool) -> LeaderPage:
    for row in page["items"]:
        row["name"] = shown_name(row["player"], row["name"], family=family)
    return page


def rating_history(
    connection: Connection,
    player: str,
    viewer: str | None,
    mode: ModeName,
    cursor: str | None,
    limit: int | None,
) -> RatingPage:
    profile(connection, player, viewer)
    items, following = page_of(rating_points(connection, player, mode, MOST_RATINGS), cursor, limit)
    return {"items": items, "next": following}


def rating_points(
    connection: Connection, player: str, mode: ModeName, most: int | None
) -> list[RatingPoint]:
    """The latest first."""
    latest = results.ratings(connection, player, mode, most and most + 1)
    ratings = [strength.rating for _, _, strength in latest] + [Strength().rating]
    return [
        {
            "game_id": game_id,
            "finished_at": at,
            "rating": ratings[n],
            "change": ratings[n] - ratings[n + 1],
        }
        for n, (game_id, at, _) in enumerate(latest[:most])
    ]


def rows_needed(cursor: str | None, limit: int) -> int:
    return skipped(cursor) + limit + 1
