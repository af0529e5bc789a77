"""What a viewer may see. Views are built up from allowed fields, never by blanking secret ones."""

from collections.abc import Hashable, Iterable
from functools import cache
from typing import cast

from msgspec.structs import asdict

from wordtrail.rules.actions.clock import ms_left
from wordtrail.rules.actions.hints import hint_view
from wordtrail.rules.actions.hosting import tries_of
from wordtrail.rules.model import shapes
from wordtrail.rules.model.events import WordFound
from wordtrail.rules.model.game import GHOST_PREFIX, Game, Seat, is_shown_as_bot
from wordtrail.rules.model.names import FORMER_PLAYER, Names, shown_name
from wordtrail.rules.model.puzzle import Puzzle
from wordtrail.rules.model.settings import Settings, SettingsView
from wordtrail.rules.model.source import (
    AssignmentTry,
    ChallengeAnswer,
    DailyClear,
    DailyTry,
    LiveRound,
    Quick,
)
from wordtrail.rules.modes.modes import flow_of
from wordtrail.rules.scoring.clearing import clear_view
from wordtrail.rules.scoring.results import ranked, winner
from wordtrail.rules.scoring.tallies import goal, tallies, tally_of_all
from wordtrail.rules.sources.days import DAILY_FINISHER, date_of, is_veiled
from wordtrail.rules.sources.sealing import LEADER, is_sealed
from wordtrail.rules.stats.par import par


def summary(game: Game, names: Names) -> shapes.GameSummary:
    source = game.source
    return {
        "id": game.id,
        "mode": game.settings.mode,
        "status": game.status,
        "seq": game.seq,
        "created_at": game.created_at,
        "finished_at": game.finish.at if game.finish else None,
        "source": source.name,
        "group_id": game.room.group,
        "assignment_id": source.assignment if isinstance(source, AssignmentTry) else None,
        "live_round": source.round if isinstance(source, LiveRound) else None,
        "quick_match": isinstance(source, Quick),
        "daily": date_of(source.day) if isinstance(source, DailyTry | DailyClear) else None,
        "settings": settings_view(game.settings, game.puzzle),
        "practice": game.practice,
        "host": game.host,
        "host_name": _name(game, names, game.host) if game.host else None,
        "players": [player_row(game, seat, names) for seat in game.seats.values()],
        "awaited_count": len(game.awaited),
        "results": _results(game),
        "winner": winner(game),
    }


def with_names(shown: shapes.GameSummary, names: Names, *, family: bool) -> shapes.GameSummary:
    """Fill in a summary that was made without names. `family` is the server's own setting."""
    family = shown["settings"]["family"] = shown["settings"]["family"] or family
    for row in shown["players"]:
        row["name"] = shown_name(row["id"], names[row["id"]], family=family)
        row["deleted"] = names[row["id"]] == FORMER_PLAYER
    if host := shown["host"]:
        shown["host_name"] = shown_name(host, names[host], family=family)
    return shown


def view(game: Game, viewer: str | None, names: Names, now: int) -> shapes.GameView:
    veiled, sealed = is_veiled(game, viewer, now), is_sealed(game, viewer)
    day = game.source.veiled_day
    finished = game.status == "finished" and not veiled
    dealt = finished or (game.status == "active" and not veiled)
    answered = finished and not sealed
    return {
        **summary(game, names),
        "room": _room(game, viewer, names),
        "turn": game.turn,
        "board": game.puzzle.rows if dealt and game.paused_at is None else None,
        "ms_left": ms_left(game, now),
        **own_part(game, viewer, now),
        "seed": game.puzzle.seed if answered else None,
        "solution": _solution(game) if answered else None,
        "next_game_id": game.next_game if sees_code(game, viewer) else None,
        "challenge_id": _challenge(game) if game.belongs(viewer) else None,
        "veiled": veiled,
        "alphabet": game.settings.alphabet.letters,
        "sealed": sealed,
        "spoils_daily": None if day is None else date_of(day),
        "brief": False,
        "paused": game.paused_at is not None,
        "held": game.held,
        "goal": goal(game) if dealt else None,
        "par": par(game) if dealt else None,
        "clear": clear_view(game) if finished or viewer in game.seats else None,
        "tallies": tallies(game) if finished else {},
        "tally": tally_of_all(game) if finished and _challenge(game) is None else None,
        "tries": _tries(game) if finished and game.belongs(viewer) else [],
        "allowed": list(game.allowed) if finished else [],
    }


