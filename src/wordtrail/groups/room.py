"""A group's own room. It is opened by the first who asks for it, and run by a leader."""

from sqlalchemy import Connection

from wordtrail.groups.roles import as_member
from wordtrail.play.dealer import Dealer, Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_room
from wordtrail.rooms.presence import Presence
from wordtrail.rooms.rematches import Ask, Rematches
from wordtrail.rules.actions.commands import Enter, Hold, Join, TakeOver
from wordtrail.rules.actions.rematch import follows_a_break
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.model.source import InRoom
from wordtrail.runtime.node import Node
from wordtrail.store import groups, rooms
from wordtrail.store.groups import Group, Member

FIRST_ROUND = GameRequest(mode="classic", max_players=200, auto_scoring=True).within_group()


class GroupRooms:
    def __init__(
        self,
        node: Node,
        runner: CommandRunner,
        dealer: Dealer,
        rematches: Rematches,
        presence: Presence,
    ) -> None:
        self._node = node
        self._runner = runner
        self._dealer = dealer
        self._rematches = rematches
        self._presence = presence

    async def enter(self, group_id: str, player: str) -> Game:
        """The round to be in: the present one, or a new one if the room has stood idle."""
        group, _ = await self._node.database.read(as_member, group_id, player)
        here = await self._presence.here(group.room_id) if group.room_id else set()
        game = await self._runner.transact(lambda it: self._enter(it, group_id, player, here, None))
        if game is None:
            dealt = await self._dealer.deal(FIRST_ROUND)
            game = await self._runner.transact(
                lambda it: self._enter(it, group_id, player, here, dealt)
            )
        assert game is not None
        if game.over and game.belongs(player) and follows_a_break(game, self._node.clock()):
            ask = Ask(player, None, sits=not game.room.only_hosts(player), keep_seats=False)
            return await self._rematches.ask(game.id, ask)
        return game

    def _enter(
        self,
        transaction: GameTransaction,
        group_id: str,
        player: str,
        here: set[str],
        dealt: Dealt | None,
    ) -> Game | None:
        """None if the room must be opened first, and no board has been dealt for it."""
        connection, now = transaction.connection, self._node.clock()
        group, member = as_member(connection, group_id, player, lock=True)
        leaders = [
            it.player_id for it in groups.members(connection, group_id=group.id, leader=True)
        ]
        if group.room_id and _is_in_use(connection, group.room_id):
            game = transaction.room(group.room_id)[1]
        elif dealt:
            # A club need not wait for its leader, who takes over on coming in.
            has_roster = groups.head_count(connection, group.id)[1]
            owner = leaders[0] if has_roster and not member.leader else player
            game = _open(transaction, group, dealt, owner, now)
        else:
            return None
        plays = _plays(connection, member)
        if plays:
            sit = Join if game.status == "open" else Enter
            game = transaction.play(game.id, sit(player=player), now).game
        if member.leader and not (game.room.owner in leaders and game.room.owner in here):
            game = transaction.play(game.id, TakeOver(player, plays), now).game
        return game


def _is_in_use(connection: Connection, room_id: str) -> bool:
    return not rooms.by_id(connection, room_id).room.closed


def _open(transaction: GameTransaction, group: Group, dealt: Dealt, owner: str, now: int) -> Game:
    game = open_room(transaction, dealt, InRoom(), owner, now, group=group.id)
    groups.save(transaction.connection, group._replace(room_id=game.room.id))
    return transaction.play(game.id, Hold(player=owner), now).game


def _plays(connection: Connection, member: Member) -> bool:
    """A club's leader plays, and a teacher only hosts."""
    return not (member.leader and groups.head_count(connection, member.group_id)[1])
