"""What a viewer may see. Views are built up from allowed fields, never by blanking secret ones."""

from collections.abc import Iterable, Mapping

from wordtrail.rules import shapes
from wordtrail.rules.clock import ms_left
from wordtrail.rules.days import INITIATE, date_of, is_veiled
from wordtrail.rules.events import WordFound
from wordtrail.rules.game import GHOST_PREFIX, Game, Seat, is_bot
from wordtrail.rules.hints import hint_view
from wordtrail.rules.modes import mode_of
from wordtrail.rules.puzzle import Puzzle
from wordtrail.rules.results import totals
from wordtrail.rules.settings import Settings

Names = Mapping[str, str]


def summary(game: Game, names: Names) -> shapes.GameSummary:
    return {
        "id": game.id,
        "mode": game.settings.mode,
        "status": game.status,
        "seq": game.seq,
        "created_at": game.created_at,
        "finished_at": game.finish.at if game.finish else None,
        "quick": game.quick,
        "daily": date_of(game.veil) if game.daily and game.veil else None,
        "settings": settings_view(game.settings, game.puzzle),
        "practice": game.practice,
        "host": game.host,
        "host_name": names[game.host] if game.host else None,
        "players": [player_row(seat, names) for seat in game.seats.values()],
        "results": _results(game),
    }


def view(game: Game, viewer: str | None, names: Names, now: int) -> shapes.GameView:
    veiled = is_veiled(game, viewer, now)
    finished = game.status == "finished" and not veiled
    dealt = finished or (game.status == "active" and not veiled)
    unfound = _unfound(game, viewer) if dealt else None
    return {
        **summary(game, names),
        "room": {
            "code": game.room.code if _sees_code(game, viewer) else None,
            "round": game.room.round,
            "totals": totals(game),
            "people": [{"id": p, "name": names[p], "bot": is_bot(p)} for p in game.people],
        },
        "turn": game.turn,
        "board": game.puzzle.rows if dealt else None,
        "ms_left": ms_left(game, now),
        "words": found_words(game, _visible_finds(game, viewer)) if dealt else [],
        "remaining": None if unfound is None else len(unfound),
        "unfound": unfound,
        "seed": game.puzzle.seed if finished else None,
        "solution": _solution(game) if finished else None,
        "next_game": game.next_game if _sees_code(game, viewer) else None,
        "challenge": game.challenge if game.belongs(viewer) else None,
        "hint": hint_view(game, viewer),
        "veiled": veiled,
    }


def standpoint(game: Game, viewer: str | None) -> tuple[bool, str | None]:
    """Viewers with equal standpoints see the same game, so one view can serve them all."""
    has_secrets = viewer in game.seats and game.status == "active" and not sees_all_words(game)
    return game.belongs(viewer), viewer if has_secrets or viewer == INITIATE else None


def sees_all_words(game: Game) -> bool:
    return game.status == "finished" or mode_of(game).words_are_public(game)


def player_row(seat: Seat, names: Names) -> shapes.PlayerRow:
    return {
        "id": seat.player,
        "name": names[seat.player],
        "score": seat.score,
        "word_count": len(seat.finds),
        "out": seat.out,
        "left": seat.left,
        "bot": is_bot(seat.player),
        "ghost": seat.player.startswith(GHOST_PREFIX),
        "turns_taken": seat.turns,
        "dry_turns": seat.dry_turns,
    }


def found_words(game: Game, finds: Iterable[WordFound]) -> list[shapes.FoundWord]:
    cancelled = game.finish.cancelled if game.finish else frozenset()
    return [
        {
            "word": find.word,
            "player": find.player,
            "points": 0 if find.word in cancelled else find.points,
            "path": game.puzzle.path_of(find.word),
            "elapsed_ms": find.elapsed_ms,
            "cancelled": find.word in cancelled,
            "planted": game.puzzle.answers[find.word].planted,
        }
        for find in finds
    ]


def _sees_code(game: Game, viewer: str | None) -> bool:
    return game.settings.listed or game.belongs(viewer)


def _visible_finds(game: Game, viewer: str | None) -> Iterable[WordFound]:
    if sees_all_words(game):
        finds = (find for seat in game.seats.values() for find in seat.finds.values())
        return sorted(finds, key=lambda find: find.elapsed_ms)
    return game.seats[viewer].finds.values() if viewer in game.seats else ()


def _unfound(game: Game, viewer: str | None) -> list[shapes.UnfoundWord] | None:
    planted = game.puzzle.planted
    if not planted:
        return None
    found = {find.word for find in _visible_finds(game, viewer)}
    shown = game.settings.show_words or game.status == "finished"
    left = sorted((len(word), word) for word in planted if word not in found)
    return [{"length": length, "word": word if shown else None} for length, word in left]


def settings_view(settings: Settings, puzzle: Puzzle) -> shapes.SettingsView:
    return {
        "max_players": settings.max_players,
        "listed": settings.listed,
        "size": settings.size,
        "min_length": settings.min_length,
        "seconds": settings.seconds,
        "paths": settings.paths,
        "scoring": settings.scoring,
        "custom_board": puzzle.origin == "typed",
        "custom_words": puzzle.origin == "words",
        "show_words": settings.show_words,
        "turns": settings.turns,
    }


def _results(game: Game) -> list[shapes.ResultRow] | None:
    if game.finish is None:
        return None
    return [{"player": r.player, "rank": r.rank, "score": r.score} for r in game.finish.results]


def _solution(game: Game) -> list[shapes.SolutionWord]:
    """The game never offers a rude word, so one is listed only if somebody found it."""
    found = {word for seat in game.seats.values() for word in seat.finds}
    return [
        {
            "word": word,
            "points": answer.points,
            "path": game.puzzle.path_of(word),
            "grade": answer.grade,
            "planted": answer.planted,
        }
        for word, answer in sorted(game.puzzle.answers.items())
        if word in found or (len(word) >= game.settings.min_length and not answer.rude)
    ]
