"""Results, records and ratings change in the transaction that finishes a game, and only there."""

from collections.abc import Collection

from sqlalchemy import Connection

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.source import DailyTry
from wordtrail.rules.scoring.tallies import credited
from wordtrail.rules.stats.records import credits_of
from wordtrail.store import accounts, dailies, records, results, rounds, targets


def settle(connection: Connection, game: Game, existing: Collection[str]) -> None:
    """`existing` are its host and players who have not been deleted. Their rows must be locked."""
    rounds.add(connection, game)
    if game.host and game.host in existing and game.host not in game.seats:
        rounds.add_hosted(connection, game, game.host)
    mode, players = game.settings.mode, [p for p in game.took_part if p in existing]
    before, holders = records.of(connection, players, mode), accounts.among(connection, players)
    credits = credits_of(game, before, holders)
    results.add(connection, game, credits)
    after = {player: before[player].plus(credit) for player, credit in credits.items()}
    records.save(connection, mode, after, holders)
    found = {player: words for player in players if (words := credited(game, player))}
    if found and mode == "classic":
        targets.drop_found(connection, found)
    if isinstance(game.source, DailyTry):
        for player, credit in credits.items():
            dailies.score(connection, game.source.day, player, credit.score)
