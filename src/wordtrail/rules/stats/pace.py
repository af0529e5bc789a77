"""Telling a script from a person by its pace.

The pace is taken over the whole game, so words that arrive in a burst after an outage are not fast.
"""

from wordtrail.rules.model.game import Game, is_bot_account

FEWEST_WORDS = 40
MOST_WORDS_A_SECOND = 2.5


def playing_ms(game: Game, player: str) -> int:
    """From the board's showing to the player's last word."""
    last = max((find.elapsed_ms for find in game.seats[player].finds.values()), default=0)
    return max(0, last - game.source.shown_at_ms)


def is_too_fast(game: Game, player: str) -> bool:
    """Only in a game that could reach a public table."""
    words = len(game.seats[player].finds)
    return (
        words >= FEWEST_WORDS
        and words * 1000 > MOST_WORDS_A_SECOND * playing_ms(game, player)
        and not is_bot_account(player)
        and (game.source.has_public_ranks or not game.practice)
    )