def own_part(game: Game, viewer: str | None, now: int) -> shapes.OwnPart:
    dealt = game.status in ("active", "finished") and not is_veiled(game, viewer, now)
    answered = game.status == "finished" and not is_sealed(game, viewer)
    unfound = _unfound(game, viewer, answered=answered) if dealt else None
    return {
        "words": found_words(game, _visible_finds(game, viewer)) if dealt else [],
        "remaining": None if unfound is None else len(unfound),
        "unfound": unfound,
        "hint": hint_view(game, viewer),
    }


def view_key(game: Game, viewer: str | None) -> Hashable:
    """Viewers with equal keys see the same game, so one view can serve them all."""
    return standing_of(game, viewer), viewer if has_secrets(game, viewer) else None


def has_secrets(game: Game, viewer: str | None) -> bool:
    return viewer in game.seats and game.status == "active" and not sees_all_words(game)


def standing_of(game: Game, viewer: str | None) -> Hashable:
    """Viewers of equal standing see the same game, apart from their own part of it."""
    apart = viewer in (DAILY_FINISHER, LEADER) or viewer in game.room.removed
    standing = game.belongs(viewer), viewer in game.seats, viewer in game.room.members
    return standing, viewer if apart else None


def sees_all_words(game: Game) -> bool:
    return game.status == "finished" or flow_of(game).words_are_public(game)


def player_row(game: Game, seat: Seat, names: Names) -> shapes.PlayerRow:
    return {
        "id": seat.player,
        "name": _name(game, names, seat.player),
        "number": game.room.numbers[seat.player],
        "score": seat.score,
        "word_count": len(seat.finds),
        "out": seat.out,
        "left": seat.left,
        "walked_out": seat.walked_out,
        "absent": seat.absent and game.status == "finished",
        "removed": seat.forfeited,
        "bot": is_shown_as_bot(seat.player),
        "ghost": seat.player.startswith(GHOST_PREFIX),
        "deleted": names[seat.player] == FORMER_PLAYER,
        "race_ms": game.race_ms(seat.player),
        "turns_taken": seat.turns,
        "dry_turns": seat.dry_turns,
    }


def found_words(game: Game, finds: Iterable[WordFound]) -> list[shapes.FoundWord]:
    shared = game.finish.cancelled if game.finish else frozenset()
    shown: list[shapes.FoundWord] = []
    # In a crowd, most words are found many times.
    path_of = cache(game.puzzle.path_of)
    for find in finds:
        answer = game.puzzle.answers[find.word]
        cancelled = find.word in shared and not game.keeps_words(find.player)
        # Only a game from before its server had the family setting can hold a rude find.
        if not (answer.rude and game.settings.family):
            shown.append(
                {
                    "word": find.word,
                    "player": find.player,
                    "points": 0 if cancelled or game.seats[find.player].forfeited else find.points,
                    "path": path_of(find.word),
                    "elapsed_ms": find.elapsed_ms,
                    "cancelled": cancelled,
                    "planted": answer.planted,
                    **listed(game.puzzle, find.word),
                }
            )
    return shown


def sheet(settings: Settings, puzzle: Puzzle) -> shapes.Sheet:
    words = sorted(puzzle.planted or puzzle.common_words(settings.min_length))
    return {
        "settings": settings_view(settings, puzzle),
        "alphabet": settings.alphabet.letters,
        "seed": puzzle.seed,
        "board": puzzle.rows,
        "words": [_solution_word(puzzle, word) for word in words],
    }


def _name(game: Game, names: Names, player: str) -> str:
    return shown_name(player, names[player], family=game.settings.family)


def _person(game: Game, names: Names, player: str) -> shapes.Person:
    return {
        "id": player,
        "name": _name(game, names, player),
        "number": None if game.room.only_hosts(player) else game.room.numbers.get(player),
        "bot": is_shown_as_bot(player),
        "deleted": names[player] == FORMER_PLAYER,
    }


def _room(game: Game, viewer: str | None, names: Names) -> shapes.RoomView:
    room = game.room
    return {
        "id": room.id,
        "code": room.code if sees_code(game, viewer) else None,
        "round": room.round,
        "totals": dict.fromkeys(game.seats, 0) | room.totals,
        "people": [_person(game, names, player) for player in game.people],
        "awaited": game.awaited,
        "locked": room.locked,
        "removed": viewer in room.removed,
        "handicaps": {
            player: {"min_length": handicap.min_length, "keeps_words": handicap.keeps_words}
            for player, handicap in room.handicaps.items()
        },
        "owner": room.owner,
        "member": viewer in room.members,
        "closed": room.closed,
        "series": _series(game, names),
    }


