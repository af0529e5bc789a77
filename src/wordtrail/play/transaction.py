"""The games that one transaction has locked, and what it has decided about them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from msgspec import DecodeError
from sqlalchemy import Connection

from wordtrail.play.access import check_command
from wordtrail.play.cache import GameCache
from wordtrail.play.settling import settle
from wordtrail.rules.actions.commands import Command
from wordtrail.rules.actions.decide import decide
from wordtrail.rules.model.draft import Draft, Step
from wordtrail.rules.model.events import Opened, encode
from wordtrail.rules.model.evolve import evolve
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import no_such_game
from wordtrail.store import games, live, players, rooms, summaries
from wordtrail.store.database import Conflict
from wordtrail.store.rooms import StoredRoom


class GameTransaction:
    def __init__(self, connection: Connection, cache: GameCache) -> None:
        self.connection = connection
        self.steps: dict[str, list[Step]] = {}
        self._cache = cache
        self._locked: dict[str, int] = {}
        self._busy: set[str] = set()
        self._before: dict[str, Game] = {}
        self._games: dict[str, Game] = {}
        self._to_settle: list[tuple[Game, list[str]]] = []
        self._entries: list[tuple[str, int, str]] = []

    def lock(self, ids: Iterable[str]) -> None:
        """Lock the games that are free. A busy one is skipped, so that it delays no other."""
        wanted = set(ids) - self._locked.keys() - self._busy
        self._locked |= games.seqs(self.connection, wanted, lock=True)
        self._busy |= games.seqs(self.connection, wanted - self._locked.keys()).keys()

    def catch_up(self) -> None:
        """Read what other nodes have added to the locked games, all in one go."""
        cached = {i: seq for i, seq in self._locked.items() if self._cache.peek(i)}
        # A log that cannot be read then fails its own commands, and no others.
        with suppress(DecodeError):
            self._cache.at_least(self.connection, cached)

    def game(self, game_id: str) -> Game:
        """The game as it stands, locked until the transaction ends."""
        if game_id not in self._games:
            if game_id not in self._locked:
                self.lock([game_id])
            if game_id in self._busy:
                raise Conflict("another node is writing to this game")
            if game_id not in self._locked:
                raise no_such_game()
            seq = self._locked[game_id]
            stored = self._cache.at_least(self.connection, {game_id: seq})[game_id]
            self._games[game_id] = self._before[game_id] = stored
        return self._games[game_id]

    def room(self, room_id: str) -> tuple[StoredRoom, Game]:
        """A room and its current round, whose lock is also the room's."""
        (game_id,) = rooms.current_games(self.connection, [room_id])
        current = self.game(game_id)
        stored = rooms.by_id(self.connection, room_id)
        if stored.game_id != game_id:
            raise Conflict("another node has just opened the room's next round")
        return stored, current

    def later_rounds(self, game: Game) -> Iterator[Game]:
        while game.next_game:
            game = self.game(game.next_game)
            yield game

    def opened_by(self, request_hash: str | None) -> Game | None:
        """The game that this request has opened already."""
        earlier = request_hash and games.created_by(self.connection, request_hash)
        return self.game(earlier) if earlier else None

    def open(self, opening: Opened, request_hash: str | None = None) -> Game:
        game = evolve(None, opening)
        games.add(self.connection, game, request_hash)
        rooms.make_current(self.connection, game)
        self._record(game.id, [(opening, game)])
        return game

    def play(self, game_id: str, command: Command, now: int) -> Draft:
        game = self.game(game_id)
        check_command(self.connection, game, command)
        draft = decide(game, command, now)
        if draft.game.finish and not game.finish:
            # Lock before recording: if a player is busy, only this command is retried.
            people = {*draft.game.took_part, *filter(None, [draft.game.host])}
            self._to_settle.append((draft.game, players.lock(self.connection, people)))
        if draft.game.settings is not game.settings:
            games.relist(self.connection, draft.game)
        if draft.steps:
            self._record(game_id, draft.steps)
        return draft

    def flush(self) -> None:
        if not self._entries:
            return
        changed = [(self._before.get(i), self._games[i]) for i in self.steps]
        games.append(self.connection, self._entries, changed)
        live.save_scores(self.connection, changed)
        summaries.save(self.connection, (game for _, game in changed))
        for before, game in changed:
            rooms.save(self.connection, before or self.steps[game.id][0][1], game)
        for game, people in self._to_settle:
            settle(self.connection, game, people)
        self._entries, self._to_settle = [], []

    def update_cache(self) -> None:
        """Call once the transaction is committed, and never otherwise."""
        for game_id in self.steps:
            self._cache.put(self._games[game_id])

    def _record(self, game_id: str, steps: list[Step]) -> None:
        self._entries += [
            (game_id, game.seq, encode(live.without_answers(event))) for event, game in steps
        ]
        self.steps.setdefault(game_id, []).extend(steps)
        self._games[game_id] = steps[-1][1]
