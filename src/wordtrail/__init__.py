"""Word-grid games. Only the names in `__all__` are public."""

from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.grid.board import Board
from wordtrail.words.grid.errors import BoardError, SpellingError, WordFileError, WordsError

__all__ = ["Board", "BoardError", "Lexicon", "SpellingError", "WordFileError", "WordsError"]
