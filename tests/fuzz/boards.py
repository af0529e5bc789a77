"""Boards, typed and in files, in every language."""

import io
from functools import partial
from random import Random

from tests.fuzz.mutation import saved_as_text, some_text
from tests.fuzz.target import Target
from wordtrail import Board, BoardError
from wordtrail.words.grid.board_file import MAX_KILOBYTES, read_board_file
from wordtrail.words.languages.language import CODES, language_of

PIECES = [*'/|;,# \t\n"x0qu', "qu", "Qu", "\n\n", "4 4\n", "0x0\n", "9999,9999\n", "ß", "œ", "ё"]


def make(random: Random, length: int) -> partial[None]:
    language = language_of(random.choice(CODES))
    tiles = [*language.alphabet.letters, *language.respelled, "#"]
    height = random.randint(1, 9)
    width = random.choice([height, random.randint(1, 9)])
    gap = random.choice(["", "", " ", ",", ", ", "\t", ";"])
    rows = [gap.join(random.choices(tiles, k=width)) for _ in range(height)]
    sample = random.choice(["/", " / ", "\n", "\n", "\n\n", " ", ",", gap]).join(rows)
    if random.random() < 0.5:
        return partial(read, some_text(random, [sample], PIECES, length), language.code)
    text = some_text(random, [sample, f"{height} {width}\n{sample}"], PIECES, length)
    return partial(read, saved_as_text(random, text), language.code)


def read(source: str | bytes, code: str) -> None:
    alphabet = language_of(code).alphabet
    if isinstance(source, str):
        board = Board.parse(source, alphabet)
    else:
        board = read_board_file(io.BytesIO(source), alphabet)
    assert set(str(board)) <= {*alphabet.letters, *"#/ "}
    assert Board.parse(str(board), alphabet) == board, "it does not read back as it is written"


BOARDS = Target("boards", make, BoardError, MAX_KILOBYTES * 1024)
