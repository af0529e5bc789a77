"""The dictionary as the operator has it now. A game takes what it needs once, when it is dealt."""

from sqlalchemy import Connection

from wordtrail.runtime.timing import run_in_pool
from wordtrail.store import rulings
from wordtrail.store.database import Database
from wordtrail.words.dictionary.amended import AmendedLexicon
from wordtrail.words.dictionary.lexicon import Lexicon
from wordtrail.words.languages.language import ENGLISH


class Dictionary:
    def __init__(self, database: Database) -> None:
        self._database = database
        # By language, each with the edition of the rulings that it has.
        self._known: dict[str, tuple[str | None, Lexicon]] = {ENGLISH: (None, Lexicon.default())}

    async def current(self, language: str) -> Lexicon:
        if language not in self._known:
            self._known.setdefault(language, (None, await run_in_pool(Lexicon.default, language)))
        return await self._database.read(self._current, language)

    def _current(self, connection: Connection, language: str) -> Lexicon:
        edition, known = rulings.edition(connection), self._known[language]
        if edition != known[0]:
            ruled = rulings.everything(connection, language)
            allowed = {word for word, is_allowed in ruled.items() if is_allowed}
            amended = AmendedLexicon(Lexicon.default(language), allowed, ruled.keys() - allowed)
            known = self._known[language] = (edition, amended)
        return known[1]
