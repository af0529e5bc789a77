"""Practice: the words that a player keeps missing, and a board that holds a few as its targets."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import Settings
from wordtrail.rules.model.source import PracticeRound
from wordtrail.rules.modes import classic
from wordtrail.rules.scoring.tallies import credited
from wordtrail.rules.stats.review import best_miss, near_misses
from wordtrail.words.dealing.practice import deal_around
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.languages.language import language_of

RECENT_GAMES = 20
MOST_MISSES = 60
FEWEST_TARGETS = 3
MOST_TARGETS = 6


def is_practice(game: Game) -> bool:
    return isinstance(game.source, PracticeRound)


def to_practise(
    oldest_first: Sequence[Game], targets: Mapping[str, int], player: str, spoilers: Collection[str]
) -> list[tuple[str, int]]:
    """Words and how often each was missed: the latest best miss, earlier targets, recent misses.

    The `spoilers` words are left out, and others take their places.
    """
    recent = dict(misses(oldest_first, player, from_practice=False, spoilers=spoilers))
    best = next((word for word in _best_misses(oldest_first, player) if word not in spoilers), None)
    words = dict.fromkeys([*filter(None, [best]), *targets, *recent])
    return [(w, max(recent.get(w, 1), targets.get(w, 1))) for w in words if w not in spoilers]


def _best_misses(oldest_first: Sequence[Game], player: str) -> Iterator[str]:
    """Each game's best miss, the latest first, unless it has been found since."""
    found: set[str] = set()
    for game in reversed(oldest_first):
        if (word := best_miss(game, player)) and word not in found:
            yield word
        found |= credited(game, player)


def misses(
    oldest_first: Iterable[Game],
    player: str,
    *,
    from_practice: bool,
    spoilers: Collection[str] = (),
) -> list[tuple[str, int]]:
    """Common words missed and not found since, with how often. The best to practise come first."""
    times: Counter[str] = Counter()
    recency: dict[str, tuple[bool, int]] = {}
    for age, game in enumerate(oldest_first):
        found = credited(game, player)
        asked = game.common_words(player) if from_practice or not is_practice(game) else []
        missed = [word for word in asked if word not in found and word not in spoilers]
        near = {miss["word"] for miss in near_misses(game, found, missed)}
        times.update(missed)
        recency |= {word: (word in near, age) for word in missed}
        for word in found:
            del times[word]

    def worth(word: str) -> tuple[object, ...]:
        return times[word] > 1, recency[word], min(len(word), 5), times[word]

    return [(word, times[word]) for word in sorted(times, key=worth, reverse=True)[:MOST_MISSES]]


def deal_practice(
    settings: Settings, wanted: list[str], fallback_seed: str, lexicon: Lexicon
) -> tuple[Settings, Puzzle]:
    """The smallest board that holds the first wanted word and a few more. Those are planted."""
    # The operator may have banned a word since it was missed.
    wanted = [word for word in wanted if word in lexicon]
    for size in classic.SIZES:
        settings = replace(settings, size=size)
        board = deal_around(fallback_seed, language_of(settings.language), wanted, size=size)
        answers = classic.solve(settings, board, lexicon)
        targets = [word for word in wanted if word in answers][:MOST_TARGETS]
        if targets[:1] == wanted[:1] and len(targets) >= min(FEWEST_TARGETS, len(wanted)):
            break
    puzzle = Puzzle(board.rows, None, "misses", answers)
    # A player with only a word or two to practise gets the board's best as well.
    spare = sorted(puzzle.common_words(settings.min_length), key=len, reverse=True)
    for word in list(dict.fromkeys([*targets, *spare]))[: max(FEWEST_TARGETS, len(targets))]:
        answers[word] = replace(answers[word], planted=True)
    return settings, puzzle
