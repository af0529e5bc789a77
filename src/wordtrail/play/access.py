"""Who may see a game or take part in it, where that is more than its log says.

A group's games do not exist for outsiders, a sealed try is only for its player and the leaders,
and today's daily board is only for those who have finished theirs.
"""

from collections.abc import Iterable

from sqlalchemy import Connection

from wordtrail.rules.actions.commands import Command, Enter, Join, PlayerCommand, PlayWord
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.refusals import Refusal, no_such_game
from wordtrail.rules.sources.days import DAILY_FINISHER, is_veiled
from wordtrail.rules.sources.sealing import LEADER, check_unsealed
from wordtrail.runtime.node import Node
from wordtrail.store import dailies, groups
from wordtrail.store.dailies import Day
from wordtrail.store.groups import Member


def viewer_for(connection: Connection, game: Game, player: str | None, now: int) -> str | None:
    """The viewer to build this game's view for. Refuses a player who may not see it."""
    if game.room.group:
        member = groups.member(connection, game.room.group, player)
        if not _may_see(game, player, member):
            raise no_such_game()
        if game.sealed and player not in game.seats and game.source.leaders_see_answers:
            return LEADER
    day = game.source.veiled_day
    if day is not None and is_veiled(game, player, now):
        has_finished = dailies.has_finished(connection, Day(day, game.settings.language), player)
        return DAILY_FINISHER if has_finished else player
    return player


async def read_viewer(node: Node, game: Game, player: str | None) -> str | None:
    """As `viewer_for`, with no read for the many games that need none."""
    now = node.clock()
    if game.room.group or is_veiled(game, player, now):
        return await node.database.read(viewer_for, game, player, now)
    return player


def visible(connection: Connection, games: Iterable[Game], player: str | None) -> list[Game]:
    games = list(games)
    is_needed = any(game.room.group for game in games)
    own = groups.members(connection, player_id=player) if is_needed else []
    by_group: dict[str | None, Member] = {member.group_id: member for member in own}
    return [game for game in games if _may_see(game, player, by_group.get(game.room.group))]


def check_visible(connection: Connection, game: Game, player: str | None) -> None:
    if not visible(connection, [game], player):
        raise no_such_game()


def check_answers_shown(connection: Connection, game: Game, player: str | None, now: int) -> None:
    """For whatever would give a game's board or its answers away."""
    viewer = viewer_for(connection, game, player, now)
    check_unsealed(game, viewer)
    if is_veiled(game, viewer, now):
        raise Refusal("daily_first", "This would give today's board away. Play the daily first.")


def check_command(connection: Connection, game: Game, command: Command) -> None:
    # A word needs a seat, and whoever leaves a group loses theirs.
    if not isinstance(command, PlayerCommand) or isinstance(command, PlayWord):
        return
    if not is_bot(command.player):
        check_visible(connection, game, command.player)
        if isinstance(command, Join | Enter):
            check_within_group(connection, game, command.player)


def check_within_group(connection: Connection, game: Game, player: str) -> None:
    if groups.roster_group(connection, player) not in (None, game.room.group):
        raise Refusal("group_only", "With a class card, you play only with your own class.")


def _may_see(game: Game, player: str | None, member: Member | None) -> bool:
    if game.room.group is None:
        return True
    if member and (member.leader or not game.sealed):
        return True
    # A game that names nobody else stays its player's, even after they leave the group.
    return set(game.named) == {player} and not game.source.keeps_room
