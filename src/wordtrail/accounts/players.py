"""Guests, names and profiles."""

from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.names import check_may_be_taken, clean_name, friendly_name, name_key
from wordtrail.accounts.privacy import hidden_from, refuse_pupil
from wordtrail.accounts.tokens import TOKEN_MS, issue_token
from wordtrail.rules.model.about import about
from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.game import is_bot_account
from wordtrail.rules.model.names import shown_name
from wordtrail.rules.model.refusals import Refusal, no_such_player
from wordtrail.rules.stats.records import HighScores, Record
from wordtrail.runtime.limits import NEW_GUESTS
from wordtrail.runtime.node import Node
from wordtrail.store import accounts, groups, players, records
from wordtrail.store.ids import could_be_id, new_id
from wordtrail.words.languages.language import ENGLISH

IDLE_GUEST_MS = 7 * DAY
SWEEP_SECONDS = 3600
SWEPT_AT_ONCE = 5000


class Player(TypedDict):
    id: str
    name: str
    guest: bool
    bot: Annotated[bool, about("An account that was made for a program.")]


class SignedIn(TypedDict):
    token: str
    player: Player


class HighScore(TypedDict):
    language: str
    highest_score: int | None
    highest_sprint: int | None


class ModeStats(TypedDict):
    games_played: int
    matches_played: int
    matches_won: int
    win_rate: float | None
    highest_score: Annotated[int | None, about("In English.")]
    highest_sprint: Annotated[int | None, about("In English.")]
    high_scores: Annotated[list[HighScore], about("For each language in which there is one.")]
    longest_word: str | None
    rating: int
    provisional: bool


class Stats(TypedDict):
    classic: ModeStats
    search: ModeStats


class Profile(Player):
    created_at: int
    stats: Stats
    roster_group: Annotated[str | None, about("The id of the group whose roster they are on.")]
    operator: Annotated[bool, about("May open /admin. Shown only to the player themselves.")]


class Players:
    def __init__(self, node: Node) -> None:
        self._node = node
        node.tasks.every(SWEEP_SECONDS, self._sweep)

    async def add_guest(self, name: str | None, address: str) -> SignedIn:
        self._node.limits.spend(NEW_GUESTS, address)
        chosen = None if name is None else clean_name(name, family=self._node.family)
        if chosen:
            check_may_be_taken(chosen)

        def add(connection: Connection) -> SignedIn:
            player, now = new_id(), self._node.clock()
            name = chosen or _free_name(connection)
            check_free(connection, name, player)
            players.add(connection, player, name, now)
            return admit(connection, player, now, guest=True)

        return await self._node.writer.write(add)

    async def get(self, player: str, viewer: str | None) -> Profile:
        found = await self._node.database.read(profile, player, viewer)
        return {**found, "name": shown_name(player, found["name"], family=self._node.family)}

    async def rename(self, player: str, name: str) -> Profile:
        await self._node.database.read(refuse_pupil, player, "Ask your teacher to change it.")
        name = clean_name(name, family=self._node.family)
        names = await self._node.database.read(players.names, [player])
        check_may_be_taken(name, held=names[player])
        await self._node.writer.write(rename, player, name)
        self._node.bus.wake("player", player)
        return await self.get(player, player)

    async def _sweep(self) -> None:
        """Delete idle guests, one to a transaction so that they delay no word."""
        node, now = self._node, self._node.clock()
        lately = now + TOKEN_MS - IDLE_GUEST_MS
        for guest in await node.database.read(players.idle_guests, now, lately, SWEPT_AT_ONCE):
            await node.writer.write(players.erase, guest)


def admit(connection: Connection, player: str, now: int, *, guest: bool) -> SignedIn:
    token, name = issue_token(connection, player, now), players.names(connection, [player])[player]
    return {
        "token": token,
        "player": {"id": player, "name": name, "guest": guest, "bot": is_bot_account(player)},
    }


def profile(connection: Connection, player: str, viewer: str | None) -> Profile:
    found = players.find(connection, player) if could_be_id(player) else None
    if found is None or hidden_from(connection, viewer, [player]):
        raise no_such_player()
    return {
        "id": player,
        "name": found.name,
        "guest": accounts.of(connection, player) is None,
        "bot": is_bot_account(player),
        "operator": found.operator and viewer == player,
        "created_at": found.created_at,
        "roster_group": groups.roster_group(connection, player),
        "stats": stats_of(connection, player),
    }


def stats_of(connection: Connection, player: str) -> Stats:
    return {
        "classic": _stats(records.of(connection, [player], "classic")[player]),
        "search": _stats(records.of(connection, [player], "search")[player]),
    }


def rename(connection: Connection, player: str, name: str) -> None:
    players.lock(connection, [player])
    check_free(connection, name, player)
    players.rename(connection, player, name)
    if account := accounts.of(connection, player):
        accounts.save(connection, account._replace(name_key=name_key(name)))


def check_free(connection: Connection, name: str, player: str | None) -> None:
    holder = accounts.named(connection, name_key(name))
    if holder and holder.player_id != player:
        raise Refusal(
            "name_taken", "An account has this name. Choose another, or sign in.", field="name"
        )


def _free_name(connection: Connection) -> str:
    name = friendly_name()
    return f"{name} {new_id()[:4]}" if accounts.named(connection, name_key(name)) else name


def _stats(record: Record) -> ModeStats:
    played, english = record.matches_played, record.high_scores.get(ENGLISH, HighScores())
    return {
        "games_played": record.games_played,
        "matches_played": played,
        "matches_won": record.matches_won,
        "win_rate": record.matches_won / played if played else None,
        "highest_score": english.score,
        "highest_sprint": english.sprint,
        "high_scores": [
            {"language": language, "highest_score": it.score, "highest_sprint": it.sprint}
            for language, it in sorted(record.high_scores.items())
        ],
        "longest_word": record.longest_word,
        "rating": record.strength.rating,
        "provisional": record.provisional,
    }
