"""The daily boards that a player may still clear, and whose words would spoil that."""

from collections.abc import Iterable

from sqlalchemy import Connection

from wordtrail.play.cache import GameCache
from wordtrail.rules.model.game import Game
from wordtrail.store import clears, dailies


def uncleared_boards(
    connection: Connection, cache: GameCache, player: str, language: str, played: Iterable[Game]
) -> dict[int, Game]:
    """Of the days that `played` touches, each that the player has begun and not finished clearing.

    A day is begun by its timed try or by its clear. Its value is a game on its board.
    """
    days = {day for game in played if (day := game.source.veiled_day) is not None}
    if not days:
        return {}
    tries = dailies.tries_between(connection, player, language, min(days), max(days))
    cleared = clears.between(connection, player, language, min(days), max(days))
    begun = {day: own.game_id for day, own in tries.items()} | cleared
    ids = {day: begun[day] for day in days & begun.keys()}
    games = cache.current(connection, ids.values())
    return {day: games[i] for day, i in ids.items() if not (day in cleared and games[i].over)}
