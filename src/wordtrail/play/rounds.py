"""Whatever opens a game, or touches more than one of a room's games."""

import hashlib
from typing import NamedTuple, TypedDict, Unpack

import msgspec
from msgspec.structs import replace

from wordtrail.limits import GAMES_OF_PLAYER
from wordtrail.node import Node
from wordtrail.play.codes import code_for
from wordtrail.play.dictionary import Dictionary
from wordtrail.play.ledger import Ledger
from wordtrail.play.referee import Referee
from wordtrail.rules.commands import (
    AllowWord,
    CorrectTotals,
    Join,
    Leave,
    OfferRematch,
    PlayerCommand,
)
from wordtrail.rules.events import FORMAT, Ghost, Opened, Room
from wordtrail.rules.game import Game
from wordtrail.rules.modes import MODES
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.refusals import Refusal
from wordtrail.rules.rematch import check_rematch, next_round, wish_again
from wordtrail.rules.results import totals
from wordtrail.rules.settings import Settings, Wish
from wordtrail.store.ids import new_id
from wordtrail.timing import think
from wordtrail.words.amended import AmendedLexicon
from wordtrail.words.errors import BoardError


class Dealt(NamedTuple):
    settings: Settings
    puzzle: Puzzle


class Kind(TypedDict, total=False):
    """What sets some games apart, as their opening records it."""

    invited: tuple[str, ...]
    quick: bool
    veil: int | None
    daily: bool
    challenge: str
    ghost: Ghost


def request_hash(player: str, request_id: str | None, asked: object) -> str | None:
    """Names a request to open a game, so that sending it again opens no second one."""
    if request_id is None:
        return None
    return hashlib.sha256(msgspec.json.encode([player, request_id, asked])).hexdigest()


class Rounds:
    def __init__(self, node: Node, referee: Referee, dictionary: Dictionary) -> None:
        self._node = node
        self._referee = referee
        self._dictionary = dictionary

    def settings_for(self, wish: Wish) -> Settings:
        return MODES[wish.mode].settings_for(self._as_served(wish))

    def _as_served(self, wish: Wish) -> Wish:
        return replace(wish, family=True) if self._node.family else wish

    async def deal(
        self, wish: Wish, settings: Settings | None = None, luck: str | None = None
    ) -> Dealt:
        wish = self._as_served(wish)
        settings, lexicon = settings or self.settings_for(wish), await self._dictionary.current()
        puzzle = await think(MODES[wish.mode].deal, settings, wish, luck or new_id(), lexicon)
        if isinstance(lexicon, AmendedLexicon):
            banned = await think(
                lexicon.banned_on, puzzle.board, straight=settings.paths == "straight"
            )
            puzzle = replace(puzzle, banned=banned)
        return Dealt(settings, puzzle)

    def open_room(
        self,
        ledger: Ledger,
        dealt: Dealt,
        host: str | None,
        request: str | None = None,
        **kind: Unpack[Kind],
    ) -> Game:
        game_id, now = new_id(), self._node.clock()
        room = Room(game_id, code_for(ledger.connection, None, now))
        return ledger.open(Opened(FORMAT, game_id, *dealt, room, host, at=now, **kind), request)

    def open_solo(
        self,
        ledger: Ledger,
        dealt: Dealt,
        player: str,
        request: str | None = None,
        **kind: Unpack[Kind],
    ) -> Game:
        kind["invited"] = (player,)
        game = self.open_room(ledger, dealt, player, request, **kind)
        return ledger.play(game.id, Join(player=player), game.created_at).game

    async def create(self, host: str, wish: Wish, *, plays: bool, request_id: str | None) -> Game:
        self._node.limits.spend(GAMES_OF_PLAYER, host)
        dealt, request = await self.deal(wish), request_hash(host, request_id, wish)

        def create(ledger: Ledger) -> Game:
            if earlier := ledger.opened_by(request):
                return earlier
            game = self.open_room(ledger, dealt, host, request)
            return ledger.play(game.id, Join(player=host), game.created_at).game if plays else game

        return await self._referee.transact(create)

    async def rematch(self, game_id: str, ask: Join, *, sit: bool = True) -> Game:
        """Seat a player in the room's next game, and open that if nobody has yet."""
        puzzle: Puzzle | None = None

        def seat(ledger: Ledger) -> Game:
            """The next game, or this one if a puzzle must be dealt first."""
            game, now = ledger.game(game_id), self._node.clock()
            check_rematch(game, ask.player)
            following = ledger.game(game.next_game) if game.next_game else None
            if following is None or following.status == "cancelled":
                if puzzle is None:
                    return game
                code = code_for(ledger.connection, game.room, now)
                following = ledger.open(
                    next_round(
                        game,
                        ask.player,
                        game_id=new_id(),
                        code=code,
                        puzzle=puzzle,
                        now=now,
                        cancelled=following,
                    )
                )
                ledger.play(game_id, OfferRematch(player=ask.player, next_game=following.id), now)
            only_runs_it = ask.player == game.host and ask.player not in game.seats
            return (
                ledger.play(following.id, ask, now).game if sit and not only_runs_it else following
            )

        # Dealing is too slow to do under a lock, and most who ask find it done already.
        while (game := await self._referee.transact(seat)).id == game_id:
            self._node.limits.spend(GAMES_OF_PLAYER, ask.player)
            try:
                puzzle = (await self.deal(wish_again(game), game.settings)).puzzle
            except BoardError:
                # A host's list that only just fitted once may not fit with new luck.
                puzzle = game.puzzle.turned()
        return game

    async def leave(self, game_id: str, leave: Leave) -> Game:
        """Leaving a finished game also gives up the seat that is kept in the next."""

        def go(ledger: Ledger) -> Game:
            now = self._node.clock()
            game = ledger.play(game_id, leave, now).game
            if game.next_game:
                following = ledger.game(game.next_game)
                expected = following.belongs(leave.player) and leave.player not in following.seats
                if following.status == "open" and expected:
                    ledger.play(following.id, leave, now)
            return game

        return await self._referee.transact(go)

    async def in_room(
        self, game_id: str, command: PlayerCommand, *, has_code: bool = False
    ) -> Game:
        """Give a command to the room's current game, whichever of its games was named."""

        def give(ledger: Ledger) -> Game:
            named = ledger.game(game_id)
            # A finished game is in its players' public histories, so its id is no invitation.
            if named.over and not (
                has_code or named.settings.listed or named.belongs(command.player)
            ):
                raise Refusal("not_open", "This round is over. Ask for the room's code.")
            current = [named, *ledger.later_rounds(named)][-1]
            return ledger.play(current.id, command, self._node.clock()).game

        return await self._referee.transact(give)

    async def rescore(self, game_id: str, allow: AllowWord) -> Game:
        def rescore(ledger: Ledger) -> Game:
            before, now = totals(ledger.game(game_id)), self._node.clock()
            draft = ledger.play(game_id, allow, now)
            changes = {p: total - before[p] for p, total in totals(draft.game).items()}
            for later in ledger.later_rounds(draft.game) if draft.steps else ():
                ledger.play(later.id, CorrectTotals(changes), now)
            return draft.game

        return await self._referee.transact(rescore)
