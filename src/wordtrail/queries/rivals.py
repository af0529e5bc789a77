"""The running tally between two players who trade challenges."""

from collections.abc import Container
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.privacy import kept_apart
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.names import shown_name
from wordtrail.store import challenges, players

MOST_RIVALS = 100


class Rival(TypedDict):
    player: str
    name: str
    bot: bool
    won: Annotated[int, about("Challenges that the viewer won, whoever sent them.")]
    lost: int
    drawn: int
    waiting: Annotated[str | None, about("A challenge of theirs for the viewer to answer.")]


class RivalPage(TypedDict):
    items: list[Rival]
    next: str | None


def rivals_of(
    connection: Connection, player: str, *, family: bool, among: Container[str] | None = None
) -> list[Rival]:
    """Those with a challenge waiting come first, and then those who were played last."""
    margins: dict[str, list[int]] = {}
    for duel in challenges.duels(connection, player):
        if among is None or duel.rival in among:
            margins.setdefault(duel.rival, []).append(duel.own_score - duel.rival_score)
    for rival in kept_apart(connection, player, margins):
        del margins[rival]
    waiting = challenges.waiting_for(connection, player)
    shown = sorted(margins, key=lambda rival: rival not in waiting)[:MOST_RIVALS]
    names = players.names(connection, shown)
    return [
        {
            "player": rival,
            "name": shown_name(rival, names[rival], family=family),
            "bot": is_bot_account(rival),
            "won": sum(margin > 0 for margin in margins[rival]),
            "lost": sum(margin < 0 for margin in margins[rival]),
            "drawn": margins[rival].count(0),
            "waiting": waiting.get(rival),
        }
        for rival in shown
    ]
