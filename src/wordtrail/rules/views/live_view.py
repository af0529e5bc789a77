"""What is shown of a round of Live. Its size does not depend on the crowd."""

from typing import Annotated

from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_shown_as_bot
from wordtrail.rules.model.live_clock import Phase, phase_at
from wordtrail.rules.model.names import shown_name
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.sources.live import TOP, Entry, Standings

UNNAMED = "A pupil"


class LiveRow(TypedDict):
    rank: int
    player: Annotated[str | None, about("Null for a pupil, who is never named.")]
    name: str
    score: int
    bot: bool
    me: bool


class LivePlace(TypedDict):
    rank: int
    score: int


class LiveWord(TypedDict):
    word: str
    points: int
    found_by: int


class BestWord(LiveWord):
    name: Annotated[str, about("Of the best placed player who found it.")]
    bot: bool


class LiveResults(TypedDict):
    best_word: BestWord | None
    around: Annotated[list[LiveRow], about("The viewer, with the two above and the two below.")]
    percentile: Annotated[int | None, about("The share of the others who scored less, to 100.")]
    rare_words: Annotated[list[LiveWord], about("The viewer's best that few others found.")]


class LiveView(TypedDict):
    round: int
    language: str
    phase: Phase
    ms_left: Annotated[int, about("Of the phase.")]
    players: Annotated[int, about("How many have a rank, bots too.")]
    people: int
    top: list[LiveRow]
    me: LivePlace | None
    game_id: Annotated[str | None, about("The viewer's game in this round.")]
    results: Annotated[LiveResults | None, about("From about a second after play has ended.")]


class RoundViews:
    """A round as it stood at one moment. `puzzle` is given once its words may be shown."""

    def __init__(
        self,
        language: str,
        number: int,
        standings: Standings,
        games: dict[str, str],
        puzzle: Puzzle | None,
    ) -> None:
        self._language = language
        self.number = number
        self.games = games
        self.is_final = puzzle is not None
        self._standings = standings
        self._puzzle = puzzle
        self._top = [self._row(entry, None) for entry in standings.entries[:TOP]]
        self._best_word: BestWord | None = None
        if best := puzzle and standings.best_word(puzzle):
            finder = self._row(best[1], None)
            self._best_word = {**self._word(best[0]), "name": finder["name"], "bot": finder["bot"]}

    def view(self, viewer: str | None, now: int) -> LiveView:
        standings, (phase, ms_left) = self._standings, phase_at(now)
        place = standings.places.get(viewer or "")
        own = standings.everyone.get(viewer or "")
        top = self._top
        if own and place is not None and place < TOP:
            top = [*top[:place], self._row(own, viewer), *top[place + 1 :]]
        return {
            "round": self.number,
            "language": self._language,
            "phase": phase,
            "ms_left": ms_left,
            "players": len(standings.everyone),
            "people": len(self.games),
            "top": top,
            "me": {"rank": standings.rank_of(own.score), "score": own.score} if own else None,
            "game_id": self.games.get(viewer or ""),
            "results": self._results(own),
        }

    def _results(self, own: Entry | None) -> LiveResults | None:
        standings, puzzle = self._standings, self._puzzle
        if puzzle is None:
            return None
        if own is None:
            return {
                "best_word": self._best_word,
                "around": [],
                "percentile": None,
                "rare_words": [],
            }
        return {
            "best_word": self._best_word,
            "around": [self._row(entry, own.player) for entry in standings.around(own)],
            "percentile": standings.percentile_of(own),
            "rare_words": [self._word(word, own) for word in standings.rare_words(own, puzzle)],
        }

    def _row(self, entry: Entry, viewer: str | None) -> LiveRow:
        return {
            "rank": self._standings.rank_of(entry.score),
            "player": None if entry.name is None else entry.player,
            "name": shown_name(entry.player, entry.name or UNNAMED, family=True),
            "score": entry.score,
            "bot": is_shown_as_bot(entry.player),
            "me": entry.player == viewer,
        }

    def _word(self, word: str, own: Entry | None = None) -> LiveWord:
        assert self._puzzle is not None
        points = self._puzzle.answers[word].points
        return {"word": word, "points": points, "found_by": self._standings.found_by(word, own)}
