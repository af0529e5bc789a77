"""Results, records and ratings change in the transaction that finishes a game."""

from collections.abc import Collection

from sqlalchemy import Connection

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.source import AssignmentTry, DailyTry
from wordtrail.rules.scoring.tallies import credited
from wordtrail.rules.stats.league import EVENING_BREAK_MS
from wordtrail.rules.stats.records import credits_of
from wordtrail.store import (
    accounts,
    assignments,
    dailies,
    groups,
    league,
    players,
    records,
    reports,
    results,
    rounds,
    targets,
)
from wordtrail.store.ids import new_id
from wordtrail.store.reports import StoredReport


def settle(connection: Connection, game: Game, existing: Collection[str]) -> None:
    """`existing` are its host and players who have not been deleted. Their rows must be locked."""
    rounds.add(connection, game)
    if game.host and game.host in existing and game.host not in game.seats:
        rounds.add_hosted(connection, game, game.host)
    mode, played = game.settings.mode, [p for p in game.took_part if p in existing]
    before, holders = records.of(connection, played, mode), accounts.among(connection, played)
    rateable = players.in_good_standing(connection, holders) if game.source.rated else set()
    credits = credits_of(game, before, rateable)
    results.add(connection, game, credits)
    if flagged := [player for player, credit in credits.items() if credit.flagged]:
        _report_flags(connection, game, flagged)
    after = {player: before[player].plus(credit) for player, credit in credits.items()}
    records.save(connection, mode, {p: it for p, it in after.items() if it != before[p]}, holders)
    found = {player: words for player in played if (words := credited(game, player))}
    if found and mode == "classic":
        targets.drop_found(connection, game.settings.language, found)
    _score_in_source(connection, game, played)
    # Any member may open a club's room, and must not earn points there alone.
    has_company = len({*game.took_part, *filter(None, [game.host])}) > 1
    if has_company and (group := groups.owner_of_room(connection, game.room)):
        _add_to_evening(connection, group, game, played)


def _score_in_source(connection: Connection, game: Game, played: Collection[str]) -> None:
    """Some sources keep their games' scores in a table of their own."""
    match game.source:
        case DailyTry(day=number):
            day = dailies.Day(number, game.settings.language)
            for player in played:
                dailies.score(connection, day, player, game.seats[player].score)
        case AssignmentTry(assignment=assignment_id):
            assignments.score_try(connection, assignment_id, game)


def _report_flags(connection: Connection, game: Game, flagged: Collection[str]) -> None:
    """A hidden player is not reported, since the operator has dealt with them already."""
    for player in players.in_good_standing(connection, flagged):
        flag = StoredReport(new_id(), None, player, game.id, "", game.status_since)
        reports.add(connection, flag)


def _add_to_evening(
    connection: Connection, group: groups.Group, game: Game, played: Collection[str]
) -> None:
    """The evening's points are worked out again after each round, so it needs no closing."""
    series = game.room.series.first_round if game.room.series else 0
    evening = league.Evening(group.id, game.id, group.season, series, game.status_since)
    last = league.latest_evening(connection, group.id)
    if last and (last.season, last.series) == (group.season, series) and _goes_on(game, last):
        evening = evening._replace(event_id=last.event_id)
    scores = league.scores_in(connection, evening.event_id)
    for player in (member.player_id for member in groups.contestants(connection, group.id)):
        if player in played and not game.seats[player].forfeited:
            scores[player] = scores.get(player, 0) + game.seats[player].score
    league.award(connection, group, evening.event_id, scores)
    league.save_evening(connection, evening)


def _goes_on(game: Game, last: league.Evening) -> bool:
    """Whether this round is part of the last evening. A series is one, however long it takes."""
    if series := game.room.series:
        return series.played > 1
    return game.status_since - last.played_at < EVENING_BREAK_MS
