"""A large group's year of weekly assignments, for `benchmarks.history`."""

import random

from tests.support.api import PASSWORD, Client
from tests.support.table import Table
from wordtrail.groups import founding, roster
from wordtrail.play.cache import GameCache
from wordtrail.play.dealer import Dealt
from wordtrail.play.transaction import GameTransaction
from wordtrail.rooms.opening import open_solo
from wordtrail.rules.actions.commands import Pass, PlayWord
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.source import AssignmentTry
from wordtrail.rules.views.view import settings_view
from wordtrail.runtime.timing import wall_clock
from wordtrail.store import assignments
from wordtrail.store.assignments import Assignment, Try
from wordtrail.store.database import Database

MEMBERS = 500
WEEKS = 52
WORDS_A_TRY = 10


def add_year(database: Database, url: str) -> tuple[Client, str, list[str]]:
    """The leader, the group and its assignments, which every member has played.

    They are stored as in play, and the running server closes them.
    """
    leader = Client(url, None)
    leader.adopt(leader.post("/accounts", name="Leader", password=PASSWORD))
    game = Table.opened("a", size=4).game
    dealt, words, chance = Dealt(game.settings, game.puzzle), game.common_words(), random.Random(0)
    names, now = [f"week{n}" for n in range(WEEKS)], wall_clock()
    with database.writing() as connection:
        group = founding.create(connection, leader.id, "School", None, now)["id"]
        cards = roster.add(
            connection, group, leader.id, [f"P {n}" for n in range(MEMBERS)], None, now
        )
    for name in names:
        with database.writing() as connection:
            week = Assignment(name, group, name, 1, "open", now, now + DAY, settings_view(*dealt))
            assignments.add(connection, week, game.puzzle)
            transaction = GameTransaction(connection, GameCache())
            for player in (card["player"] for card in cards):
                own = open_solo(transaction, dealt, AssignmentTry(name), player, now, group=group)
                assignments.add_try(connection, Try(name, player, 1, own.id))
                for word in chance.sample(words, WORDS_A_TRY):
                    transaction.play(own.id, PlayWord(player=player, word=word), now)
                transaction.play(own.id, Pass(player=player), now)
            transaction.flush()
        leader.post(f"/assignments/{name}/close")
    return leader, group, names
