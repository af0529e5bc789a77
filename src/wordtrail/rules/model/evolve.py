"""Folds events into a game. It judges nothing: whatever is in a log has happened."""

from collections.abc import Iterable
from typing import Any, assert_never

from msgspec.structs import replace

from wordtrail.rules.model import events as ev
from wordtrail.rules.model import source as sources
from wordtrail.rules.model.evolve_room import evolve_room, room_at_opening
from wordtrail.rules.model.game import KEPT_MISSES, Game, Seat
from wordtrail.rules.model.shapes import Status


def replay(log: Iterable[ev.Event], game: Game | None = None) -> Game:
    """The game after `log`, which is either a whole log or what has happened since `game`."""
    for event in log:
        game = evolve(game, event)
    if game is None:
        raise ValueError("an empty log is no game")
    return game


def evolve(game: Game | None, event: ev.Event) -> Game:
    if isinstance(event, ev.Opened):
        return _opened(event)
    if game is None:
        raise ValueError("a log begins with its opening")
    changes = _changes(game, event)
    if not isinstance(event, ev.WordFound | ev.WordMissed):
        changes["room"] = evolve_room(game, event)
        # A word's request is kept with the word, so this set stays small in a long game.
        if event.request:
            changes["requests"] = game.requests | {event.request}
    return replace(game, seq=game.seq + 1, touched_at=event.at, **changes)


def _opened(event: ev.Opened) -> Game:
    ghosts = [event.ghost] if event.ghost else []
    source = event.source or _source_from_flags(event)
    return Game(
        id=event.id,
        seq=1,
        settings=event.settings,
        puzzle=event.puzzle,
        room=room_at_opening(event),
        source=source,
        sealed=source.sealed,
        held=event.held,
        seats={ghost.id: Seat(ghost.id) for ghost in ghosts},
        scripts={ghost.id: ghost.words for ghost in ghosts},
        created_at=event.at,
        touched_at=event.at,
        status_since=event.at,
    )


def _source_from_flags(event: ev.Opened) -> sources.Source:
    if event.quick:
        return sources.Quick()
    if event.daily and event.veil is not None:
        return sources.DailyTry(event.veil)
    if event.challenge:
        return sources.ChallengeAnswer(event.challenge, event.veil)
    if event.puzzle.origin == "misses":
        return sources.PracticeRound(event.veil)
    return sources.Solo() if event.settings.max_players == 1 else sources.InRoom()


def _source_after_redeal(game: Game, event: ev.Redealt) -> sources.Source:
    return game.source.with_more_seats() if event.settings.max_players > 1 else game.source


def _changes(game: Game, event: ev.Event) -> dict[str, Any]:
    match event:
        case ev.WordFound():
            seat = game.seats[event.player]
            finds = {**seat.finds, event.word: event}
            score = seat.score + event.points
            changes = _seat(game, event.player, finds=finds, score=score, dry_turns=0)
            scripted = event.player in game.scripts
            return changes | _drop_from_script(game, event) if scripted else changes
        case ev.Hinted():
            return _seat(game, event.player, hint=event)
        case ev.Scripted():
            return {"scripts": {**game.scripts, event.player: event.words}}
        case ev.ScriptsPlayed():
            return _scripts_played(game, event)
        case ev.Delayed():
            return {"delayed": True}
        case ev.WordMissed():
            misses = (*game.seats[event.player].misses, event)
            return _seat(game, event.player, misses=misses[-KEPT_MISSES:])
        case ev.TurnBegan():
            seat = game.seats[event.player]
            changes = _seat(game, seat.player, turns=seat.turns + 1, dry_turns=seat.dry_turns + 1)
            return changes | {"turn": seat.player, "turn_began_ms": game.elapsed(event.at)}
        case ev.Joined():
            seat = Seat(event.player, absent=event.carried)
            return {"seats": {**game.seats, event.player: seat}}
        case ev.Arrived():
            return _seat(game, event.player, absent=False)
        case ev.RollCalled():
            called = {p: replace(game.seats[p], absent=True) for p in game.humans}
            return {"seats": game.seats | called}
        case ev.Left():
            return _left(game, event.player)
        case ev.Passed():
            return _seat(game, event.player, out=True)
        case ev.Held():
            return {"held": True}
        case ev.Unsealed():
            return {"sealed": False}
        case ev.SharingChanged():
            return {"settings": replace(game.settings, scoring=event.scoring)}
        case ev.CountdownBegan():
            return _status("starting", event)
        case ev.Started():
            return _status("active", event)
        case ev.Finished():
            ended = {"paused_at": None, "cut_short": game.cut_short or event.ending == "host"}
            return _status("finished", event) | _scored(game, event) | ended
        case ev.Cancelled():
            return _status("cancelled", event)
        case ev.RematchOffered():
            return {"next_game": event.next_game}
        case ev.Removed():
            return _removed(game, event)
        case ev.Redealt():
            return {
                "settings": event.settings,
                "puzzle": event.puzzle,
                "source": _source_after_redeal(game, event),
            }
        case ev.Paused():
            return {"paused_at": event.at, "was_paused": True}
        case ev.Resumed():
            paused_ms = game.paused_ms + max(0, event.at - (game.paused_at or event.at))
            return {"paused_at": None, "paused_ms": paused_ms}
        case ev.WordAllowed():
            return _allowed(game, event)
        case ev.Rescored():
            assert game.finish is not None
            return _scored(
                game, replace(game.finish, results=event.results, cancelled=event.cancelled)
            )
        case (
            ev.TurnLost()
            | ev.HostChanged()
            | ev.Expected()
            | ev.Locked()
            | ev.HandicapSet()
            | ev.TotalsCorrected()
            | ev.Closed()
            | ev.SeriesSet()
        ):
            return {}
        case ev.Opened():
            raise ValueError("a game opens once")
        case _:
            assert_never(event)


