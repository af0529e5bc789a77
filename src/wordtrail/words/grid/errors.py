"""What can be wrong with typed input. Every message is one sentence that a player can read."""


class WordsError(ValueError):
    """A word, board or word file that cannot be used."""


class BoardError(WordsError):
    """A board that cannot be read or dealt."""


class SpellingError(WordsError):
    """Text that is not a run of letters."""


class WordFileError(WordsError):
    """A word file that cannot be read, or that holds no word."""


class ColumnError(WordsError):
    """A column that a list's table does not have."""


class LanguageError(WordsError):
    """There is no language with this code."""


def shorten(text: str, most: int) -> str:
    """The start of some input, for a message to quote."""
    return text if len(text) <= most else f"{text[:most]}..."
