"""The dictionary as the operator has it now. A game takes what it needs once, when it is dealt."""

from sqlalchemy import Connection

from wordtrail.store import rulings
from wordtrail.store.database import Database
from wordtrail.words.dictionary.amended import AmendedLexicon
from wordtrail.words.dictionary.lexicon import Lexicon


class Dictionary:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: tuple[str | None, Lexicon] = (None, Lexicon.default())

    async def current(self) -> Lexicon:
        return await self._database.read(self._current)

    def _current(self, connection: Connection) -> Lexicon:
        edition, known = rulings.edition(connection), self._known
        if edition != known[0]:
            ruled = rulings.everything(connection)
            allowed = {word for word, is_allowed in ruled.items() if is_allowed}
            amended = AmendedLexicon(Lexicon.default(), allowed, ruled.keys() - allowed)
            known = self._known = (edition, amended)
        return known[1]