def _seat(game: Game, player: str, **changes: Any) -> dict[str, Any]:
    return {"seats": {**game.seats, player: replace(game.seats[player], **changes)}}


def _drop_from_script(game: Game, find: ev.WordFound) -> dict[str, Any]:
    rest = tuple(line for line in game.scripts[find.player] if line[1] != find.word)
    return {"scripts": {**game.scripts, find.player: rest}}


def _scripts_played(game: Game, event: ev.ScriptsPlayed) -> dict[str, Any]:
    lines = game.scripted_until(event.until_ms)
    taken, answers = game.found(), game.puzzle.answers
    finds = {bot: dict(game.seats[bot].finds) for bot in game.scripts}
    for elapsed, bot, word in sorted(lines) if event.as_team else lines:
        if not (event.as_team and word in taken):
            taken.add(word)
            finds[bot][word] = ev.WordFound(bot, word, answers[word].points, elapsed, at=event.at)
    played = {
        bot: replace(game.seats[bot], finds=own, score=sum(find.points for find in own.values()))
        for bot, own in finds.items()
    }
    return {"seats": game.seats | played, "scripts": dict.fromkeys(game.scripts, ())}


def _allowed(game: Game, event: ev.WordAllowed) -> dict[str, Any]:
    word, seats = event.word, dict(game.seats)
    for player, elapsed in event.finders:
        find = ev.WordFound(player, word, event.answer.points, elapsed, at=event.at)
        seats[player] = replace(seats[player], finds={**seats[player].finds, word: find})
    puzzle = replace(game.puzzle, answers={**game.puzzle.answers, word: event.answer})
    return {"seats": seats, "puzzle": puzzle, "allowed": (*game.allowed, word)}


def _status(status: Status, event: ev.Event) -> dict[str, Any]:
    return {"status": status, "status_since": event.at}


def _removed(game: Game, event: ev.Removed) -> dict[str, Any]:
    player, removed = event.player, (*game.room.removed, event.player)
    playing = game.under_way and player in game.seats and not game.seats[player].out
    no_rival_stays = all(p == game.host or p in removed for p in game.humans)
    changes = _seat(game, player, forfeited=True, score=0) if event.forfeits else {}
    return changes | {"cut_short": game.cut_short or (playing and no_rival_stays)}


def _left(game: Game, player: str) -> dict[str, Any]:
    if player not in game.seats:
        return {}
    if game.status == "open":
        return {"seats": {p: seat for p, seat in game.seats.items() if p != player}}
    seat = game.seats[player]
    # The last one there has nobody to walk out on.
    rivals = [other for other in game.seats.values() if other is not seat and not other.walked_out]
    walked_out = seat.walked_out or (bool(rivals) and not (game.over or seat.out))
    return _seat(game, player, left=True, walked_out=walked_out)


def _scored(game: Game, finish: ev.Finished) -> dict[str, Any]:
    scores = {result.player: result.score for result in finish.results}
    seats = {p: replace(seat, score=scores[p]) for p, seat in game.seats.items()}
    return {"finish": finish, "seats": seats, "turn": None}
