"""Classic: everyone searches one board at once, against one clock."""

import math
from collections import Counter
from functools import partial
from typing import NamedTuple

from wordtrail.rules import bots, results
from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Ending, Scripted, WordFound, WordMissed
from wordtrail.rules.game import KEPT_MISSES, Game, is_bot
from wordtrail.rules.puzzle import Answer, Puzzle, answers_for, choose_seed
from wordtrail.rules.refusals import Refusal
from wordtrail.rules.settings import Settings, Wish
from wordtrail.rules.shapes import Verdict
from wordtrail.rules.verdicts import judge
from wordtrail.words.board import Board
from wordtrail.words.dealing import deal as roll
from wordtrail.words.lexicon import Lexicon
from wordtrail.words.points import classic_points


class Defaults(NamedTuple):
    min_length: int
    seconds: int


SIZES = {4: Defaults(3, 180), 5: Defaults(4, 180), 6: Defaults(4, 240)}
MIN_LENGTHS = range(3, 7)
TYPED_SIDES = range(3, 7)
QUICK_MATCH_TURNS: int | None = None


def settings_for(wish: Wish) -> Settings:
    wish.forbid("words", "show_words", "turns")
    size = _size_of(Board.parse(wish.board)) if wish.board is not None else wish.size
    size = 4 if size is None else size
    if size not in SIZES:
        raise Refusal("invalid_request", "size: a classic board is 4, 5 or 6 tiles wide.")
    min_length = SIZES[size].min_length if wish.min_length is None else wish.min_length
    if min_length not in MIN_LENGTHS:
        raise Refusal("invalid_request", "min_length: the shortest word has 3 to 6 letters.")
    return Settings(
        mode="classic",
        max_players=wish.max_players,
        listed=wish.is_listed,
        size=size,
        min_length=min_length,
        seconds=SIZES[size].seconds if wish.seconds is None else wish.seconds,
        paths=wish.paths or "bent",
        scoring=wish.scoring or "unique",
    )


def _size_of(board: Board) -> int:
    if board.height not in TYPED_SIDES or board.width not in TYPED_SIDES:
        raise Refusal(
            "invalid_request",
            f"board: a game's board is 3x3 to 6x6, and this one is {board.height}x{board.width}.",
        )
    return max(4, min(board.height, board.width))


def deal(settings: Settings, wish: Wish, luck: str, lexicon: Lexicon) -> Puzzle:
    seed: str | None
    seed, origin = choose_seed(wish, luck)
    straight = settings.paths == "straight"
    if wish.board is None:
        board = roll(seed, size=settings.size, min_length=settings.min_length, straight=straight)
    elif origin == "seed":
        raise Refusal("invalid_request", "Choose a seed or type a board, but not both.")
    else:
        seed, origin, board = None, "typed", Board.parse(wish.board)
    return Puzzle(board.rows, seed, origin, solve(settings, board, lexicon))


def solve(settings: Settings, board: Board, lexicon: Lexicon) -> dict[str, Answer]:
    paths = lexicon.find_paths(board, MIN_LENGTHS[0], straight=settings.paths == "straight")
    if all(len(word) < settings.min_length for word in paths):
        detail = f"board: it holds no word of {settings.min_length} letters or more."
        raise Refusal("invalid_request", detail)
    return answers_for(
        board, paths, partial(classic_points, long_bonus=settings.size == 6), lexicon
    )


def carry_on(draft: Draft) -> None:
    game = draft.game
    seconds = game.settings.seconds or SIZES[game.settings.size].seconds
    for bot in filter(is_bot, game.seats):
        if bot not in game.scripts:
            draft.add(Scripted(bot, bots.script(game, bot, seconds * 1000), at=draft.now))
    if not game.humans_playing():
        finish(draft, "all_out")


def play_word(draft: Draft, player: str, word: str, request: str | None) -> Verdict:
    game, now = draft.game, draft.now
    ends = deadline(game)
    if ends is not None and now > ends:
        raise Refusal("not_active", "Time is up.")
    seat = game.seats[player]
    verdict = judge(game, word, found=word in seat.finds)
    if verdict == "accepted":
        points = game.puzzle.answers[word].points
        draft.add(WordFound(player, word, points, game.elapsed(now), at=now, request=request))
    elif verdict == "not_a_word":
        tried = [miss.word for miss in seat.misses]
        if len(tried) < KEPT_MISSES and word not in tried:
            draft.add(WordMissed(player, word, verdict, game.elapsed(now), at=now, request=request))
    return verdict


def check_pass(game: Game, player: str) -> None:
    """A player may be done at any time."""


def deadline(game: Game) -> int | None:
    seconds = game.settings.seconds
    return game.moment(seconds * 1000) if seconds else None


def time_up(draft: Draft) -> None:
    finish(draft, "time")


def bots_due_at(game: Game) -> int | None:
    upcoming = [script[0][0] for script in game.scripts.values() if script]
    return game.moment(min(upcoming)) if upcoming else None


def play_bots(draft: Draft) -> None:
    _play_scripts(draft, draft.game.elapsed(draft.now))


def _play_scripts(draft: Draft, until_ms: float) -> None:
    game = draft.game
    lines = [(ms, bot, word) for bot, script in game.scripts.items() for ms, word in script]
    for elapsed, bot, word in sorted(line for line in lines if line[0] <= until_ms):
        draft.add(WordFound(bot, word, game.puzzle.answers[word].points, elapsed, at=draft.now))


def finish(draft: Draft, ending: Ending) -> None:
    # Nobody waits for a bot, and nobody beats one by being done early.
    _play_scripts(draft, math.inf)
    game = draft.game
    shared: frozenset[str] = frozenset()
    if game.settings.scoring == "unique":
        finders = Counter(word for seat in game.seats.values() for word in seat.finds)
        shared = frozenset(word for word, count in finders.items() if count > 1)
    results.finish(draft, ending, shared)


def words_are_public(game: Game) -> bool:
    return False
