"""Makes the puzzle for a game. The same seed and dictionary always give the same puzzle."""

from wordtrail.rules.classic import MIN_LENGTHS
from wordtrail.rules.puzzle import Answer, Origin, Puzzle, number_cells
from wordtrail.rules.refusals import Refusal
from wordtrail.rules.settings import Settings, Wish
from wordtrail.words.board import Board
from wordtrail.words.chance import normalize_seed
from wordtrail.words.dealing import deal
from wordtrail.words.lexicon import Lexicon
from wordtrail.words.points import classic_points


def deal_puzzle(settings: Settings, wish: Wish | None, luck: str, lexicon: Lexicon) -> Puzzle:
    """`luck` is the seed unless the wish chooses one. A rematch has no wish."""
    chosen = normalize_seed(wish.seed) if wish and wish.seed and wish.seed.strip() else None
    straight = settings.paths == "straight"
    origin: Origin
    if wish and wish.board is not None:
        if chosen:
            raise Refusal("invalid_request", "Choose a seed or type a board, but not both.")
        seed, origin, board = None, "typed", Board.parse(wish.board)
    else:
        seed, origin = (chosen, "seed") if chosen else (luck, "random")
        board = deal(seed, size=settings.size, min_length=settings.min_length, straight=straight)
    answers = {
        word: Answer(
            points=classic_points(word, long_bonus=settings.size == 6),
            cells=number_cells(board, path),
            grade=lexicon.grade(word) or "obscure",
            rude=lexicon.is_rude(word),
        )
        for word, path in lexicon.find_paths(board, MIN_LENGTHS[0], straight=straight).items()
    }
    if all(len(word) < settings.min_length for word in answers):
        detail = f"board: it holds no word of {settings.min_length} letters or more."
        raise Refusal("invalid_request", detail)
    return Puzzle(board.rows, seed, origin, answers)
