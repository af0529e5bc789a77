"""The C solver, held equal to the Python one."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts import build_solver
from tests.words.naive import ENGLISH, boards, seeded, spellings
from wordtrail import Board, Lexicon
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.dealing import deal, roll
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.paths import trace
from wordtrail.words.solver import solver
from wordtrail.words.solver.dawg import Dawg

if reason := build_solver.obstacle():
    pytest.skip(f"The C solver cannot be built: {reason}.", allow_module_level=True)

ENGLISH_TILES = [*"aaeeeiioubcdfghjklmnnpqrrssttvwxyz#", "qu", "th", "in", "er", "es"]


def graph(*words):
    return Dawg.build(dict.fromkeys(words, 0))


def in_c(function, dawg, board, min_length=3, straight=False):
    solve = getattr(solver._solver, function)
    return solve(
        dawg.masks, dawg.firsts, dawg.ranks, dawg.letters, board.rows, min_length, straight
    )


def in_python():
    return patch.object(solver, "compiled", False)


def assert_solvers_agree(dawg, board, min_length=3, straight=False):
    with in_python():
        words = solver.find_words(dawg, board, min_length, straight=straight)
        paths = solver.find_paths(dawg, board, min_length, straight=straight)
    assert in_c("find_words", dawg, board, min_length, straight) == words
    found = in_c("find_paths", dawg, board, min_length, straight)
    assert list(found.items()) == list(paths.items())


def random_board(chance, tiles, height, width):
    return Board([[chance.pick(tiles) for _ in range(width)] for _ in range(height)])


@seeded
@given(boards(), st.sets(spellings, max_size=30), st.integers(-1, 4), st.booleans())
def test_both_solvers_find_the_same_words_and_paths(board, words, min_length, straight):
    assert_solvers_agree(graph(*words), board, min_length, straight)


@pytest.mark.parametrize("straight", [False, True])
@pytest.mark.parametrize("size", [4, 5, 6])
def test_both_solvers_agree_on_rolls_of_the_dice(size, straight):
    chance = Chance("agree")
    for _ in range(15):
        assert_solvers_agree(bundled.dictionary(ENGLISH), roll(chance, ENGLISH, size), 2, straight)


@pytest.mark.parametrize(
    ("height", "width", "straight"),
    [(8, 8, False), (4, 16, False), (3, 20, False), (20, 1, False), (20, 20, True), (7, 19, True)],
)
def test_both_solvers_agree_on_the_largest_boards(height, width, straight):
    chance = Chance("large")
    for _ in range(3):
        board = random_board(chance, ENGLISH_TILES, height, width)
        assert_solvers_agree(bundled.dictionary(ENGLISH), board, 2, straight)


def test_a_word_may_use_every_letter_of_the_largest_board():
    rows = [[first + second for second in "abcdefgh"] for first in "stuvwxyz"]
    snake = "".join("".join(row[:: (-1) ** number]) for number, row in enumerate(rows))
    assert in_c("find_words", graph(snake, snake + "a"), Board(rows)) == [snake]
    assert_solvers_agree(graph(snake), Board(rows))


def test_a_bent_board_of_over_64_tiles_is_left_to_python():
    board = Board([list("xxxxxxxxxxxxx")] * 4 + [list("xxxxxxxxxxcat")])
    assert in_c("find_words", graph("cat"), board) is None
    assert Lexicon.from_words(["cat"]).find_words(board) == ["cat"]


def test_a_board_with_too_many_paths_is_left_to_python():
    board, words = Board.parse("a" * 64), ["a" * 30, "a" * 64]
    assert in_c("find_paths", graph(*words), board) is None
    assert list(Lexicon.from_words([*words, "a" * 65]).find_paths(board)) == words


@pytest.mark.parametrize("letters", ["a", "es", "an"])
def test_both_solvers_find_the_same_words_on_a_board_of_one_or_two_letters(letters):
    board = random_board(Chance("few"), letters, 8, 8)
    with in_python():
        words = Lexicon.default().find_words(board, 2)
    assert in_c("find_words", bundled.dictionary(ENGLISH), board, 2) == words


def test_any_integer_will_do_as_a_minimum_length():
    board = Board.parse("ca/tx")
    assert in_c("find_words", graph("cat"), board, 10**30) == []
    assert in_c("find_words", graph("cat"), board, -(10**30)) == ["cat"]


@pytest.mark.parametrize(
    "rows",
    [
        (),
        ((),),
        [["a"]],
        (("a", "b"), ("c",)),
        (("a",) * 21,),
        (("a",),) * 21,
        *[((tile,),) for tile in ("", "abc")],
    ],
)
def test_rows_that_are_not_a_board_are_refused(rows):
    dawg = graph("a")
    with pytest.raises(ValueError, match=r"tile|rows"):
        solver._solver.find_words(dawg.masks, dawg.firsts, dawg.ranks, dawg.letters, rows, 1, False)


@pytest.mark.parametrize("tile", ["A", "é", "a#", "#a", "a\0", "{", "\N{GOTHIC LETTER AHSA}" * 2])
def test_a_tile_of_another_alphabet_is_left_to_python(tile):
    dawg = graph("a")
    arrays = dawg.masks, dawg.firsts, dawg.ranks
    assert solver._solver.find_words(*arrays, dawg.letters, ((tile,),), 1, False) is None


@pytest.mark.parametrize("straight", [False, True])
@pytest.mark.parametrize("count", [27, 32, 63])
def test_the_solvers_agree_in_a_long_alphabet(count, straight):
    letters = "".join(c for c in map(chr, range(0x61, 0x460)) if c.islower())[::3][:count]
    chance, tiles = Chance(letters), [*letters[:2], *letters[-4:], letters[-1] + letters[0]]
    words = {"".join(chance.pick(tiles) for _ in range(2 + n % 4)) for n in range(400)}
    dawg = Dawg.build(dict.fromkeys(words, 0), letters)
    for _ in range(10):
        board = random_board(chance, tiles, 4, 4)
        assert_solvers_agree(dawg, board, 2, straight)
        expected = sorted(word for word in words if trace(board, word, straight=straight))
        assert in_c("find_words", dawg, board, 2, straight) == expected != []


@pytest.mark.parametrize("straight", [False, True])
def test_a_damaged_graph_is_refused(straight):
    board, stray, short = Board.parse("cat/xxx"), graph("cat"), graph("cat")
    stray.firsts[0] = len(stray.masks)
    short.ranks.pop()
    for dawg in (stray, short):
        with pytest.raises(ValueError, match="word graph"):
            in_c("find_words", dawg, board, straight=straight)


def test_threads_may_solve_at_once():
    chance, lexicon = Chance("threads"), Lexicon.default()
    large = [random_board(chance, ENGLISH_TILES, 8, 8) for _ in range(24)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lexicon.find_paths, large)) == list(map(lexicon.find_paths, large))


@pytest.mark.parametrize(
    ("size", "straight", "min_words"), [(4, False, 100), (6, False, None), (5, True, 12)]
)
def test_a_seed_gives_the_same_board_with_either_solver(size, straight, min_words):
    settings = {"size": size, "min_length": 3, "straight": straight, "min_words": min_words}
    with in_python():
        expected = [deal(seed, ENGLISH, **settings) for seed in "abc"]
    assert [deal(seed, ENGLISH, **settings) for seed in "abc"] == expected


RUN_SANITIZED = """
import sys
sys.path.insert(0, sys.argv[1])
import _solver
sys.modules["wordtrail.words.solver._solver"] = _solver
import pytest
from wordtrail.words.grid.paths import trace
from wordtrail.words.solver import solver
assert solver._solver is _solver
sys.exit(pytest.main(sys.argv[2:]))
"""


def test_the_other_tests_here_pass_under_address_sanitizer(tmp_path):
    ask = [*build_solver.compiler(), "-print-file-name=libasan.so"]
    runtime = Path(subprocess.check_output(ask, text=True).strip())
    if not runtime.is_absolute():
        pytest.skip("The compiler has no libasan.so.")
    flags = "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"
    assert build_solver.compile_to(tmp_path / build_solver.LIBRARY.name, *flags)
    environment = os.environ | {
        "LD_PRELOAD": str(runtime),
        # Python never frees some of its own memory, and a stack for each allocation is slow.
        "ASAN_OPTIONS": "detect_leaks=0:malloc_context_size=0",
        "PYTHONMALLOC": "malloc",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    options = "--noconftest", "-qs", "-p", "no:cacheprovider", "-k", "not sanitizer"
    command = [sys.executable, "-c", RUN_SANITIZED, tmp_path, __file__, *options]
    assert subprocess.run(command, env=environment, timeout=100).returncode == 0
