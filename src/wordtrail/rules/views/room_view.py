"""A game's room and its series, as a viewer may see them."""

from wordtrail.rules.model import shapes
from wordtrail.rules.model.game import Game, is_shown_as_bot
from wordtrail.rules.model.names import FORMER_PLAYER, Names, shown_name
from wordtrail.rules.scoring.results import ranked


def room_view(game: Game, viewer: str | None, names: Names) -> shapes.RoomView:
    room = game.room
    return {
        "id": room.id,
        "code": room.code if sees_code(game, viewer) else None,
        "round": room.round,
        "totals": dict.fromkeys(game.seats, 0) | room.totals,
        "people": [_person(game, names, player) for player in game.people],
        "awaited": game.awaited,
        "locked": room.locked,
        "removed": viewer in room.removed,
        "handicaps": {
            player: {"min_length": handicap.min_length, "keeps_words": handicap.keeps_words}
            for player, handicap in room.handicaps.items()
        },
        "owner": room.owner,
        "member": viewer in room.members,
        "closed": room.closed,
        "series": _series(game, names),
    }


def sees_code(game: Game, viewer: str | None) -> bool:
    return game.settings.listed or game.belongs(viewer)


def name_in(game: Game, names: Names, player: str) -> str:
    return shown_name(player, names[player], family=game.settings.family)


def _person(game: Game, names: Names, player: str) -> shapes.Person:
    return {
        "id": player,
        "name": name_in(game, names, player),
        "number": None if game.room.only_hosts(player) else game.room.numbers.get(player),
        "bot": is_shown_as_bot(player),
        "deleted": names[player] == FORMER_PLAYER,
    }


def _series(game: Game, names: Names) -> shapes.SeriesView | None:
    series = game.room.series
    if series is None:
        return None
    totals = {p: total for p, total in series.totals.items() if p not in game.room.removed}
    return {
        "rounds": series.rounds,
        "played": series.played,
        "finished": series.finished,
        "standings": [
            {**_person(game, names, player), "rank": rank, "total": totals[player]}
            for player, rank in ranked(totals).items()
        ],
    }
