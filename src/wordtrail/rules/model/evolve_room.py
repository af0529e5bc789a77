"""Folds a round's events into its room. Like `evolve`, it judges nothing."""

from collections.abc import Iterable, Mapping
from itertools import count

from msgspec.structs import replace

from wordtrail.rules.model import events as ev
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.room import MOST_MEMBERS, Room, Series


def room_at_opening(event: ev.Opened) -> Room:
    room = replace(event.room, host=event.host, invited=event.invited)
    if event.source is None:
        # A log from 0.1 has no owner. Its host plays if they have played or have a seat kept.
        plays = event.host in room.invited or event.host in room.totals
        room = replace(room, owner=event.host, owner_plays=plays)
    for player in [*room.invited, *([event.ghost.id] if event.ghost else [])]:
        room = _with_player(room, player)
    return _with_member(room, room.owner) if room.owner else room


def evolve_room(game: Game, event: ev.Event) -> Room:
    """`game` is the round just before `event`."""
    room = game.room
    match event:
        case ev.Joined():
            return _with_player(room, event.player)
        case ev.Expected():
            invited = (*_without(room.invited, event.player), event.player)
            return replace(_with_player(room, event.player), invited=invited)
        case ev.Left():
            return _left(game, event)
        case ev.HostChanged(stand_in=True):
            return replace(room, host=event.player)
        case ev.HostChanged():
            plays = event.player in room.numbers and not event.only_hosts
            owned = replace(room, host=event.player, owner=event.player, owner_plays=plays)
            return _with_member(owned, event.player)
        case ev.CountdownBegan() | ev.Started() if game.status == "open":
            return replace(room, invited=())
        case ev.Removed():
            return replace(room, removed=(*room.removed, event.player))
        case ev.Locked():
            return replace(room, locked=event.locked)
        case ev.HandicapSet():
            handicaps = {**room.handicaps, event.player: event.handicap}
            return replace(room, handicaps={p: h for p, h in handicaps.items() if h})
        case ev.Redealt(keeps_handicaps=False) if event.settings.mode != game.settings.mode:
            return replace(room, handicaps={})
        case ev.Finished():
            series = room.series and replace(room.series, played=room.series.played + 1)
            scores = {r.player: r.score for r in event.results}
            return _add_to_totals(replace(room, series=series), scores, room.round)
        case ev.Rescored():
            changes = {r.player: r.score - game.seats[r.player].score for r in event.results}
            return _add_to_totals(room, changes, room.round)
        case ev.TotalsCorrected():
            known = {p: change for p, change in event.changes.items() if p in room.totals}
            return _add_to_totals(room, known, event.round)
        case ev.SeriesSet(rounds=int(rounds)):
            series = room.series or Series(room.round, rounds)
            return replace(room, series=replace(series, rounds=rounds))
        case ev.SeriesSet():
            return replace(room, series=None)
        case ev.Closed():
            return replace(room, closed=True)
        case ev.Cancelled() if room.round == 1 and room.owner_plays and _is_deserted(game):
            # Its players all left before a round was played, so there is nothing to come back to.
            return replace(room, closed=True)
    return room


def _is_deserted(game: Game) -> bool:
    return all(map(is_bot, game.staying))


def _with_player(room: Room, player: str) -> Room:
    if player not in room.numbers:
        taken = set(room.numbers.values())
        number = next(n for n in count(1) if n not in taken)
        room = replace(room, numbers={**room.numbers, player: number})
    if player == room.owner:
        room = replace(room, owner_plays=True)
    return _with_member(room, player)


def _with_member(room: Room, player: str) -> Room:
    if is_bot(player) or player in room.members:
        return room
    members = (*room.members, player)
    if len(members) > MOST_MEMBERS:
        members = _without(members, next(p for p in members if p != room.owner))
    return replace(room, members=members)


def _left(game: Game, event: ev.Left) -> Room:
    room, player = game.room, event.player
    room = replace(room, invited=_without(room.invited, player))
    if player == room.host and player not in game.seats:
        room = replace(room, host=None)
    if event.stays_member or player == room.owner:
        return room
    has_played = player in room.totals or (player in game.seats and game.status != "open")
    numbers = {p: n for p, n in room.numbers.items() if p != player or has_played}
    return replace(room, members=_without(room.members, player), numbers=numbers)


def _add_to_totals(room: Room, points: Mapping[str, int], scored_round: int) -> Room:
    series = room.series
    if series and scored_round >= series.first_round:
        series = replace(series, totals=_added(series.totals, points))
    return replace(room, totals=_added(room.totals, points), series=series)


def _added(totals: dict[str, int], points: Mapping[str, int]) -> dict[str, int]:
    return totals | {player: totals.get(player, 0) + more for player, more in points.items()}


def _without(players: Iterable[str], player: str) -> tuple[str, ...]:
    return tuple(other for other in players if other != player)
