"""Word-grid games. Only the names in `__all__` are public."""

from wordtrail.words.board import Board
from wordtrail.words.errors import BoardError, SpellingError, WordFileError, WordsError
from wordtrail.words.lexicon import Lexicon

__all__ = ["Board", "BoardError", "Lexicon", "SpellingError", "WordFileError", "WordsError"]
