"""What a finished game counts for. A player's record is the sum of their credits."""

from collections.abc import Container, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.modes.modes import MODES
from wordtrail.rules.scoring.results import winner
from wordtrail.rules.scoring.scoring import Scoring
from wordtrail.rules.stats.pace import is_too_fast
from wordtrail.rules.stats.ratings import PROVISIONAL_MATCHES, Strength, rate
from wordtrail.words.languages.language import ENGLISH


class Credit(Struct, frozen=True):
    """One player's part in one finished game."""

    place: int
    score: int
    practice: bool
    is_match: bool
    won: bool
    # Whether the score may stand as a highest score.
    standard: bool
    longest_word: str | None
    # The player's strength after a rated match. None while the match does not count.
    mu: float | None = None
    sigma: float | None = None
    # A Sprint's score has a record of its own.
    sprint: bool = False
    # How the match changes that strength. It is kept even while the match does not count.
    mu_change: float | None = None
    sigma_factor: float | None = None
    # Too fast for a person. It counts for no leaderboard until an operator clears it.
    flagged: bool = False
    void: bool = False
    language: str = ENGLISH

    def rated_from(self, before: Strength) -> "Credit":
        """With the strength that the match leaves to a player who had `before`."""
        if self.flagged or self.void or self.mu_change is None or self.sigma_factor is None:
            return replace(self, mu=None, sigma=None)
        return replace(self, mu=before.mu + self.mu_change, sigma=before.sigma * self.sigma_factor)

    def with_change(self, before: Strength, after: Strength) -> "Credit":
        factor = after.sigma / before.sigma
        return replace(self, mu_change=after.mu - before.mu, sigma_factor=factor)


class HighScores(Struct, frozen=True):
    score: int | None = None
    sprint: int | None = None

    def plus(self, credit: Credit) -> "HighScores":
        if credit.sprint:
            return replace(self, sprint=max(self.sprint or 0, credit.score))
        return replace(self, score=max(self.score or 0, credit.score))


class Record(Struct, frozen=True):
    games_played: int = 0
    matches_played: int = 0
    matches_won: int = 0
    rated_played: int = 0
    rated_won: int = 0
    longest_word: str | None = None
    mu: float = Strength().mu
    sigma: float = Strength().sigma
    # By language, since some have more words on a board than others.
    high_scores: dict[str, HighScores] = {}

    @property
    def strength(self) -> Strength:
        return Strength(self.mu, self.sigma)

    @property
    def provisional(self) -> bool:
        return self.rated_played < PROVISIONAL_MATCHES

    def plus(self, credit: Credit) -> "Record":
        if credit.practice or credit.void:
            return self
        rated = credit.mu is not None
        highest = dict(self.high_scores)
        if credit.standard and not credit.flagged:
            highest[credit.language] = highest.get(credit.language, HighScores()).plus(credit)
        words = [self.longest_word, credit.longest_word]
        return Record(
            games_played=self.games_played + 1,
            matches_played=self.matches_played + credit.is_match,
            matches_won=self.matches_won + credit.won,
            rated_played=self.rated_played + rated,
            rated_won=self.rated_won + (rated and credit.won),
            high_scores=highest,
            longest_word=max(filter(None, words), key=len, default=None),
            mu=self.mu if credit.mu is None else credit.mu,
            sigma=self.sigma if credit.sigma is None else credit.sigma,
        )


def recount(credits: Iterable[Credit]) -> tuple[list[Credit], Record]:
    """Add up a player's credits in one mode, oldest first, after one was voided or let back in.

    Every other match keeps the change that it made, so nobody else's rating has to move.
    """
    counted, record, stored = [], Record(), Strength()
    for credit in credits:
        known = credit
        if credit.mu is not None and credit.sigma is not None:
            before, stored = stored, Strength(credit.mu, credit.sigma)
            # 0.1 kept only the strength after each match.
            known = credit.with_change(before, stored) if credit.mu_change is None else credit
        counted.append(known.rated_from(record.strength))
        record = record.plus(counted[-1])
    return counted, record


def credits_of(
    game: Game, records: Mapping[str, Record], rateable: Container[str]
) -> dict[str, Credit]:
    """A credit for each player in `records`, which holds their records before this game."""
    assert game.finish is not None
    ranks = {result.player: result.rank for result in game.finish.results}
    is_match = sum(not game.seats[player].forfeited for player in game.took_part) > 1
    standard, first = _is_standard(game), winner(game)
    credits = {
        player: Credit(
            place=ranks[player],
            score=game.seats[player].score,
            practice=game.practice or game.seats[player].forfeited,
            is_match=is_match,
            won=is_match and player == first,
            standard=standard,
            sprint=Scoring(game.settings).preset.high_score == "sprint",
            longest_word=_longest_word(game, player),
            flagged=is_too_fast(game, player),
            language=game.settings.language,
        )
        for player in records
    }
    rated = {player: record.strength for player, record in records.items() if player in rateable}
    # If an account was deleted in mid-match, its rivals are rated against its starting strength.
    began = game.source.strengths_at_start
    rated |= {player: Strength(*began[player]) for player in began if player not in records}
    if game.source.rated and not game.delayed and len(rated) > 1:
        after = rate(rated, ranks)
        for player in after.keys() & credits.keys():
            moved = credits[player].with_change(rated[player], after[player])
            credits[player] = moved.rated_from(rated[player])
    return credits


def _longest_word(game: Game, player: str) -> str | None:
    """A profile is public, so neither a rude word nor one of the daily board counts."""
    if game.source.veiled_day is not None:
        return None
    words = (word for word in game.seats[player].finds if not game.puzzle.answers[word].rude)
    return max(words, key=len, default=None)


def _is_standard(game: Game) -> bool:
    """Whether a score in this game may stand as a highest score."""
    settings = game.settings
    if not (game.source.allows_high_score and Scoring(settings).preset.high_score):
        return False
    usual = MODES[settings.mode].settings_for(
        GameRequest(
            mode=settings.mode,
            max_players=settings.max_players,
            values=settings.values,
            language=settings.language,
        )
    )
    in_time = not usual.seconds or 0 < settings.seconds <= usual.seconds
    # These settings may differ from the usual ones, since they make no score easier to reach.
    names = ("listed", "seconds", "turns", "family", "auto_scoring")
    free = {name: getattr(settings, name) for name in names}
    return (
        in_time and not (usual.seconds and game.was_paused) and settings == replace(usual, **free)
    )