def _series(game: Game, names: Names) -> shapes.SeriesView | None:
    series = game.room.series
    if series is None:
        return None
    totals = {p: total for p, total in series.totals.items() if p not in game.room.removed}
    return {
        "rounds": series.rounds,
        "played": series.played,
        "finished": series.finished,
        "standings": [
            {**_person(game, names, player), "rank": rank, "total": totals[player]}
            for player, rank in ranked(totals).items()
        ],
    }


def _challenge(game: Game) -> str | None:
    return game.source.challenge if isinstance(game.source, ChallengeAnswer) else None


def _tries(game: Game) -> list[shapes.Try]:
    tried = sorted(tries_of(game).items(), key=lambda entry: (-len(entry[1]), entry[0]))
    return [{"word": word, "players": [miss.player for miss in misses]} for word, misses in tried]


def sees_code(game: Game, viewer: str | None) -> bool:
    return game.settings.listed or game.belongs(viewer)


def _visible_finds(game: Game, viewer: str | None) -> Iterable[WordFound]:
    if sees_all_words(game) and (viewer in game.seats or not is_sealed(game, viewer)):
        # A removed player's words stay only where they were shown as they were found.
        public = flow_of(game).words_are_public(game)
        seats = [seat for seat in game.seats.values() if public or not seat.forfeited]
        finds = (find for seat in seats for find in seat.finds.values())
        return sorted(finds, key=lambda find: find.elapsed_ms)
    return game.seats[viewer].finds.values() if viewer in game.seats else ()


def _unfound(game: Game, viewer: str | None, *, answered: bool) -> list[shapes.UnfoundWord] | None:
    planted = game.puzzle.planted
    if not planted:
        return None
    found = {find.word for find in _visible_finds(game, viewer)}
    left = [_unfound_word(game, word, answered=answered) for word in planted if word not in found]
    # Sorted only by what is shown, so that the order gives nothing away.
    return sorted(left, key=lambda it: (it["length"], it["word"] or "", it.get("clue", "")))


def _unfound_word(game: Game, word: str, *, answered: bool) -> shapes.UnfoundWord:
    settings, about = game.settings, listed(game.puzzle, word)
    # A letter with its accents is one cell of a search, but a classic board's Qu is two letters.
    length = len(game.puzzle.answers[word].cells if settings.mode == "search" else word)
    if answered:
        return {"length": length, "word": word, **about}
    if settings.clues and "clue" in about:
        return {"length": length, "word": None, "clue": about["clue"]}
    if not (settings.show_words or settings.clues):
        return {"length": length, "word": None}
    about.pop("clue", None)
    return {"length": length, "word": word, **about}


def settings_view(settings: Settings, puzzle: Puzzle) -> SettingsView:
    chosen = {"custom_board": puzzle.origin == "typed", "custom_words": puzzle.origin == "words"}
    return cast(SettingsView, asdict(settings) | chosen)


def _results(game: Game) -> list[shapes.ResultRow] | None:
    if game.finish is None:
        return None
    return [{"player": r.player, "rank": r.rank, "score": r.score} for r in game.finish.results]


def _solution(game: Game) -> list[shapes.SolutionWord]:
    """The game never offers a rude word, so one is listed only if somebody found it."""
    found = game.found()
    shortest = game.shortest_allowed
    return [
        _solution_word(game.puzzle, word)
        for word, answer in sorted(game.puzzle.answers.items())
        if (word in found or (len(word) >= shortest and not answer.rude))
        and not (answer.rude and game.settings.family)
    ]


def _solution_word(puzzle: Puzzle, word: str) -> shapes.SolutionWord:
    answer = puzzle.answers[word]
    return {
        "word": word,
        "points": answer.points,
        "path": puzzle.path_of(word),
        "grade": answer.grade,
        "planted": answer.planted,
        "rude": answer.rude,
        **listed(puzzle, word),
    }


def listed(puzzle: Puzzle, word: str) -> shapes.Listed:
    listing = puzzle.listings.get(word)
    if listing is None:
        return {}
    return (
        {"entry": listing.entry, "clue": listing.clue} if listing.clue else {"entry": listing.entry}
    )
