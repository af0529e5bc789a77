"""A solver too simple to be wrong, and boards and words on which to compare others with it."""

from itertools import pairwise, product

from hypothesis import settings
from hypothesis import strategies as st

from wordtrail import Board
from wordtrail.words.languages.language import language_of

ENGLISH = language_of("en")

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

# Few letters, so that many spellings are on the board and many of them nearly are.
TILES = ["a", "a", "b", "b", "u", "q", "qu", "ab", "#"]
spellings = st.lists(st.sampled_from(["a", "b", "u", "q", "qu"]), min_size=1, max_size=7).map(
    "".join
)


@st.composite
def boards(draw, tiles=TILES, sides=(1, 4)):
    height, width = draw(st.integers(*sides)), draw(st.integers(*sides))
    return Board([[draw(st.sampled_from(tiles)) for _ in range(width)] for _ in range(height)])


def is_legal(path, straight=False):
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
    touching = all(max(abs(down), abs(right)) == 1 for down, right in steps)
    return touching and len(set(path)) == len(path) and not (straight and len(steps) > 1)


def spell(board, path):
    return "".join(board.rows[row][column] for row, column in path)


def every_path(board, word, straight=False):
    cells = list(product(range(board.height), range(board.width)))
    paths = [()]
    while paths:
        path = paths.pop()
        spelled = spell(board, path)
        if word.startswith(spelled) and is_legal(path, straight):
            if spelled == word:
                yield path
            else:
                rest = word[len(spelled) :]
                paths += [(*path, (r, c)) for r, c in cells if rest.startswith(board.rows[r][c])]


def is_on_board(board, word, straight=False):
    return any(every_path(board, word, straight))
