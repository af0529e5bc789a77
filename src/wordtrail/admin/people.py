"""Players as an operator sees them: with their standing, and names that no filter has masked."""

from collections.abc import Iterable
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.names import name_key
from wordtrail.accounts.players import Stats, stats_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_shown_as_bot
from wordtrail.rules.model.refusals import Refusal, no_such_player
from wordtrail.rules.model.standing import Standing
from wordtrail.store import accounts, groups, players, reports
from wordtrail.store.ids import could_be_id
from wordtrail.store.players import StoredPlayer

MOST_FOUND = 50


class Named(TypedDict):
    id: str
    name: str
    bot: bool
    standing: Annotated[Standing | None, about("Null if deleted, or one of the server's bots.")]


class FoundPlayer(Named):
    guest: bool
    created_at: int


class FoundPlayers(TypedDict):
    items: list[FoundPlayer]


class PlayerDetails(FoundPlayer):
    operator: bool
    pupil: Annotated[bool, about("On a group's roster.")]
    reason: Annotated[str | None, about("What they are told, if suspended.")]
    open_reports: int
    stats: Stats


def check_operator(connection: Connection, player: str) -> None:
    stored = players.find(connection, player)
    if not (stored and stored.operator):
        raise Refusal("not_operator", "Only this site's operators can do this.")


def named(connection: Connection, ids: Iterable[str]) -> dict[str, Named]:
    names = players.names(connection, ids)
    stored = players.by_ids(connection, names)
    return {
        p: {
            "id": p,
            "name": name,
            "bot": is_shown_as_bot(p),
            "standing": stored[p].standing if p in stored else None,
        }
        for p, name in names.items()
    }


def search(connection: Connection, text: str) -> FoundPlayers:
    """By id or by part of a name. An account with just that name comes first, however old."""
    text = " ".join(text.split())
    holder = accounts.named(connection, name_key(text))
    exact = [*([text] if could_be_id(text) else []), *([holder.player_id] if holder else [])]
    ids = [*exact, *(player for player, _ in players.search(connection, text, MOST_FOUND))]
    return {"items": _found(connection, ids)[:MOST_FOUND]}


def find_or_refuse(connection: Connection, player: str) -> StoredPlayer:
    stored = players.find(connection, player) if could_be_id(player) else None
    if stored is None:
        raise no_such_player()
    return stored


def details(connection: Connection, player: str) -> PlayerDetails:
    stored = find_or_refuse(connection, player)
    return {
        **_found(connection, [player])[0],
        "operator": stored.operator,
        "pupil": groups.roster_group(connection, player) is not None,
        "reason": stored.standing_reason or None,
        "open_reports": reports.count_open(connection, reported_id=player),
        "stats": stats_of(connection, player),
    }


def _found(connection: Connection, ids: list[str]) -> list[FoundPlayer]:
    stored, holders = players.by_ids(connection, ids), accounts.among(connection, ids)
    return [
        {**shown, "guest": p not in holders, "created_at": stored[p].created_at}
        for p, shown in named(connection, ids).items()
        if p in stored
    ]
