"""A host's controls, and sheets to print."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.access import check_answers_shown
from wordtrail.rooms.rematches import RoundRequest
from wordtrail.rules.actions import commands
from wordtrail.rules.actions.hosting import check_host, request_to_change
from wordtrail.rules.model.about import about
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.model.shapes import GameView, Sheet
from wordtrail.rules.views.view import sheet
from wordtrail.rules.views.word_report import WordReport, word_report
from wordtrail.runtime.limits import COMMANDS, GAMES_OF_ADDRESS, GAMES_OF_PLAYER
from wordtrail.store import rooms
from wordtrail.web import operations
from wordtrail.web.bodies import (
    Body,
    NewGame,
    NewHandicap,
    NewLock,
    NewOwner,
    NewSeries,
    NewWord,
)
from wordtrail.web.callers import Address, Caller, Wired
from wordtrail.web.operations import checked_id
from wordtrail.web.routing import api_router

router = api_router("hosting")


class Site(TypedDict):
    url: Annotated[str | None, about("Where other devices reach this server.")]
    family: bool


@router.get("/site")
async def get_site(services: Wired) -> Site:
    return {"url": services.address, "family": services.node.family}


@router.delete("/games/{id}/players/{player}")
async def remove_player(services: Wired, caller: Caller, id: str, player: str) -> GameView:
    """Take a player or a bot out of the room. A person cannot come back."""
    return await operations.in_room(services, id, commands.Remove(player=caller, target=player))


@router.put("/games/{id}/lock")
async def lock_room(services: Wired, caller: Caller, id: str, body: NewLock) -> GameView:
    """Nobody new can join a locked room."""
    command = commands.Lock(player=caller, locked=body.locked, request_id=body.request_id)
    return await operations.in_room(services, id, command)


@router.put("/games/{id}/series")
async def set_series(services: Wired, caller: Caller, id: str, body: NewSeries) -> GameView:
    """Begin a series with an open round, change its length, or with null give it up."""
    command = commands.SetSeries(player=caller, rounds=body.rounds, request_id=body.request_id)
    return await operations.in_room(services, id, command)


@router.put("/games/{id}/owner")
async def hand_over_room(services: Wired, caller: Caller, id: str, body: NewOwner) -> GameView:
    """Make another member the room's owner and host. Only its owner may."""
    command = commands.HandOver(
        player=caller, target=body.player, plays=body.plays, request_id=body.request_id
    )
    return await operations.in_room(services, id, command)


@router.post("/games/{id}/next")
async def open_next_round(
    services: Wired,
    caller: Caller,
    id: str,
    body: Body | None = None,
    sit: bool = False,
    keep_seats: bool = True,
) -> GameView:
    """Open the room's next round. If the host asks, it starts only on Start.

    With `sit`, take a seat as `rematch` does instead. Without `keep_seats`, a room that has been
    idle for an hour keeps seats only for the people who are in it now.
    """
    ask = RoundRequest(caller, body.request_id if body else None, sit, keep_seats)
    return await operations.next_round(services, id, ask)


@router.put("/games/{id}/settings")
async def change_settings(services: Wired, caller: Caller, id: str, body: NewGame) -> GameView:
    """Replace an open game's settings, and deal again. `listed` and `family` stay unless given.

    `custom_board` and `custom_words` keep those. `plays` and `series` are ignored.
    """
    services.node.limits.spend(GAMES_OF_PLAYER, caller)
    before = await services.node.database.read(services.cache.one, id)
    settings, puzzle = await services.dealer.deal(request_to_change(before, caller, body))
    change = commands.ChangeSettings(
        player=caller, settings=settings, puzzle=puzzle, request_id=body.request_id
    )
    return await operations.act(services, id, change)


@router.put("/games/{id}/players/{player}/handicap")
async def set_handicap(
    services: Wired, caller: Caller, id: str, player: str, body: NewHandicap | None = None
) -> GameView:
    """Set in an open classic game, and kept for later rounds. An empty body clears it."""
    body = body or NewHandicap()
    handicap = Handicap(body.min_length, body.keeps_words)
    command = commands.SetHandicap(
        player=caller,
        target=player,
        handicap=None if handicap == Handicap() else handicap,
        request_id=body.request_id,
    )
    return await operations.act(services, id, command)


@router.get("/games/{id}/report")
async def get_word_report(services: Wired, caller: Caller, id: str) -> WordReport:
    """For each word of a finished search, how many found it and who did not. For its host."""

    def read(connection: Connection) -> WordReport:
        game = services.cache.one(connection, id)
        room = rooms.by_id(connection, game.room.id).room
        if room.group:
            check_answers_shown(connection, game, caller, services.node.clock())
        if caller not in (room.host, room.owner):
            check_host(game, caller)
        return word_report(game)

    return await services.node.database.read(read)


@router.post("/games/{id}/allow")
async def allow_word(services: Wired, caller: Caller, id: str, body: NewWord) -> GameView:
    """Count one of a finished round's `tries` for all who tried it. Records stay as they were."""
    services.node.limits.spend(COMMANDS, caller)
    command = commands.AllowWord(player=caller, word=body.word, request_id=body.request_id)
    return await services.reader.show(
        await services.rounds.rescore(checked_id(id), command), caller
    )


@router.post("/sheets")
async def deal_sheet(services: Wired, address: Address, body: NewGame) -> Sheet:
    """A board and its answers, to print. With its seed, the same settings make it a live game."""
    services.node.limits.spend(GAMES_OF_ADDRESS, address)
    return sheet(*await services.dealer.deal(body))
