"""A line of a list, the entries that are read from it, and the notes that several rules give."""

from typing import Literal, NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.rows import Style

HEADING = because("heading", "This looks like a heading.")
SENTENCE = because("prose", "This looks like a sentence.")
ONE_PHRASE = because(
    "one_phrase", "This was read as one phrase. If it is several words, put commas between them."
)


class Line(NamedTuple):
    number: int
    text: str
    # "cell" is from a table's column of words. Like an "item", it is never taken for a title.
    style: Style | Literal["cell"] = "plain"
    clue: str = ""
    note: str = ""


class Entry(NamedTuple):
    line: int
    text: str
    clue: str = ""
    # Why its reading is in doubt.
    note: str = ""
    # Why it was set aside.
    reason: str = ""
