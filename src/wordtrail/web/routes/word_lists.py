"""Reading a pasted or uploaded word list or roster."""

import asyncio
import base64
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, NotRequired, TypeVar

from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import invalid, unusable
from wordtrail.rules.model.settings import LanguageCode
from wordtrail.runtime.limits import SOLVES, Cap, Limits
from wordtrail.runtime.timing import run_in_pool
from wordtrail.web.bodies import Plain
from wordtrail.web.callers import Address, Wired
from wordtrail.web.problems import Caused, caused
from wordtrail.web.routing import api_router
from wordtrail.words.grid.causes import explained
from wordtrail.words.grid.errors import ColumnError
from wordtrail.words.languages.language import ENGLISH, language_of
from wordtrail.words.lists.files import read_rows
from wordtrail.words.lists.reader import Word, read_word_list
from wordtrail.words.lists.roster import read_roster
from wordtrail.words.lists.rows import UPLOAD, UnreadableError
from wordtrail.words.lists.text_rows import text_rows

T = TypeVar("T")

MAX_LIST_TEXT = 20_000
MAX_ROSTER_TEXT = 200_000
FILES_OF_ADDRESS = Cap("files being read for this address", 40)

# Decoded later, since pydantic would do it on the event loop.
Base64Text = Annotated[str, WithJsonSchema({"type": "string", "format": "base64"})]
_PIECE = 256 * 1024

router = api_router("hosting")
# A file can take seconds, and no deal should queue behind it.
_file_readers = ThreadPoolExecutor(2, "files")


class PastedText(Plain):
    text: str = Field(default="", max_length=MAX_ROSTER_TEXT)
    file: Base64Text | None = Field(
        default=None,
        description="In place of `text`: text, CSV, TSV, Markdown, .docx, .xlsx, .xls or .ods, "
        f"of up to {UPLOAD.megabytes} MB.",
    )


class PastedList(PastedText):
    text: str = Field(default="", max_length=MAX_LIST_TEXT)
    language: LanguageCode = ENGLISH
    exact: bool = Field(default=False, description="Keep each word's own letters.")
    column: int | Annotated[str, Field(max_length=200)] | None = Field(
        default=None, description="A table's column of words: its index from 0, or its heading."
    )


class ListedWord(Caused):
    entry: Annotated[str, about("As it is listed.")]
    word: Annotated[str, about("As it is planted.")]
    clue: NotRequired[str]
    note: NotRequired[Annotated[str, about("Why this reading is in doubt.")]]


class Unread(Caused):
    line: int
    entry: str
    reason: str


class WordList(TypedDict):
    words: list[ListedWord]
    skipped: list[Unread]
    columns: NotRequired[Annotated[list[str], about("Only for a table: each column's name.")]]
    column: NotRequired[
        Annotated[int | None, about("Only for a table: the index that was read, or null for all.")]
    ]


class Roster(Caused):
    names: list[str]
    skipped: list[Unread]
    note: Annotated[str | None, about("What was guessed, if it could be read another way.")]


@router.post("/word-lists")
async def read_words(services: Wired, address: Address, body: PastedList) -> WordList:
    """How a pasted or uploaded list is read. Nothing is stored."""
    return await _off_the_loop(services.node.limits, address, body, lambda: _read(body))


@router.post("/rosters")
async def read_names(services: Wired, address: Address, body: PastedText) -> Roster:
    """The pupils' names in a pasted or uploaded roster. Nothing is stored."""
    return await _off_the_loop(services.node.limits, address, body, lambda: _read_names(body))


async def _off_the_loop(limits: Limits, address: str, body: PastedText, read: Callable[[], T]) -> T:
    limits.spend(SOLVES, address)
    if body.file is None:
        return await run_in_pool(read)
    limits.hold(FILES_OF_ADDRESS, address)
    try:
        return await asyncio.wrap_future(_file_readers.submit(read))
    finally:
        limits.release(FILES_OF_ADDRESS, address)


def _read(body: PastedList) -> WordList:
    source = body.text if body.file is None else _decoded(body.file)
    try:
        alphabet = language_of(body.language).alphabet
        reading = read_word_list(source, alphabet, exact=body.exact, column=body.column)
    except ColumnError as error:
        raise unusable(error, "column") from None
    listed: WordList = {
        "words": list(map(_listed, reading.words)),
        "skipped": _unread(reading.skipped),
    }
    if reading.columns:
        listed["columns"], listed["column"] = reading.columns, reading.column
    return listed


def _read_names(body: PastedText) -> Roster:
    try:
        file = None if body.file is None else _decoded(body.file)
        rows = text_rows(body.text) if file is None else read_rows(file, cyrillic=True)
        names, skipped, note = read_roster(rows)
    except UnreadableError as error:
        raise error.of("The file") from None
    read: Roster = {"names": names, "skipped": _unread(skipped), "note": None}
    return {**read, "note": str(note), **caused(explained(note))} if note else read


def _unread(skipped: Iterable[tuple[int, str, str]]) -> list[Unread]:
    return [
        {"line": line, "entry": entry, "reason": str(why), **caused(explained(why))}
        for line, entry, why in skipped
    ]


def _decoded(file: str) -> bytes:
    """In pieces, because one long call would hold the GIL."""
    text = "".join("".join(file[at : at + _PIECE].split()) for at in range(0, len(file), _PIECE))
    try:
        return b"".join(
            base64.b64decode(text[at : at + _PIECE]) for at in range(0, len(text), _PIECE)
        )
    except ValueError:
        raise invalid("file", "it must be in base64.") from None


def _listed(word: Word) -> ListedWord:
    listed: ListedWord = {"entry": word.entry, "word": word.word}
    if word.clue:
        listed["clue"] = word.clue
    if word.note:
        return {**listed, "note": str(word.note), **caused(explained(word.note))}
    return listed
