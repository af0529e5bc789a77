"""Each thing that an operator can change: how to read it, and how to set it.

Reading a thing also locks it. To undo an action, set the thing to what was read before that action.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

from msgspec.structs import replace
from sqlalchemy import Connection

from wordtrail.accounts.players import rename
from wordtrail.rules.model.refusals import Refusal, invalid, no_such_game, no_such_player
from wordtrail.rules.model.standing import Standing
from wordtrail.rules.stats.records import recount
from wordtrail.store import (
    accounts,
    games,
    live,
    players,
    records,
    reports,
    results,
    rulings,
    tokens,
)
from wordtrail.store.actions import Kind, State
from wordtrail.store.ids import could_be_id
from wordtrail.store.players import StoredPlayer
from wordtrail.store.results import Result


class Access(NamedTuple):
    # Gives the state of the same thing as it is now.
    read: Callable[[Connection, State], State]
    write: Callable[[Connection, State], None]


def _locked_player(connection: Connection, player: str) -> StoredPlayer:
    is_there = could_be_id(player) and players.lock(connection, [player])
    if not (stored := is_there and players.find(connection, player)):
        raise no_such_player()
    return stored


def _read_standing(connection: Connection, state: State) -> State:
    stored = _locked_player(connection, state.player)
    return replace(state, value=stored.standing, reason=stored.standing_reason)


def _write_standing(connection: Connection, state: State) -> None:
    if state.value == "suspended":
        if _locked_player(connection, state.player).operator:
            raise invalid(
                "standing", "an operator cannot be suspended. Demote them first.", "is_operator"
            )
        if accounts.of(connection, state.player):
            tokens.drop_all_of(connection, state.player)
    players.set_standing(connection, state.player, cast(Standing, state.value), state.reason)


def _read_name(connection: Connection, state: State) -> State:
    return replace(state, value=_locked_player(connection, state.player).name)


def _write_name(connection: Connection, state: State) -> None:
    rename(connection, state.player, state.value)


def _locked_results(connection: Connection, state: State) -> list[Result]:
    """Of the state's game, and only of its player if it names one."""
    if not (could_be_id(state.game) and games.seqs(connection, [state.game])):
        raise no_such_game()
    players.lock(connection, [it.player_id for it in results.find(connection, game_id=state.game)])
    found = results.find(connection, game_id=state.game)
    if chosen := [it for it in found if state.player in ("", it.player_id)]:
        return chosen
    if found:
        raise invalid("player", "they have no result in this game.", "not_recorded")
    raise Refusal("not_finished", "This game is in nobody's record.", "not_recorded")


def _read_game(connection: Connection, state: State) -> State:
    is_void = _locked_results(connection, state)[0].credit.void
    return replace(state, value="void" if is_void else "counts")


def _write_game(connection: Connection, state: State) -> None:
    for result in _locked_results(connection, state):
        _recount(connection, result, void=state.value == "void")


def _read_flag(connection: Connection, state: State) -> State:
    is_flagged = _locked_results(connection, state)[0].credit.flagged
    return replace(state, value="flagged" if is_flagged else "cleared")


def _write_flag(connection: Connection, state: State) -> None:
    flagged = state.value == "flagged"
    _recount(connection, _locked_results(connection, state)[0], flagged=flagged)
    flags = reports.find(connection, player_id=None, reported_id=state.player, game_id=state.game)
    reports.set_closed(connection, [flag.id for flag in flags], closed=not flagged)


def _recount(connection: Connection, changed: Result, **marks: bool) -> None:
    player, marked = changed.player_id, replace(changed.credit, **marks)
    stored = results.find(connection, player_id=player, mode=changed.mode)
    credits, record = recount(
        marked if it.game_id == changed.game_id else it.credit for it in stored
    )
    moved = {it.game_id: new for it, new in zip(stored, credits, strict=True) if new != it.credit}
    results.save(connection, player, moved)
    holders = accounts.among(connection, [player])
    records.save_recounted(connection, changed.mode, player, record, holders)
    live.set_unlisted(connection, player, changed.game_id, unlisted=marked.flagged or marked.void)


def _read_word(connection: Connection, state: State) -> State:
    allowed = rulings.everything(connection, state.language).get(state.word)
    return replace(state, value={True: "allowed", False: "banned", None: "none"}[allowed])


def _write_word(connection: Connection, state: State) -> None:
    if state.value == "none":
        rulings.undo(connection, state.language, [state.word])
    else:
        rulings.rule(connection, state.language, [state.word], allowed=state.value == "allowed")


def _read_reports(connection: Connection, state: State) -> State:
    are_closed = all(it.closed for it in reports.by_ids(connection, state.reports).values())
    return replace(state, value="closed" if are_closed else "open")


def _write_reports(connection: Connection, state: State) -> None:
    reports.set_closed(connection, state.reports, closed=state.value == "closed")


ACCESS: dict[Kind, Access] = {
    "standing": Access(_read_standing, _write_standing),
    "name": Access(_read_name, _write_name),
    "game": Access(_read_game, _write_game),
    "flag": Access(_read_flag, _write_flag),
    "word": Access(_read_word, _write_word),
    "reports": Access(_read_reports, _write_reports),
}
