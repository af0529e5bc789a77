"""A group's own room. It is opened by the first who asks for it, and run by a leader."""

from contextlib import suppress

from sqlalchemy import Connection

from wordtrail.groups.roles import as_member
from wordtrail.play.dealer import Dealer, Dealt
from wordtrail.play.runner import CommandRunner
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_room
from wordtrail.rooms.presence import Presence
from wordtrail.rooms.rematches import Rematches, RoundRequest
from wordtrail.rules.actions.commands import Command, Enter, Hold, Join, TakeOver
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.retention import has_stood_idle
from wordtrail.rules.model.room import Room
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

    async def enter(self, group_id: str, player: str, language: str) -> Game:
        """The round to be in: the present one, or a new one if the room has stood idle.

        `language` is only for the room's very first round.
        """
        group, _ = await self._node.database.read(as_member, group_id, player)
        here = await self._presence.here(group.room_id) if group.room_id else set()

        async def step_in(dealt: Dealt | None) -> Game | None:
            return await self._runner.transact(
                lambda it: self._enter(it, group_id, player, here, dealt)
            )

        first = FIRST_ROUND.model_copy(update={"language": language})
        game = await step_in(None) or await step_in(await self._dealer.deal(first))
        assert game is not None
        if has_stood_idle(game, self._node.clock()):
            plays = player not in await self._node.database.read(groups.teachers, group_id)
            if plays or player == game.room.owner:
                sits = plays and not game.room.only_hosts(player)
                game = await self._rematches.ask(
                    game.id, RoundRequest(player, None, sits, keep_seats=False)
                )
                if plays and not sits:
                    # A club's leader, who has only hosted so far.
                    game = await step_in(None) or game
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
        teachers = groups.teachers(connection, group.id)
        if group.room_id and _is_in_use(connection, group.room_id):
            game = transaction.room(group.room_id)[1]
        elif dealt:
            # A club need not wait for its leader, who takes over on coming in.
            owner = teachers[0] if teachers and not member.leader else player
            game = _open(transaction, group, dealt, owner, now)
        else:
            return None
        heir = _next_owner(connection, game.room, member, teachers, here)
        refused: Command | None = None
        if player not in teachers and not has_stood_idle(game, now):
            sit = (Join if game.status == "open" else Enter)(player=player)
            try:
                transaction.play(game.id, sit, now)
            except Refusal:
                # Neither a lock nor a full room keeps out whoever is to run it.
                if heir != player:
                    raise
                refused = sit
        if heir:
            transaction.play(game.id, TakeOver(heir, plays=not teachers), now)
        if refused:
            with suppress(Refusal):
                transaction.play(game.id, refused, now)
        return transaction.game(game.id)


def pass_room_on(transaction: GameTransaction, group: Group, former: str, now: int) -> None:
    """If a class's room belongs to somebody who is no longer to lead it, another leader gets it."""
    connection = transaction.connection
    heirs = [teacher for teacher in groups.teachers(connection, group.id) if teacher != former]
    if heirs and group.room_id and _is_in_use(connection, group.room_id):
        game = transaction.room(group.room_id)[1]
        if game.room.owner == former:
            transaction.play(game.id, TakeOver(heirs[0], plays=False), now)


def _next_owner(
    connection: Connection, room: Room, entering: Member, teachers: list[str], here: set[str]
) -> str | None:
    """Who takes the room over as this member comes in, if anybody does."""
    owner = groups.member(connection, entering.group_id, room.owner)
    is_here = owner is not None and owner.player_id in here
    if entering.leader:
        is_run_by_another = is_here and owner != entering and owner is not None and owner.leader
        return None if is_run_by_another else entering.player_id
    if not teachers:
        return None if owner else entering.player_id
    if is_here:
        return None
    # A class waits for a teacher, who may have played in it while it was a club.
    return room.owner if room.owner in teachers else teachers[0]


def _is_in_use(connection: Connection, room_id: str) -> bool:
    return not rooms.by_id(connection, room_id).room.closed


def _open(transaction: GameTransaction, group: Group, dealt: Dealt, owner: str, now: int) -> Game:
    game = open_room(transaction, dealt, InRoom(), owner, now, group=group.id)
    groups.save(transaction.connection, group._replace(room_id=game.room.id))
    return transaction.play(game.id, Hold(player=owner), now).game
