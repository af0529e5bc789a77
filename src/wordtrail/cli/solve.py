"""The `solve` command."""

import json
import sys
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from wordtrail.cli.board_arguments import read_boards
from wordtrail.cli.options import LanguageOption
from wordtrail.cli.wording import count
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.dictionary.solving import Solved, solve_board
from wordtrail.words.languages.language import ENGLISH, language_of
from wordtrail.words.lists.reader import read_word_file


def solve(
    boards: Annotated[
        list[str],
        typer.Argument(
            metavar="BOARD...",
            help="Rows parted by /, such as pers/latg/sine/ters. q is the Qu tile, # is blocked. "
            "Or a board's file, or - for standard input.",
            show_default=False,
        ),
    ],
    words: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A word list to use instead of the dictionary."),
    ] = None,
    min_length: Annotated[int, typer.Option(min=1, help="The fewest letters in a word.")] = 3,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a board.")] = False,
    language: LanguageOption = ENGLISH,
) -> None:
    """List and score every word on a board."""
    parsed = read_boards(boards, language_of(language).alphabet)
    lexicon = Lexicon.default(language) if words is None else _read_lexicon(words, language)
    console = Console(highlight=False, markup=False)
    for number, board in enumerate(parsed):
        solved = solve_board(lexicon, board, min_length)
        if as_json:
            print(json.dumps(solved))
        else:
            if number:
                console.line()
            _print_table(console, solved)


def _read_lexicon(path: Path, language: str) -> Lexicon:
    word_file = read_word_file(path, language_of(language).alphabet)
    for line in word_file.report():
        print(line, file=sys.stderr)
    return Lexicon.from_words(word_file.words, language)


def _print_table(console: Console, solved: Solved) -> None:
    for row in solved["board"]:
        console.print("  " + " ".join(f"{tile.title():2}" for tile in row).rstrip(), style="bold")
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Letters", justify="right")
    table.add_column("Points each", justify="right")
    table.add_column("Words", overflow="fold")
    by_length = groupby(solved["words"], key=lambda word: (len(word["word"]), word["points"]))
    for (letters, points), group in by_length:
        table.add_row(str(letters), str(points), " ".join(word["word"] for word in group))
    console.print(table if solved["words"] else "")
    console.print(f"  {count(len(solved['words']), 'word')}, {count(solved['points'], 'point')}")
