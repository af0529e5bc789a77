"""Search: words planted in straight lines on one large grid, found in turns or in a race."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordtrail.rules.model.puzzle import Puzzle, answers_for, choose_seed
from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import MAX_OWN_WORDS, GameRequest, Settings
from wordtrail.rules.scoring.scoring import Scoring
from wordtrail.words.dealing.planting import plant
from wordtrail.words.dictionary.decency import is_unfit_name
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.entries import join_up
from wordtrail.words.grid.errors import SpellingError

SIZES = range(8, 21)
MIN_LENGTHS = range(2, 7)
DEFAULT_SIZE = 15
TURN_SECONDS = 60
RACE_SECONDS = 300
QUICK_MATCH_TURNS: int | None = 10


def settings_for(request: GameRequest) -> Settings:
    request.forbid("board", "min_words")
    size = DEFAULT_SIZE if request.size is None else request.size
    min_length = MIN_LENGTHS[0] if request.min_length is None else request.min_length
    if size not in SIZES:
        raise invalid("size", "a search grid is 8 to 20 letters wide.")
    if min_length not in MIN_LENGTHS:
        raise invalid("min_length", "the shortest word has 2 to 6 letters.")
    if request.paths == "bent":
        raise invalid("paths", "words in a search game are always straight.")
    if request.scoring not in (None, "all"):
        raise invalid("scoring", "in a search game every word scores.")
    if request.values == "sprint":
        raise invalid("values", "Sprint is a classic game.")
    if request.race and request.turns:
        raise invalid("turns", "a race has no turns.")
    usual_seconds = RACE_SECONDS if request.race else TURN_SECONDS if request.max_players > 1 else 0
    return Settings(
        mode="search",
        max_players=request.max_players,
        listed=request.is_listed,
        size=size,
        min_length=min_length,
        seconds=usual_seconds if request.seconds is None else request.seconds,
        paths="straight",
        scoring="all",
        show_words=bool(request.show_words),
        turns=request.turns or None,
        race=bool(request.race),
        family=bool(request.family),
    )


def deal(settings: Settings, request: GameRequest, fallback_seed: str, lexicon: Lexicon) -> Puzzle:
    seed, origin = choose_seed(request, fallback_seed)
    own = None if request.words is None else _own_words(request.words, settings, lexicon)
    board, planted = plant(seed, size=settings.size, min_length=settings.min_length, words=own)
    paths = lexicon.find_paths(board, settings.min_length, straight=True) | planted
    scoring = Scoring(settings)
    answers = answers_for(board, paths, scoring.points, lexicon)
    for word in planted:
        points = scoring.points(word, planted=True)
        answers[word] = replace(answers[word], points=points, planted=True, rude=False)
    return Puzzle(board.rows, seed, "words" if own else origin, answers)


def _own_words(entries: Sequence[str], settings: Settings, lexicon: Lexicon) -> list[str]:
    min_length = settings.min_length
    words: dict[str, None] = {}
    for entry in filter(str.strip, entries):
        try:
            word = join_up(entry)
        except SpellingError as error:
            raise invalid("words", f"{entry!r} is not a word. {error}") from None
        if len(word) < min_length:
            raise invalid("words", f"{word.upper()} is shorter than {min_length} letters.")
        if settings.family and (lexicon.is_rude(word) or is_unfit_name(word)):
            raise invalid("words", f"{word.upper()} is not for a family game.")
        words[word] = None
    if not 1 <= len(words) <= MAX_OWN_WORDS:
        raise invalid(
            "words", f"a list has 1 to {MAX_OWN_WORDS} words, and this one has {len(words)}."
        )
    return list(words)


def takes_turns(settings: Settings) -> bool:
    return not settings.race
