"""Why a word, a board or a list was refused or is in doubt, apart from the English for it."""

from typing import Literal, Self

WordsCause = Literal[
    "board_not_square",
    "board_size",
    "board_without_words",
    "both_columns",
    "columns_of_names",
    "empty_cell",
    "ending",
    "few_letters",
    "file_kind",
    "file_password",
    "file_too_full",
    "file_too_large",
    "foreign_letter",
    "has_space",
    "heading",
    "hidden_characters",
    "long_tile",
    "maybe_title",
    "maybe_words",
    "missing",
    "no_names",
    "no_room",
    "not_a_letter",
    "not_a_name",
    "one_phrase",
    "only_headings",
    "out_of_range",
    "parted_at_and",
    "parted_at_spaces",
    "prose",
    "read_as_heading",
    "remark",
    "rows_uneven",
    "shortened",
    "surname_first",
    "surname_last",
    "too_long",
    "too_many_words_asked",
    "two_alphabets",
    "unknown_language",
]
Value = int | str
Values = dict[str, Value]


class Explained(str):
    """An English text that knows its cause, so that a page can word it in another language.

    It is a string, so an error or a note carries it as it would any other.
    """

    cause: WordsCause | None
    values: Values

    def __new__(
        cls, text: str, cause: WordsCause | None = None, values: Values | None = None
    ) -> Self:
        self = super().__new__(cls, text)
        self.cause, self.values = cause, values or {}
        return self


def because(cause: WordsCause, text: str, /, **values: Value) -> Explained:
    return Explained(text, cause, values)


def explained(source: str | Exception) -> Explained:
    """A text, or an error's message. One that was written with no cause has None."""
    text = source.args[0] if isinstance(source, Exception) and source.args else source
    return text if isinstance(text, Explained) else Explained(str(source))
