"""Reading a teacher's own list."""

import asyncio
import base64
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, NotRequired

from fastapi import APIRouter
from pydantic import Field, WithJsonSchema
from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.runtime.limits import SOLVES, Cap
from wordtrail.runtime.timing import run_in_pool
from wordtrail.web.bodies import Plain
from wordtrail.web.callers import Address, Wired
from wordtrail.words.grid.errors import ColumnError
from wordtrail.words.lists.reader import Word, read_word_list
from wordtrail.words.lists.rows import UPLOAD

MAX_LIST_TEXT = 20_000
FILES_OF_ADDRESS = Cap("files being read for this address", 40)

# Decoded later, since pydantic would do it on the event loop.
Base64Text = Annotated[str, WithJsonSchema({"type": "string", "format": "base64"})]
_PIECE = 256 * 1024

router = APIRouter(tags=["hosting"])
# A file can take seconds, and no deal should queue behind it.
_file_readers = ThreadPoolExecutor(2, "files")


class PastedList(Plain):
    text: str = Field(default="", max_length=MAX_LIST_TEXT)
    file: Base64Text | None = Field(
        default=None,
        description="In place of `text`: text, CSV, TSV, Markdown, .docx, .xlsx, .xls or .ods, "
        f"of up to {UPLOAD.megabytes} MB.",
    )
    exact: bool = Field(default=False, description="Keep each word's own letters.")
    column: int | Annotated[str, Field(max_length=200)] | None = Field(
        default=None, description="A table's column of words: its index from 0, or its heading."
    )


class ListedWord(TypedDict):
    entry: Annotated[str, about("As it is listed.")]
    word: Annotated[str, about("As it is planted.")]
    clue: NotRequired[str]
    note: NotRequired[Annotated[str, about("Why this reading is in doubt.")]]


class Unread(TypedDict):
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


@router.post("/word-lists")
async def read_words(services: Wired, address: Address, body: PastedList) -> WordList:
    """How a pasted or uploaded list is read. Nothing is stored."""
    limits = services.node.limits
    limits.spend(SOLVES, address)
    if body.file is None:
        return await run_in_pool(_read, body)
    limits.hold(FILES_OF_ADDRESS, address)
    try:
        return await asyncio.wrap_future(_file_readers.submit(_read, body))
    finally:
        limits.release(FILES_OF_ADDRESS, address)


def _read(body: PastedList) -> WordList:
    source = body.text if body.file is None else _decoded(body.file)
    try:
        reading = read_word_list(source, exact=body.exact, column=body.column)
    except ColumnError as error:
        raise Refusal("invalid_request", str(error), field="column") from None
    listed: WordList = {
        "words": list(map(_listed, reading.words)),
        "skipped": [
            {"line": n, "entry": entry, "reason": why} for n, entry, why in reading.skipped
        ],
    }
    if reading.columns:
        listed["columns"], listed["column"] = reading.columns, reading.column
    return listed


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
        listed["note"] = word.note
    return listed
