"""A room's next round."""

from wordtrail.rules.events import FORMAT, Opened, Room
from wordtrail.rules.game import GHOST_PREFIX, Game
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.refusals import Refusal, not_a_player
from wordtrail.rules.results import totals
from wordtrail.rules.settings import Wish


def check_rematch(game: Game, player: str) -> None:
    if not game.belongs(player):
        raise not_a_player()
    if game.status != "finished":
        raise Refusal("not_finished", "A rematch can follow once this game has finished.")


def wish_again(game: Game) -> Wish:
    """What a rematch is dealt from: a chosen seed or board is dropped, and a word list kept."""
    words = game.puzzle.planted if game.puzzle.origin == "words" else None
    return Wish(mode=game.settings.mode, max_players=game.settings.max_players, words=words)


def next_round(
    game: Game, asker: str, *, game_id: str, code: str, puzzle: Puzzle, now: int
) -> Opened:
    seated = [p for p, seat in game.seats.items() if p == asker or not seat.left]
    staying = tuple(player for player in seated if not player.startswith(GHOST_PREFIX))
    host_stays = game.host is not None and (game.host in staying or game.host not in game.seats)
    return Opened(
        format=FORMAT,
        id=game_id,
        settings=game.settings,
        puzzle=puzzle,
        room=Room(game.room.id, code, game.room.round + 1, totals(game)),
        host=game.host if host_stays else asker,
        invited=staying,
        at=now,
    )
