"""What a viewer may see. Views are built up from allowed fields, never by blanking secret ones."""

from collections.abc import Hashable
from typing import cast

from msgspec.structs import asdict

from wordtrail.rules.actions.clock import ms_left
from wordtrail.rules.actions.hints import hint_view
from wordtrail.rules.actions.hosting import tries_of
from wordtrail.rules.model import shapes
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
from wordtrail.rules.scoring.clearing import clear_view
from wordtrail.rules.scoring.results import winner
from wordtrail.rules.scoring.tallies import goal, tallies, tally_of_all
from wordtrail.rules.sources.days import DAILY_FINISHER, date_of, is_veiled
from wordtrail.rules.sources.sealing import LEADER, is_sealed
from wordtrail.rules.stats.par import par
from wordtrail.rules.views.room_view import name_in, room_view, sees_code
from wordtrail.rules.views.word_views import (
    found_words,
    sees_all_words,
    solution,
    solution_word,
    unfound_words,
    visible_finds,
)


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
        "host_name": name_in(game, names, game.host) if game.host else None,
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
        "room": room_view(game, viewer, names),
        "turn": game.turn,
        "board": game.puzzle.rows if dealt and game.paused_at is None else None,
        "ms_left": ms_left(game, now),
        **own_part(game, viewer, now),
        "seed": game.puzzle.seed if answered else None,
        "solution": solution(game) if answered else None,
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
    unfound = unfound_words(game, viewer, answered=answered) if dealt else None
    return {
        "words": found_words(game, visible_finds(game, viewer)) if dealt else [],
        "remaining": None if unfound is None else len(unfound),
        "unfound": unfound,
        "hint": hint_view(game, viewer),
    }


def view_key(game: Game, viewer: str | None) -> Hashable:
    """Viewers with equal keys see the same game, so one view can serve them all."""
    return relation_to_game(game, viewer), viewer if has_secrets(game, viewer) else None


def has_secrets(game: Game, viewer: str | None) -> bool:
    return viewer in game.seats and game.status == "active" and not sees_all_words(game)


def relation_to_game(game: Game, viewer: str | None) -> Hashable:
    """Viewers for whom this is equal see the same game, apart from their own words and hint."""
    apart = viewer in (DAILY_FINISHER, LEADER) or viewer in game.room.removed
    relation = game.belongs(viewer), viewer in game.seats, viewer in game.room.members
    return relation, viewer if apart else None


def player_row(game: Game, seat: Seat, names: Names) -> shapes.PlayerRow:
    return {
        "id": seat.player,
        "name": name_in(game, names, seat.player),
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


def sheet(settings: Settings, puzzle: Puzzle) -> shapes.Sheet:
    words = sorted(puzzle.planted or puzzle.common_words(settings.min_length))
    return {
        "settings": settings_view(settings, puzzle),
        "alphabet": settings.alphabet.letters,
        "seed": puzzle.seed,
        "board": puzzle.rows,
        "words": [solution_word(puzzle, word) for word in words],
    }


def _challenge(game: Game) -> str | None:
    return game.source.challenge if isinstance(game.source, ChallengeAnswer) else None


def _tries(game: Game) -> list[shapes.Try]:
    tried = sorted(tries_of(game).items(), key=lambda entry: (-len(entry[1]), entry[0]))
    return [{"word": word, "players": [miss.player for miss in misses]} for word, misses in tried]


def settings_view(settings: Settings, puzzle: Puzzle) -> SettingsView:
    chosen = {"custom_board": puzzle.origin == "typed", "custom_words": puzzle.origin == "words"}
    return cast(SettingsView, asdict(settings) | chosen)


def _results(game: Game) -> list[shapes.ResultRow] | None:
    if game.finish is None:
        return None
    return [{"player": r.player, "rank": r.rank, "score": r.score} for r in game.finish.results]
