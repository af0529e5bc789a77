"""A room's next round."""

from msgspec.structs import replace

from wordtrail.rules.actions.seating import check_not_removed
from wordtrail.rules.model.events import FORMAT, Opened
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.scoring.results import totals


def check_rematch(game: Game, player: str) -> None:
    if not game.belongs(player):
        raise not_a_player()
    check_not_removed(game, player)
    if game.status != "finished":
        raise Refusal("not_finished", "A rematch can follow once this game has finished.")


def rematch_request(game: Game) -> GameRequest:
    """What a rematch is dealt from: a chosen seed or board is dropped, and a word list kept."""
    words = game.puzzle.planted if game.puzzle.origin == "words" else None
    return GameRequest(mode=game.settings.mode, max_players=game.settings.max_players, words=words)


def next_round(
    game: Game,
    asker: str,
    *,
    game_id: str,
    code: str,
    puzzle: Puzzle,
    now: int,
    cancelled: Game | None = None,
) -> Opened:
    """One that replaces a `cancelled` rematch takes the room from that. Its host had gone."""
    room, stayed = (cancelled or game).room, (cancelled or game).staying
    returning = [asker] if asker in game.seats else []
    welcome = [p for p in dict.fromkeys([*stayed, *returning]) if p not in room.removed]
    staying = tuple(welcome[: game.settings.max_players])
    host_stays = game.host is not None and (game.host in staying or game.host not in game.seats)
    return Opened(
        format=FORMAT,
        id=game_id,
        settings=game.settings,
        puzzle=puzzle,
        room=replace(room, code=code, round=game.room.round + 1, totals=totals(game)),
        host=game.host if host_stays and not cancelled else asker,
        invited=staying,
        source=cancelled.source if cancelled else game.source.next(),
        at=now,
    )
