"""Classic: chains of touching tiles on a board of dice."""

from typing import NamedTuple

from wordtrail.rules.model.puzzle import Answer, Puzzle, answers_for, choose_seed
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.settings import GameRequest, Settings, read_board
from wordtrail.rules.scoring.scoring import SHARINGS, Scoring, preset_for
from wordtrail.words.dealing.dealing import deal as roll
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board
from wordtrail.words.languages.language import ENGLISH, Language, language_of


class Defaults(NamedTuple):
    min_length: int
    seconds: int


SIZES = {4: Defaults(3, 180), 5: Defaults(4, 180), 6: Defaults(4, 240)}
MIN_LENGTHS = range(3, 7)
TYPED_SIDES = range(3, 7)
QUICK_MATCH_TURNS: int | None = None


def settings_for(request: GameRequest) -> Settings:
    request.forbid("words", "show_words", "turns", "race", "exact", "clues", "lower_case")
    if request.directions not in (None, "all"):
        raise invalid("directions", "a classic game has no such setting.")
    language, size = language_of(request.language or ENGLISH), request.size
    if request.board is not None:
        size = _size_of(read_board(request.board, language.alphabet))
    size = 4 if size is None else size
    if size not in SIZES:
        raise invalid(
            "size", "a classic board is 4, 5 or 6 tiles wide.", "out_of_range", least=4, most=6
        )
    min_length = SIZES[size].min_length if request.min_length is None else request.min_length
    if min_length not in MIN_LENGTHS:
        raise invalid(
            "min_length", "the shortest word has 3 to 6 letters.", "out_of_range", least=3, most=6
        )
    preset = preset_for(request)
    usual_seconds = preset.seconds or SIZES[size].seconds
    scoring = request.scoring or preset.sharing or "unique"
    may_follow_head_count = not (preset.sharing or SHARINGS[scoring].as_team)
    return Settings(
        mode="classic",
        max_players=request.max_players,
        listed=request.is_listed,
        size=size,
        min_length=min_length,
        seconds=usual_seconds if request.seconds is None else request.seconds,
        paths=request.paths or "bent",
        scoring=scoring,
        auto_scoring=bool(request.auto_scoring) and may_follow_head_count,
        values=request.values or "classic",
        min_words=_min_words(request, language, size, min_length),
        family=bool(request.family),
        language=language.code,
    )


def _min_words(request: GameRequest, language: Language, size: int, min_length: int) -> int | None:
    asked = request.min_words
    rich = language.word_counts(size, min_length, request.paths == "straight").rich
    if request.board is not None:
        # A client may send back all of a dealt game's settings, `custom_board` among them.
        if asked and request.custom_board is None:
            raise invalid("min_words", "a typed board has the words that it has.")
        return None
    if isinstance(asked, str):
        return rich
    if usual := preset_for(request).min_words:
        return min(usual, rich) if asked is None else asked
    return asked or None


def _size_of(board: Board) -> int:
    if board.height not in TYPED_SIDES or board.width not in TYPED_SIDES:
        raise invalid(
            "board",
            f"a game's board is 3x3 to 6x6, and this one is {board.height}x{board.width}.",
            "board_size",
            least=3,
            most=6,
            height=board.height,
            width=board.width,
        )
    return max(4, min(board.height, board.width))


def deal(settings: Settings, request: GameRequest, fallback_seed: str, lexicon: Lexicon) -> Puzzle:
    seed: str | None
    seed, origin = choose_seed(request, fallback_seed)
    straight = settings.paths == "straight"
    if request.board is None:
        board = roll(
            seed,
            language_of(settings.language),
            size=settings.size,
            min_length=settings.min_length,
            straight=straight,
            min_words=settings.min_words,
            sprint=settings.values == "sprint",
        )
    elif origin == "seed":
        raise Refusal(
            "invalid_request", "Choose a seed or type a board, but not both.", "seed_and_board"
        )
    else:
        seed, origin, board = None, "typed", read_board(request.board, settings.alphabet)
    return Puzzle(board.rows, seed, origin, solve(settings, board, lexicon))


def solve(settings: Settings, board: Board, lexicon: Lexicon) -> dict[str, Answer]:
    paths = lexicon.find_paths(board, MIN_LENGTHS[0], straight=settings.paths == "straight")
    if all(len(word) < settings.min_length for word in paths):
        raise invalid(
            "board",
            f"it holds no word of {settings.min_length} letters or more.",
            "board_without_words",
            letters=settings.min_length,
        )
    return answers_for(board, paths, Scoring(settings).points, lexicon)


def takes_turns(settings: Settings) -> bool:
    return False
