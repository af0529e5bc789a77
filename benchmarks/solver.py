"""`Lexicon.find_words` beside pyggle, on rolls of the 4x4 dice: `python -m benchmarks.solver`."""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import mean, median
from unittest.mock import patch

from pyggle import Boggle

from wordtrail import Board, Lexicon
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dealing.dealing import roll
from wordtrail.words.languages.language import language_of
from wordtrail.words.solver import solver

BOARDS = 1000
ROUNDS = 7
TURN_SECONDS = 0.3
MIN_LENGTH = 3
TARGETS = {"C": 90, "Python": 3}

Solve = Callable[[Board], object]


def roll_boards() -> list[Board]:
    """Rolls without the Qu tile, which pyggle cannot spell with."""
    chance = Chance("benchmark")
    boards: list[Board] = []
    while len(boards) < BOARDS:
        board = roll(chance, language_of("en"), 4)
        if not any("qu" in row for row in board.rows):
            boards.append(board)
    return boards


def pyggle_solver(lexicon: Lexicon) -> Solve:
    peer = Boggle("a", [word for word in lexicon if len(word) >= MIN_LENGTH])

    def solve(board: Board) -> object:
        peer.board = board.rows
        return peer.solve()

    return solve


def seconds_a_board(solve: Solve, boards: list[Board]) -> float:
    """Passes over the boards for a whole turn, so that no solver is timed only on cold caches."""
    start, passes = time.process_time(), 0
    while (spent := time.process_time() - start) < TURN_SECONDS:
        for board in boards:
            solve(board)
        passes += 1
    return spent / passes / len(boards)


def main() -> None:
    lexicon, boards = Lexicon.default(), roll_boards()
    ours = partial(lexicon.find_words, min_length=MIN_LENGTH)
    solvers = {"pyggle": pyggle_solver(lexicon), "Python": ours}
    if solver.compiled:
        solvers["C"] = ours
    else:
        print("The C solver is not built.")
    # Or pyggle would be charged for the collector's passes over its trie.
    gc.freeze()

    expected = [sorted(solvers["pyggle"](board)) for board in boards]
    times: dict[str, list[float]] = {name: [] for name in solvers}
    for name in solvers.keys() - {"pyggle"}:
        with patch.object(solver, "compiled", name == "C"):
            if [ours(board) for board in boards] != expected:
                sys.exit(f"The {name} solver and pyggle find different words.")
    # In turns, so that other work on the machine slows all alike.
    for _ in range(ROUNDS):
        for name, solve in solvers.items():
            with patch.object(solver, "compiled", name == "C"):
                times[name].append(seconds_a_board(solve, boards))

    print(f"{BOARDS} boards of {mean(map(len, expected)):.0f} words; medians of {ROUNDS} rounds")
    print("solver  CPU µs a board  times pyggle's speed (range)  target")
    for name, own in times.items():
        line = f"{name:7} {median(own) * 1e6:14.1f}"
        if name in TARGETS:
            ratios = [peer / mine for peer, mine in zip(times["pyggle"], own, strict=True)]
            speed = f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
            line += f" {speed:>29} {TARGETS[name]:7}"
        print(line)


if __name__ == "__main__":
    main()
