"""Summaries of games that are over. They hold no names, and each can be made again from its log."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, select

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.shapes import GameSummary
from wordtrail.rules.views.view import summary
from wordtrail.store.sql import upsert
from wordtrail.store.tables import summaries

_decoder = msgspec.json.Decoder(GameSummary)


def save(connection: Connection, changed: Iterable[Game]) -> None:
    """A group's games are left out, since their logs are needed to tell who may see them."""
    rows = [
        {"game_id": game.id, "body": msgspec.json.encode(summary(game, defaultdict(str))).decode()}
        for game in changed
        if game.over and not game.room.group
    ]
    upsert(connection, summaries, rows)


def of(connection: Connection, ids: Collection[str]) -> dict[str, GameSummary]:
    found = {}
    for game_id, body in connection.execute(select(summaries).where(summaries.c.game_id.in_(ids))):
        # One that an earlier release stored may lack a field.
        with suppress(msgspec.ValidationError):
            found[game_id] = _decoder.decode(body)
    return found
