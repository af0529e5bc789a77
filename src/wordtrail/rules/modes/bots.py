"""Bots: who they are, and how they choose words. They see the solution, and play like people.

Their random choices are seeded from the game's id and seed, so the rules stay pure.
"""

import math
from bisect import bisect
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count, islice
from typing import Literal, NamedTuple, cast

from wordtrail.rules.model.game import BOT_PREFIX, Game
from wordtrail.rules.model.puzzle import Answer
from wordtrail.words.dealing.chance import Chance

Level = Literal["easy", "medium", "hard"]
# Each word with its play time.
Script = tuple[tuple[int, str], ...]


class Skill(NamedTuple):
    name: str
    # How likely the bot is to find a word, relative to one that is a letter shorter.
    longer: float
    # The same for an uncommon word, relative to a common one.
    uncommon: float
    # Classic: its pace at the start, and the share of the common words after which it stops.
    words_a_minute: float
    most_found: float
    # Search: the chances, on a turn, of a miss and of a planted word.
    miss: float
    planted: float


SKILLS: dict[Level, Skill] = {
    "easy": Skill("Sprout", 0.35, 0.0, 4, 0.25, 0.2, 0.2),
    "medium": Skill("Scout", 0.7, 0.03, 9, 0.5, 0.12, 0.45),
    "hard": Skill("Sage", 1.2, 0.1, 17, 0.85, 0.05, 0.75),
}

QUICKEST_MS = 1200
# In a race, how likely a planted word is to be found, relative to a common three-letter word.
PLANTED_WEIGHT = 6.0
# The pace has halved after this long.
TIRING_MS = 180_000


class _WeightedWords(NamedTuple):
    """Words to draw, each as likely as its weight."""

    weights: Mapping[str, float]
    words: list[str]
    sums: list[float]

    @classmethod
    def of(cls, weights: Mapping[str, float]) -> "_WeightedWords":
        return cls(weights, list(weights), list(accumulate(weights.values())))

    def draw(self, chance: Chance) -> str:
        at = bisect(self.sums, chance.fraction() * self.sums[-1])
        return self.words[min(at, len(self.words) - 1)]

    def draw_all(self, chance: Chance) -> Iterator[str]:
        """Each word once. Skipping repeats is quicker than taking each word out as it is drawn."""
        pool, drawn = self, set()
        while pool.words:
            gone = 0.0
            while gone < pool.sums[-1] / 2:
                if (word := pool.draw(chance)) not in drawn:
                    drawn.add(word)
                    gone += pool.weights[word]
                    yield word
            pool = _WeightedWords.of(
                {w: weight for w, weight in pool.weights.items() if w not in drawn}
            )


def new_bot(level: Level, taken: Container[str]) -> str:
    return next(bot for n in count(1) if (bot := f"{BOT_PREFIX}{level}-{n}") not in taken)


def bot_name(bot: str) -> str:
    number = bot.rpartition("-")[2]
    return skill_of(bot).name + ("" if number == "1" else f" {number}")


def skill_of(bot: str) -> Skill:
    return SKILLS[cast(Level, bot.split("-")[1])]


def scripts(game: Game, bots: Sequence[str], duration_ms: int) -> dict[str, Script]:
    """Each bot's whole round, where all play at once."""
    written: dict[str, Script] = {}
    for skill in {skill_of(bot) for bot in bots}:
        weights = word_weights(game, skill, game.puzzle.answers)
        most, pool = most_words(game, skill, weights), _WeightedWords.of(weights)
        for bot in bots:
            if skill_of(bot) == skill:
                written[bot] = _script(game, bot, pool, most, duration_ms)
    return {bot: written[bot] for bot in bots}


def _script(game: Game, bot: str, pool: _WeightedWords, most: int, duration_ms: int) -> Script:
    skill, chance = skill_of(bot), _chance(game, bot)
    to_win = set(game.puzzle.planted) if game.settings.race else None
    timed: list[tuple[int, str]] = []
    elapsed = 0
    for word in islice(pool.draw_all(chance), most):
        usual = usual_gap_ms(skill, elapsed) - QUICKEST_MS
        # Squaring gives flurries and long pauses; the 3 keeps the mean.
        elapsed += QUICKEST_MS + int(usual * 3 * chance.fraction() ** 2)
        if elapsed > duration_ms:
            break
        timed.append((elapsed, word))
        if to_win is not None and not (to_win := to_win - {word}):
            break
    return tuple(timed)


def most_words(game: Game, skill: Skill, seen: Iterable[str]) -> int:
    """How many words a bot plays before it runs out, of those that it can see."""
    common = sum(game.puzzle.answers[word].grade == "common" for word in seen)
    return math.ceil(max(1, common * skill.most_found))


def usual_gap_ms(skill: Skill, elapsed_ms: float) -> float:
    return 60_000 / skill.words_a_minute * (1 + elapsed_ms / TIRING_MS)


def thinking_ms(game: Game, bot: str) -> int:
    """How long a search bot takes over its present turn."""
    longest = min(7000, game.settings.seconds * 800 or 7000)
    return 2000 + _chance(game, bot, "think").below(longest - 2000)


def choose(game: Game, bot: str, unfound: Mapping[str, Answer]) -> str | None:
    """A search bot's word for its present turn, or None for a miss."""
    skill, chance = skill_of(bot), _chance(game, bot)
    planted = [word for word, answer in unfound.items() if answer.planted]
    weights = word_weights(game, skill, {w: a for w, a in unfound.items() if not a.planted})
    roll = chance.fraction()
    if roll < skill.miss:
        return None
    if roll < skill.miss + skill.planted or not weights:
        return chance.pick(planted)
    return _WeightedWords.of(weights).draw(chance)


def word_weights(game: Game, skill: Skill, answers: Mapping[str, Answer]) -> dict[str, float]:
    familiar = {"common": 1.0, "known": skill.uncommon, "obscure": 0.0}
    return {
        word: PLANTED_WEIGHT
        if answer.planted
        else familiar[answer.grade] * skill.longer ** (min(len(word), 8) - 3)
        for word, answer in answers.items()
        if (answer.planted or familiar[answer.grade])
        and not answer.rude
        and len(word) >= game.settings.min_length
    }


def _chance(game: Game, bot: str, purpose: str = "words") -> Chance:
    return Chance(f"{game.id}/{game.puzzle.seed}/{bot}/{game.seats[bot].turns}/{purpose}")
