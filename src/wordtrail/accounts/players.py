"""Making, finding and renaming players."""

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.names import clean_name, friendly_name
from wordtrail.accounts.tokens import issue_token
from wordtrail.node import Node
from wordtrail.rules.refusals import Refusal
from wordtrail.store import players
from wordtrail.store.ids import could_be_id, new_id


class Player(TypedDict):
    id: str
    name: str
    guest: bool


class SignedIn(TypedDict):
    token: str
    player: Player


class Players:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def add_guest(self, name: str | None) -> SignedIn:
        player, now = new_id(), self._node.clock()
        name = friendly_name() if name is None else clean_name(name)

        def add(connection: Connection) -> str:
            players.add(connection, player, name, now)
            return issue_token(connection, player, now)

        token = await self._node.writer.write(add)
        return {"token": token, "player": {"id": player, "name": name, "guest": True}}

    async def get(self, player: str) -> Player:
        found = await self._node.database.read(players.names, filter(could_be_id, [player]))
        if player not in found:
            raise Refusal("not_found", "There is no player with this id.")
        return {"id": player, "name": found[player], "guest": True}

    async def rename(self, player: str, name: str) -> Player:
        await self._node.writer.write(players.rename, player, clean_name(name))
        self._node.bus.wake("player", player)
        return await self.get(player)
