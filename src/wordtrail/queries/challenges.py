"""A challenge as one viewer may see it: its sender, its answers, and the two sides compared."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.play.cache import GameCache
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.queries.rivals import Rival, rivals_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.game import Game, is_bot_account
from wordtrail.rules.model.names import shown_name, shown_names
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.settings import SettingsView
from wordtrail.rules.model.shapes import FoundWord, Tally
from wordtrail.rules.model.source import DailyTry
from wordtrail.rules.scoring.tallies import tally
from wordtrail.rules.sources.challenge import challenge_settings
from wordtrail.rules.sources.days import date_of, veil_of
from wordtrail.rules.views.view import settings_view
from wordtrail.rules.views.word_views import found_words
from wordtrail.store import challenges, dailies, groups, players
from wordtrail.store.challenges import Challenge
from wordtrail.store.ids import could_be_id

MOST_ANSWERS = 100


class AnswerRow(TypedDict):
    name: str
    bot: bool
    score: int
    game_id: str


class Side(TypedDict):
    """One player's try at a daily board."""

    name: str
    bot: bool
    game_id: str
    score: int
    tally: Tally
    words: list[FoundWord]


class Comparison(TypedDict):
    board: tuple[tuple[str, ...], ...]
    own: Side
    sender: Side


class ChallengeView(TypedDict):
    """It reveals no word until the viewer has finished their own answer."""

    id: str
    created_at: int
    name: Annotated[str, about("The sender's.")]
    bot: Annotated[bool, about("The sender is a bot account.")]
    score: int
    word_count: int
    settings: SettingsView
    own: Annotated[bool, about("The viewer sent it.")]
    group_id: Annotated[str | None, about("Only this group's members can see it.")]
    daily: Annotated[str | None, about("Its UTC date, if it is today's daily board.")]
    game_id: Annotated[str | None, about("The viewer's own game on this board.")]
    answers: list[AnswerRow]
    rivals: Annotated[list[Rival], about("The viewer's tally with its sender, or its answerers.")]
    comparison: Annotated[
        Comparison | None, about("On a daily board that the viewer has finished their own try at.")
    ]


class ChallengePage(TypedDict):
    items: list[ChallengeView]
    next: str | None


def challenge_view(
    connection: Connection, cache: GameCache, challenge_id: str, viewer: str | None, now: int
) -> ChallengeView:
    challenge = find_challenge(connection, cache, challenge_id, viewer)
    sender = challenge.player_id
    is_own = viewer == sender
    answer = challenges.answer_of(connection, challenge.id, viewer)
    games = cache.current(connection, filter(None, [challenge.game_id, answer]))
    original = games[challenge.game_id]
    finds, family = original.seats[sender].finds.values(), original.settings.family
    own_try = None if is_own else finished_try(connection, original, viewer)
    has_played = is_own or own_try or (answer is not None and games[answer].over)
    rows = challenges.finished_answers(connection, challenge.id, MOST_ANSWERS) if has_played else []
    answerers = {player for player, _, _ in rows}
    names = shown_names(players.names(connection, {sender, *answerers}), family=family)
    rivals = answerers if is_own else {sender}
    return {
        "id": challenge.id,
        "created_at": challenge.created_at,
        "name": names[sender],
        "bot": is_bot_account(sender),
        "score": sum(find.points for find in finds),
        "word_count": len(finds),
        "settings": settings_view(challenge_settings(original, sender), original.puzzle),
        "own": is_own,
        "group_id": original.room.group,
        "daily": date_of(day) if (day := veil_of(original, now)) else None,
        "game_id": original.id if is_own else answer,
        "answers": [
            {"name": names[p], "bot": is_bot_account(p), "score": score, "game_id": game}
            for p, game, score in rows
        ],
        "rivals": rivals_of(connection, viewer, family=family, among=rivals) if viewer else [],
        "comparison": _compared(connection, original, cache.one(connection, own_try))
        if own_try
        else None,
    }


def sent_by(
    connection: Connection, cache: GameCache, player: str, now: int, cursor: str | None, limit: int
) -> ChallengePage:
    places = challenges.sent_by(connection, player, place_of(cursor), limit + 1)
    items = [
        challenge_view(connection, cache, challenge_id, player, now)
        for _, challenge_id in places[:limit]
        if _if_visible(connection, cache, challenge_id, player)
    ]
    return {"items": items, "next": cursor_after(places, limit)}


def find_challenge(
    connection: Connection, cache: GameCache, challenge_id: str, viewer: str | None
) -> Challenge:
    challenge = _if_visible(connection, cache, challenge_id, viewer)
    if challenge is None:
        raise Refusal("not_found", "There is no such challenge.")
    return challenge


def _if_visible(
    connection: Connection, cache: GameCache, challenge_id: str, viewer: str | None
) -> Challenge | None:
    """A challenge on a group's game is only for its members, since its answers name them."""
    found = challenges.find(connection, id=challenge_id) if could_be_id(challenge_id) else None
    group = cache.one(connection, found.game_id).room.group if found else None
    return found if group is None or groups.member(connection, group, viewer) else None


def finished_try(connection: Connection, original: Game, player: str | None) -> str | None:
    """The id of the player's own daily game, if `original` is somebody's try at the same board."""
    if not isinstance(original.source, DailyTry):
        return None
    day = dailies.Day(original.source.day, original.settings.language)
    own = dailies.try_of(connection, day, player)
    return own.game_id if own and own.score is not None else None


def _compared(connection: Connection, original: Game, own: Game) -> Comparison:
    return {
        "board": original.puzzle.rows,
        "own": _side(connection, own),
        "sender": _side(connection, original),
    }


def _side(connection: Connection, daily: Game) -> Side:
    (seat,) = daily.seats.values()
    name = players.names(connection, [seat.player])[seat.player]
    return {
        "name": shown_name(seat.player, name, family=daily.settings.family),
        "bot": is_bot_account(seat.player),
        "game_id": daily.id,
        "score": seat.score,
        "tally": tally(daily, seat.player),
        "words": found_words(daily, seat.finds.values()),
    }
