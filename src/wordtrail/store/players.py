"""Players: their names, standing and deletion."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, select, update

from wordtrail.rules.model.game import BOT_ACCOUNT_PREFIX, GHOST_PREFIX, is_bot
from wordtrail.rules.model.names import FORMER_PLAYER
from wordtrail.rules.model.standing import Standing
from wordtrail.rules.modes.bots import bot_name
from wordtrail.store.database import Conflict
from wordtrail.store.rooms import not_expired
from wordtrail.store.sql import chunks
from wordtrail.store.tables import (
    accounts,
    group_members,
    hosted_rounds,
    metadata,
    players,
    results,
    rooms,
    tokens,
)

_NAMES = select(players.c.id, players.c.name).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)


class StoredPlayer(NamedTuple):
    name: str
    created_at: int
    operator: bool
    standing: Standing
    standing_reason: str


def add(connection: Connection, player: str, name: str, now: int) -> None:
    connection.execute(insert(players), {"id": player, "name": name, "created_at": now})


def rename(connection: Connection, player: str, name: str) -> None:
    connection.execute(update(players).filter_by(id=player).values(name=name))


def find(connection: Connection, player: str) -> StoredPlayer | None:
    row = connection.execute(select(players).filter_by(id=player)).first()
    return StoredPlayer(*row[1:]) if row else None


def by_ids(connection: Connection, ids: Iterable[str]) -> dict[str, StoredPlayer]:
    return {
        row.id: StoredPlayer(*row[1:])
        for some in chunks(ids)
        for row in connection.execute(select(players).where(players.c.id.in_(some)))
    }


def set_operator(connection: Connection, player: str, *, operator: bool) -> None:
    connection.execute(update(players).filter_by(id=player).values(operator=operator))


def set_standing(connection: Connection, player: str, standing: Standing, reason: str) -> None:
    own = update(players).filter_by(id=player)
    connection.execute(own.values(standing=standing, standing_reason=reason))


def in_good_standing(connection: Connection, ids: Collection[str]) -> set[str]:
    good = select(players.c.id).filter_by(standing="good").where(players.c.id.in_(ids))
    return set(connection.scalars(good))


def is_listed(player: ColumnElement[str], *, bots: bool) -> ColumnElement[bool]:
    """Whether this player belongs on the people's tables, or else on the bots'."""
    is_bot_account = player.startswith(BOT_ACCOUNT_PREFIX)
    is_good = exists().where(players.c.id == player, players.c.standing == "good")
    return (is_bot_account if bots else ~is_bot_account) & is_good


def names(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    """A name for every id: a bot's, a ghost's and a deleted player's too."""
    owners = {player: player.removeprefix(GHOST_PREFIX) for player in ids}
    found = {
        owner: bot_name(owner) if is_bot(owner) else FORMER_PLAYER for owner in owners.values()
    }
    for some in chunks(found):
        found.update((row.id, row.name) for row in connection.execute(_NAMES, {"ids": some}))
    return {player: found[owner] for player, owner in owners.items()}


def lock(connection: Connection, ids: Collection[str]) -> list[str]:
    """Lock these players, and name those who exist. It never waits, so it never deadlocks."""
    rows = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    locked = list(connection.scalars(rows.with_for_update(skip_locked=True)))
    if len(locked) < len(ids) and len(connection.scalars(rows).all()) > len(locked):
        raise Conflict("another node is writing to this player")
    return locked


def erase(connection: Connection, *ids: str) -> None:
    """Delete every row of these players. For a group's leader, use `accounts.deleting`."""
    for some in chunks(ids):
        lock(connection, some)
        for table in metadata.sorted_tables:
            if "player_id" in table.c:
                connection.execute(delete(table).where(table.c.player_id.in_(some)))
        connection.execute(delete(players).where(players.c.id.in_(some)))


def idle_guests(connection: Connection, now: int, expiring_before: int, limit: int) -> list[str]:
    """Guests with no finished game, no group, no kept room of their own and no recent token."""
    idle = select(players.c.id).where(
        ~exists().where(accounts.c.player_id == players.c.id),
        ~exists().where(group_members.c.player_id == players.c.id),
        ~exists().where(results.c.player_id == players.c.id),
        ~exists().where(hosted_rounds.c.player_id == players.c.id),
        ~exists().where(rooms.c.owner_id == players.c.id, not_expired(now)),
        ~exists().where(tokens.c.player_id == players.c.id, tokens.c.expires_at >= expiring_before),
    )
    return list(connection.scalars(idle.limit(limit)))


def search(connection: Connection, part: str, limit: int) -> list[tuple[str, str]]:
    """The id and name of the newest players whose names hold `part`."""
    newest = select(players.c.id, players.c.name).order_by(players.c.created_at.desc())
    # Folded here, since each database has its own idea of letter case.
    found = (row for row in connection.execute(newest) if part.casefold() in row.name.casefold())
    return [(row.id, row.name) for row in islice(found, limit)]
