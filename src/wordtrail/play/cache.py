"""Games kept in memory, so that a command need not read a whole log.

It holds only committed states, so it may be behind the database but is never ahead of it. Any
thread may use it. If two write at once, the older state may stay, and the next read updates it.
"""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace
from sqlalchemy import Connection

from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import no_such_game
from wordtrail.store import games
from wordtrail.store.ids import could_be_id


class GameCache:
    def __init__(self, *, family: bool = False) -> None:
        self._family = family
        self._recent: dict[str, Game] = {}
        self._idle: dict[str, Game] = {}

    def __len__(self) -> int:
        return len(self._recent.keys() | self._idle.keys())

    def peek(self, game_id: str) -> Game | None:
        return self._recent.get(game_id) or self._idle.get(game_id)

    def put(self, game: Game) -> None:
        self._recent[game.id] = game

    def at_least(self, connection: Connection, seqs: Mapping[str, int]) -> dict[str, Game]:
        """These games, each with at least that many events."""
        known = {game_id: self.peek(game_id) for game_id in seqs}
        behind = {
            i: game.seq if game else 0
            for i, game in known.items()
            if not game or game.seq < seqs[i]
        }
        logs, found = games.logs(connection, behind), {}
        for game_id, before in known.items():
            if before is None and not logs[game_id]:
                # It was pruned between the two reads.
                continue
            game = replay(logs.get(game_id, ()), before)
            if self._family and game is not before:
                # The server's setting also covers games from before it was turned on.
                game = replace(game, settings=replace(game.settings, family=True))
            found[game_id] = self._recent[game_id] = game
        return found

    def current(self, connection: Connection, ids: Iterable[str]) -> dict[str, Game]:
        return self.at_least(connection, games.seqs(connection, filter(could_be_id, ids)))

    def one(self, connection: Connection, game_id: str) -> Game:
        game = self.current(connection, [game_id]).get(game_id)
        if game is None:
            raise no_such_game()
        return game

    async def evict(self) -> None:
        """Evict the games that went unused for a whole sweep."""
        self._idle, self._recent = self._recent, {}
