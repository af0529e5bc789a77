"""`wordtrail words`: the operator's changes to the dictionary."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wordtrail.cli.options import DatabaseUrl, LanguageOption, open_database
from wordtrail.cli.wording import count, language_advice
from wordtrail.failure import Failure
from wordtrail.words.languages.language import ENGLISH, language_of
from wordtrail.words.lists.reader import read_typed_words, read_word_file

app = typer.Typer(help="Change the dictionary, for new games on every node, with no restart.")

Words = Annotated[list[str] | None, typer.Argument(metavar="[WORD]...", show_default=False)]
File = Annotated[Path | None, typer.Option("--file", metavar="FILE", help="A list of words.")]


@app.command()
def allow(
    words: Words = None,
    file: File = None,
    database: DatabaseUrl = None,
    language: LanguageOption = ENGLISH,
) -> None:
    """Accept these words."""
    _rule(_gather(words, file, language), language, database, allowed=True)


@app.command()
def ban(
    words: Words = None,
    file: File = None,
    database: DatabaseUrl = None,
    language: LanguageOption = ENGLISH,
) -> None:
    """Refuse these words."""
    _rule(_gather(words, file, language), language, database, allowed=False)


@app.command()
def undo(
    words: Words = None,
    file: File = None,
    database: DatabaseUrl = None,
    language: LanguageOption = ENGLISH,
) -> None:
    """Leave these words to the bundled dictionary again."""
    from wordtrail.store import rulings

    chosen = _gather(words, file, language)
    with open_database(database).writing() as connection:
        undone = rulings.undo(connection, language, chosen)
    print(f"Undid the ruling on {count(undone, 'word')}.")


@app.command("list")
def list_rulings(database: DatabaseUrl = None, language: LanguageOption = ENGLISH) -> None:
    """Print the words that are allowed or banned."""
    from wordtrail.store import rulings

    with open_database(database).reading() as connection:
        for word, allowed in sorted(rulings.everything(connection, language).items()):
            print(f"{'allowed' if allowed else 'banned'}\t{word}")


@app.command()
def refused(
    most: Annotated[int, typer.Option(min=1, help="How many to print.")] = 50,
    database: DatabaseUrl = None,
    language: LanguageOption = ENGLISH,
) -> None:
    """Print what the most players tried on a board in vain, leaving out words ruled on already."""
    from wordtrail.admin.words import refused_most

    with open_database(database).snapshot() as connection:
        found = refused_most(connection, language, most, None)
    for row in found["items"]:
        print(f"{row['players']}\t{row['word']}")


def _rule(words: list[str], language: str, url: str | None, *, allowed: bool) -> None:
    from wordtrail.store import rulings

    # Rulings may come before the first game, so the database is made if need be, and named.
    database = open_database(url, create=True)
    with database.writing() as connection:
        rulings.rule(connection, language, words, allowed=allowed)
    print(f"{'Allowed' if allowed else 'Banned'} {count(len(words), 'word')} in {database}.")


def _gather(typed: list[str] | None, file: Path | None, language: str) -> list[str]:
    """A slip in a typed word stops the command. One in a file is reported, and the rest is used."""
    alphabet = language_of(language).alphabet
    words, slips = read_typed_words(",".join(typed or ()), alphabet)
    if slips:
        entry, reason = slips[0].entry[:40], slips[0].reason
        raise Failure(f"{entry!r} is not a word. {reason}{language_advice(entry, alphabet)}")
    if file:
        word_file = read_word_file(file, alphabet)
        words += word_file.words
        for line in word_file.report():
            print(line, file=sys.stderr)
    if not words:
        raise Failure("name some words, or a list of them with --file")
    return list(dict.fromkeys(words))
