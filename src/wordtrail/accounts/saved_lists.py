"""An account's named word lists. A list is kept as it was given, and checked when it is played."""

import json
from collections.abc import Sequence
from typing import NotRequired

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.names import clean_label
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.settings import OwnWord
from wordtrail.store import accounts, players, word_lists
from wordtrail.store.ids import id_for
from wordtrail.store.word_lists import StoredList

MOST_LISTS = 300
MAX_NAME = 80

Words = Sequence[str | OwnWord]


class SavedWord(TypedDict):
    word: str
    entry: NotRequired[str]
    clue: NotRequired[str]


class SavedList(TypedDict):
    id: str
    name: str
    words: list[str | SavedWord]
    updated_at: int


def all_of(connection: Connection, player: str) -> list[SavedList]:
    return [_shown(stored) for stored in word_lists.of(connection, player)]


def get(connection: Connection, player: str, list_id: str) -> SavedList:
    return _shown(_find(connection, player, list_id))


def create(
    connection: Connection, player: str, name: str, words: Words, request_id: str | None, now: int
) -> SavedList:
    if not (players.lock(connection, [player]) and accounts.of(connection, player)):
        raise Refusal("no_account", "Make an account to save lists.")
    list_id = id_for(player, request_id)
    own = {stored.id: stored for stored in word_lists.of(connection, player)}
    if list_id in own:
        return _shown(own[list_id])
    if len(own) >= MOST_LISTS:
        raise Refusal(
            "invalid_request",
            f"You have {MOST_LISTS} lists. Delete one to save another.",
            "too_many_lists",
            most=MOST_LISTS,
        )
    stored = StoredList(list_id, player, clean_label(name, "name", MAX_NAME), _encoded(words), now)
    word_lists.save(connection, stored)
    return _shown(stored)


def change(
    connection: Connection,
    player: str,
    list_id: str,
    name: str | None,
    words: Words | None,
    now: int,
) -> SavedList:
    players.lock(connection, [player])
    before = _find(connection, player, list_id)
    stored = before._replace(
        name=before.name if name is None else clean_label(name, "name", MAX_NAME),
        words=before.words if words is None else _encoded(words),
        updated_at=now,
    )
    word_lists.save(connection, stored)
    return _shown(stored)


def delete(connection: Connection, player: str, list_id: str) -> None:
    players.lock(connection, [player])
    word_lists.drop(connection, _find(connection, player, list_id).id)


def _find(connection: Connection, player: str, list_id: str) -> StoredList:
    for stored in word_lists.of(connection, player):
        if stored.id == list_id:
            return stored
    raise Refusal("not_found", "You have no such list.")


def _encoded(words: Words) -> str:
    if not words:
        raise invalid("words", "a list needs at least one word.", "list_empty")
    return json.dumps([w if isinstance(w, str) else w.model_dump(exclude_none=True) for w in words])


def _shown(stored: StoredList) -> SavedList:
    words = json.loads(stored.words)
    return {"id": stored.id, "name": stored.name, "words": words, "updated_at": stored.updated_at}
