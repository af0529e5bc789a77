"""A player's rooms, and a room's rounds and totals."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.privacy import groups_of
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.queries.reader import Reader
from wordtrail.rooms.codes import find_room
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_shown_as_bot
from wordtrail.rules.model.names import FORMER_PLAYER, shown_names
from wordtrail.rules.model.settings import ModeName, PresetName
from wordtrail.rules.model.shapes import GameSummary, Person, Status
from wordtrail.rules.scoring.results import ranked
from wordtrail.runtime.node import Node
from wordtrail.store import players, rooms, rounds
from wordtrail.store.rooms import StoredRoom


class RoomSummary(TypedDict):
    id: str
    code: str
    rounds: Annotated[int, about("How many have finished.")]
    game_id: Annotated[str, about("The current round.")]
    status: Annotated[Status, about("Of the current round.")]
    mode: Annotated[ModeName, about("Of the current round.")]
    values: Annotated[PresetName, about("Of the current round.")]
    owner: str | None
    owner_name: str | None
    member_count: int
    group_id: Annotated[str | None, about("Only this group's members can see the room.")]
    kept: Annotated[bool, about("False once it is closed, and for a solo game or a quick match.")]
    used_at: int
    expires_at: Annotated[int | None, about("If it stays unused. Null during a round.")]


class RoomPage(TypedDict):
    items: list[RoomSummary]
    next: str | None


class RoundSummary(GameSummary):
    round: int


class RoundPage(TypedDict):
    items: list[RoundSummary]
    next: str | None


class TotalRow(Person):
    rank: int
    total: Annotated[int, about("Points over the finished rounds.")]
    member: Annotated[bool, about("False for a bot, and for somebody who has left the room.")]


class RoomTotals(TypedDict):
    room: RoomSummary
    players: Annotated[list[TotalRow], about("Best first. A removed player is left out.")]


class RoomQueries:
    def __init__(self, node: Node, reader: Reader) -> None:
        self._node = node
        self._reader = reader

    async def of_member(self, player: str, cursor: str | None, limit: int) -> RoomPage:
        def read(connection: Connection) -> RoomPage:
            now = self._node.clock()
            found = rooms.of_member(connection, player, now, place_of(cursor), limit + 1)
            stored = [rooms.by_id(connection, room_id) for _, room_id in found[:limit]]
            own = {None, *groups_of(connection, player)}
            items = [self._summary(connection, it) for it in stored if it.room.group in own]
            return {"items": items, "next": cursor_after(found, limit)}

        return await self._node.database.read(read)

    async def rounds(
        self, code: str, viewer: str | None, cursor: str | None, limit: int
    ) -> RoundPage:
        read = self._node.database.read
        stored = await read(find_room, code, viewer, self._node.clock())
        found = await read(rounds.of_room, stored.room.id, place_of(cursor), limit + 1)
        numbers = {game_id: number for number, game_id in found[:limit]}
        summaries = await self._reader.summaries(list(numbers), viewer)
        items: list[RoundSummary] = [{**game, "round": numbers[game["id"]]} for game in summaries]
        return {"items": items, "next": cursor_after(found, limit)}

    async def totals(self, code: str, viewer: str | None) -> RoomTotals:
        def read(connection: Connection) -> RoomTotals:
            stored = find_room(connection, code, viewer, self._node.clock())
            return {
                "room": self._summary(connection, stored),
                "players": self._total_rows(connection, stored),
            }

        return await self._node.database.read(read)

    def _summary(self, connection: Connection, stored: StoredRoom) -> RoomSummary:
        room = stored.room
        names = self._names(connection, stored, [room.owner] if room.owner else [])
        return {
            "id": room.id,
            "code": room.code,
            "rounds": stored.rounds,
            "game_id": stored.game_id,
            "status": stored.status,
            "mode": stored.settings.mode,
            "values": stored.settings.values,
            "owner": room.owner,
            "owner_name": names[room.owner] if room.owner else None,
            "member_count": len(room.members),
            "group_id": room.group,
            "kept": stored.is_kept,
            "used_at": stored.used_at,
            "expires_at": stored.expires_at,
        }

    def _total_rows(self, connection: Connection, stored: StoredRoom) -> list[TotalRow]:
        room = stored.room
        totals = {p: 0 for p in room.members if not room.only_hosts(p)} | room.totals
        ranks = ranked({p: total for p, total in totals.items() if p not in room.removed})
        names = self._names(connection, stored, list(ranks))
        return [
            {
                "id": player,
                "name": names[player],
                "number": room.numbers.get(player),
                "bot": is_shown_as_bot(player),
                "deleted": names[player] == FORMER_PLAYER,
                "rank": rank,
                "total": totals[player],
                "member": player in room.members,
            }
            for player, rank in ranks.items()
        ]

    def _names(self, connection: Connection, stored: StoredRoom, ids: list[str]) -> dict[str, str]:
        family = self._node.family or stored.settings.family
        return shown_names(players.names(connection, ids), family=family)
