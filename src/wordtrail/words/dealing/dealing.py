"""Boards from seeds.

A seed gives the same board in every release, so everything here is frozen: the dice, the order of
the draws, the number of rolls, the word list and the test for a dull board. That test depends on
which words a board holds, and never on which of a word's paths the solver happens to report.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from wordtrail.words.dealing.chance import Chance, normalize_seed
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.board import DIRECTIONS, Board, Path
from wordtrail.words.grid.causes import because
from wordtrail.words.grid.errors import BoardError
from wordtrail.words.grid.notation import BLOCKED
from wordtrail.words.grid.spelling import tiles_of
from wordtrail.words.languages.language import Die, Language
from wordtrail.words.solver import solver

_ENOUGH_BENT = 30
_ENOUGH_STRAIGHT = 5
# Fewer for the larger boards, which take longer to solve.
MAX_ROLLS = {4: 500, 5: 200, 6: 100}
MAX_RICH_ROLLS = {4: 5000, 5: 2000, 6: 1000}


def deal(
    seed: str,
    language: Language,
    *,
    size: int,
    min_length: int,
    straight: bool,
    min_words: int | None = None,
    sprint: bool = False,
) -> Board:
    """The first roll that is not dull, or else the best roll. It always holds a common word.

    `min_words` raises the number of common words below which a roll is dull.
    """
    if size not in language.dice:
        raise BoardError(
            because(
                "out_of_range",
                f"There are dice for boards of 4, 5 and 6 tiles a side, not {size}.",
                least=4,
                most=6,
            )
        )
    enough, rolls = usual_words(straight), MAX_ROLLS[size]
    if min_words is not None:
        if min_words > (most := language.word_counts(size, min_length, straight).most):
            raise BoardError(
                because(
                    "too_many_words_asked",
                    f"With these settings a board can be asked for {most} common "
                    f"{'word' if most == 1 else 'words'} at most, not {min_words}.",
                    most=most,
                )
            )
        if min_words > enough:
            enough, rolls = min_words, MAX_RICH_ROLLS[size]
    chance = Chance(f"classic/{size}/{normalize_seed(seed)}")
    common = bundled.dealing_words(language, sprint=sprint)
    best, best_merit = None, (0, 0)
    for _ in range(rolls):
        board = roll(chance, language, size)
        words = solver.find_words(common, board, min_length, straight=straight)
        if not words or len(words) < best_merit[0]:
            continue
        idle = (
            0
            if straight
            else _idle_tiles(board, solver.find_paths(common, board, min_length, straight=False))
        )
        if len(words) >= enough and not idle:
            return board
        ranked_by = (min(len(words), enough), -idle)
        if ranked_by > best_merit:
            best, best_merit = board, ranked_by
    return best or _roll_around_a_word(chance, language, size, min_length)


def usual_words(straight: bool) -> int:
    """How many common words a deal looks for when it is not asked for more."""
    return _ENOUGH_STRAIGHT if straight else _ENOUGH_BENT


def roll(chance: Chance, language: Language, size: int) -> Board:
    """One roll of all the dice, dull or not."""
    return square_board(_roll(chance, language.dice[size]), size)


def _roll(chance: Chance, dice: Sequence[Die]) -> list[str]:
    return [chance.pick(die) for die in chance.shuffled(dice)]


def square_board(tiles: list[str], size: int) -> Board:
    return Board(tuple(tuple(tiles[start : start + size]) for start in range(0, len(tiles), size)))


def _idle_tiles(board: Board, words: Mapping[str, Path]) -> int:
    """How many unblocked tiles are in none of the words, however they are traced."""
    idle = {
        (row, column): tile
        for row, tiles in enumerate(board.rows)
        for column, tile in enumerate(tiles)
        if tile != BLOCKED
    }
    starts = list(idle.items())
    for cell in set().union(*words.values()):
        del idle[cell]
    for word in words:
        if any(tile in word for tile in idle.values()):
            for start, tile in starts:
                if word.startswith(tile):
                    for cell in set().union(*_every_path(board, word[len(tile) :], (start,))):
                        idle.pop(cell, None)
    return len(idle)


def _every_path(board: Board, rest: str, path: Path) -> Iterator[Path]:
    if not rest:
        yield path
        return
    for down, right in DIRECTIONS:
        row, column = cell = path[-1][0] + down, path[-1][1] + right
        if 0 <= row < board.height and 0 <= column < board.width and cell not in path:
            tile = board.rows[row][column]
            if rest.startswith(tile):
                yield from _every_path(board, rest[len(tile) :], (*path, cell))


def _roll_around_a_word(chance: Chance, language: Language, size: int, min_length: int) -> Board:
    """For settings that chance rarely meets: lay a common word in a line, and roll the rest."""
    lines = [range(row * size, (row + 1) * size) for row in range(size)]
    lines += [range(column, size * size, size) for column in range(size)]
    for faces in chance.shuffled(_spellings(language, size, min_length)):
        dice = chance.shuffled(language.dice[size])
        if _take_dice(dice, faces):
            tiles = _roll(chance, dice)
            line = chance.pick(lines)
            start = chance.below(size - len(faces) + 1)
            for place, face in zip(line[start:], faces[:: chance.pick((1, -1))], strict=False):
                tiles.insert(place, face)
            return square_board(tiles, size)
    raise BoardError(
        because(
            "board_without_words",
            f"No word of {min_length} letters fits in a straight line on a {size}x{size} board.",
            letters=min_length,
        )
    )


@cache
def _spellings(language: Language, size: int, min_length: int) -> tuple[list[str], ...]:
    """The faces of each word that is long enough and fits in a line."""
    words = [word for word in bundled.dealing_words(language).words() if len(word) >= min_length]
    return tuple(faces for word in words if len(faces := tiles_of(word)) <= size)


def _take_dice(dice: list[Die], faces: list[str]) -> bool:
    """Remove a die for each face, if there is one."""
    for face in faces:
        die = next((die for die in dice if face in die), None)
        if die is None:
            return False
        dice.remove(die)
    return True
