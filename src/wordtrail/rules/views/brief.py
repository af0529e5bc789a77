"""A crowd's results, cut down to what one viewer's first screen of them needs."""

from collections import defaultdict

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import FoundWord, GameView
from wordtrail.rules.scoring.tallies import missed

BEST = 5
MOST_TRIES = 20


class BriefResults:
    def __init__(self, game: Game, whole: GameView) -> None:
        self._game = game
        self._whole = whole
        self._solution = {answer["word"]: answer for answer in whole["solution"] or ()}
        self._finds: dict[str | None, list[FoundWord]] = defaultdict(list)
        first_finds: dict[str, FoundWord] = {}
        for find in whole["words"]:
            self._finds[find["player"]].append(find)
            first_finds.setdefault(find["word"], find)
        best = sorted(
            first_finds.values(), key=lambda f: (-f["points"], -len(f["word"]), f["word"])
        )
        self._notable = [f for place, f in enumerate(best) if place < BEST or f["planted"]]
        unfound = (word for word in game.common_words() if word not in first_finds)
        answers = game.puzzle.answers
        self._unfound = sorted(unfound, key=lambda w: (-answers[w].points, -len(w), w))[:BEST]
        # One player for each shortest length, so that a page can tell that handicaps were in play.
        samples = {tally["min_length"]: player for player, tally in whole["tallies"].items()}
        self._sampled = list(samples.values()) if len(samples) > 1 else []

    def for_viewer(self, viewer: str | None) -> dict[str, object]:
        """The fields that differ from the whole view's."""
        game, whole = self._game, self._whole
        words = [*self._finds.get(viewer, ()), *(f for f in self._notable if f["player"] != viewer)]
        best_missed = missed(game, viewer)[:BEST] if viewer in game.seats else self._unfound
        shown = {*best_missed, *game.puzzle.planted, *(find["word"] for find in words)}
        return {
            "brief": True,
            "words": words,
            "solution": [self._solution[word] for word in sorted(shown & self._solution.keys())],
            "tallies": {
                p: whole["tallies"][p] for p in (viewer, *self._sampled) if p in game.seats
            },
            "tries": [
                {**it, "players": it["players"][:BEST]} for it in whole["tries"][:MOST_TRIES]
            ],
        }
