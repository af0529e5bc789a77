"""Search: words planted in straight lines on one large grid, found in turns or in a race."""

from collections.abc import Sequence
from contextlib import suppress

from wordtrail.rules.model.puzzle import Answer, Listing, Puzzle, answers_for, choose_seed
from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import MAX_OWN_WORDS, GameRequest, OwnWord, Settings
from wordtrail.rules.scoring.scoring import Scoring, preset_for
from wordtrail.words.dealing.exact_planting import pick_words, plant_exactly
from wordtrail.words.dealing.planting import plant
from wordtrail.words.dictionary.decency import is_unfit_entry
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board, Path
from wordtrail.words.grid.causes import explained
from wordtrail.words.grid.entries import join_up, own_tiles
from wordtrail.words.grid.errors import SpellingError
from wordtrail.words.grid.spelling import Alphabet
from wordtrail.words.languages.language import ENGLISH, language_of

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
        raise invalid(
            "size", "a search grid is 8 to 20 letters wide.", "out_of_range", least=8, most=20
        )
    if min_length not in MIN_LENGTHS:
        raise invalid(
            "min_length", "the shortest word has 2 to 6 letters.", "out_of_range", least=2, most=6
        )
    if request.paths == "bent":
        raise invalid("paths", "words in a search game are always straight.")
    if request.scoring not in (None, "all"):
        raise invalid("scoring", "in a search game every word scores.")
    if request.race and request.turns:
        raise invalid("turns", "a race has no turns.")
    turn_seconds = TURN_SECONDS if request.max_players > 1 else 0
    usual_seconds = preset_for(request).seconds or (RACE_SECONDS if request.race else turn_seconds)
    return Settings(
        mode="search",
        max_players=request.max_players,
        listed=request.is_listed,
        size=size,
        min_length=min_length,
        seconds=usual_seconds if request.seconds is None else request.seconds,
        paths="straight",
        scoring="all",
        values=request.values or "classic",
        show_words=bool(request.show_words),
        exact=bool(request.exact),
        directions=request.directions or "all",
        clues=bool(request.clues),
        lower_case=bool(request.lower_case),
        turns=request.turns or None,
        race=bool(request.race),
        family=bool(request.family),
        language=request.language or ENGLISH,
    )


def deal(settings: Settings, request: GameRequest, fallback_seed: str, lexicon: Lexicon) -> Puzzle:
    seed, origin = choose_seed(request, fallback_seed)
    own = None if request.words is None else _own_words(request.words, settings)
    rows, planted = _plant(seed, settings, list(own or ()) or None)
    scoring, answers = Scoring(settings), {}
    if not settings.exact:
        board = Board(rows)
        paths = lexicon.find_paths(board, settings.min_length, straight=True) | planted
        answers = answers_for(board, paths, scoring.points, lexicon)
    for word, path in planted.items():
        cells = tuple(row * settings.size + column for row, column in path)
        grade = answers[word].grade if word in answers else "known"
        answers[word] = Answer(scoring.points(word, planted=True), cells, grade, planted=True)
    listings = {word: shown for word, shown in (own or {}).items() if shown != Listing(word)}
    return Puzzle(rows, seed, "words" if own else origin, answers, listings=listings)


def _plant(
    seed: str, settings: Settings, own: list[str] | None
) -> tuple[tuple[tuple[str, ...], ...], dict[str, Path]]:
    language, size, min_length = language_of(settings.language), settings.size, settings.min_length
    if not settings.exact and settings.directions == "all":
        board, planted = plant(seed, language, size=size, min_length=min_length, words=own)
        return board.rows, planted
    words = own or pick_words(seed, language, size=size, min_length=min_length)
    tiles = [own_tiles(word) for word in words]
    rows, paths = plant_exactly(seed, language, tiles, size=size, directions=settings.directions)
    return rows, {word: paths[spelt] for word, spelt in zip(words, tiles, strict=True)}


def _own_words(given: Sequence[str | OwnWord], settings: Settings) -> dict[str, Listing]:
    words: dict[str, Listing] = {}
    for item in given:
        own = OwnWord(word=item) if isinstance(item, str) else item
        if own.word.strip():
            word, listing = _read(own, settings.alphabet, exact=settings.exact)
            if len(own_tiles(word)) < settings.min_length:
                shortest = settings.min_length
                raise invalid(
                    "words",
                    f"{word.upper()} is shorter than {shortest} letters.",
                    "word_too_short",
                    word=word.upper(),
                    letters=shortest,
                )
            if settings.family and is_unfit_entry(word, language_of(settings.language)):
                raise invalid(
                    "words",
                    f"{word.upper()} is not for a family game.",
                    "word_unfit",
                    word=word.upper(),
                )
            words.setdefault(word, listing)
    if not 1 <= len(words) <= MAX_OWN_WORDS:
        raise invalid(
            "words",
            f"a list has 1 to {MAX_OWN_WORDS} words, and this one has {len(words)}.",
            "list_length",
            most=MAX_OWN_WORDS,
            count=len(words),
        )
    return _without_needless_capitals(words)


def _without_needless_capitals(words: dict[str, Listing]) -> dict[str, Listing]:
    """Capitals are kept, as in "Monday", only if most of the list begins in lower case."""
    are_meant = sum(shown.entry[0].islower() for shown in words.values()) * 2 > len(words)
    return {
        word: shown
        if are_meant and not shown.entry.isupper()
        else Listing(shown.entry.lower(), shown.clue)
        for word, shown in words.items()
    }


def _read(own: OwnWord, alphabet: Alphabet, *, exact: bool) -> tuple[str, Listing]:
    """Use `entry`, which has the spaces and accents, unless it spells a different word."""
    try:
        word = join_up(own.word, alphabet, exact=exact)
    except SpellingError as error:
        detail = f"{own.word!r} is not a word. {error}"
        why = explained(error)
        raise invalid("words", detail, why.cause, entry=own.word, **why.values) from None
    text = own.word
    for keeps_letters in (True, False):
        with suppress(SpellingError):
            if own.entry and join_up(own.entry, alphabet, exact=keeps_letters) == word:
                text = own.entry
    listed = " ".join(text.split()) if exact else word
    clue = " ".join((own.clue or "").split()) or None
    return join_up(text, alphabet, exact=exact), Listing(listed, clue)


def takes_turns(settings: Settings) -> bool:
    return not settings.race
