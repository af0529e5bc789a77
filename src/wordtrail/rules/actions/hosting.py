"""What only a room's host may do."""

from wordtrail.rules.actions import seating
from wordtrail.rules.actions.clock import deadline
from wordtrail.rules.model import events as ev
from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.puzzle import Answer, Puzzle, number_cells
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.rules.model.room import Handicap
from wordtrail.rules.model.settings import GameRequest, Settings
from wordtrail.rules.modes.modes import flow_of
from wordtrail.rules.scoring.results import final_scores
from wordtrail.rules.scoring.scoring import Scoring
from wordtrail.words.grid.paths import trace


def check_host(game: Game, player: str) -> None:
    if player not in (game.host, game.room.owner):
        raise Refusal("not_host", "Only the host can do this.")


def end(draft: Draft) -> None:
    seating.check_active(draft.game)
    if draft.game.settings.seconds:
        raise Refusal("has_clock", "This game has a clock, and ends when that runs out.")
    flow_of(draft.game).finish(draft, "host")


def remove(draft: Draft, target: str) -> None:
    """A person stays out of the room for good, and forfeits a round that is under way."""
    game = draft.game
    if target == game.host:
        raise Refusal("invalid_request", "The host cannot be removed, but may leave.")
    if target == game.room.owner:
        raise Refusal("invalid_request", "The room's owner cannot be removed.", "owner_stays")
    if not game.belongs(target) or target in game.room.removed:
        return
    if not is_bot(target):
        draft.add(ev.Removed(target, game.under_way and target in game.seats, at=draft.now))
    elif game.under_way:
        raise Refusal("not_open", "A bot can be removed between rounds.", "between_rounds")
    elif not game.stays(target):
        return
    # The host may not have finished with the list of players, so a removal starts no game.
    seating.unseat(draft, target, may_start=False)


def lock(draft: Draft, locked: bool) -> None:
    if locked != draft.game.room.locked:
        draft.add(ev.Locked(locked, at=draft.now))


def request_to_change(game: Game, player: str, asked: GameRequest) -> GameRequest:
    """A request for new settings, with what it keeps of the game's present ones."""
    # Check this before dealing, since a refused deal could name one of the planted words.
    check_host(game, player)
    if game.sealed:
        seating.check_open(game)
    kept: dict[str, object] = {"listed": game.settings.listed, "family": game.settings.family}
    if asked.custom_board and game.puzzle.origin == "typed" and asked.mode == "classic":
        kept["board"] = [list(row) for row in game.puzzle.rows]
    if asked.custom_words and game.puzzle.origin == "words" and asked.mode == "search":
        kept["words"] = game.puzzle.own_words
    asked = asked.model_copy(update={k: v for k, v in kept.items() if getattr(asked, k) is None})
    return asked.within_group() if game.room.group else asked


def change_settings(draft: Draft, settings: Settings, puzzle: Puzzle) -> None:
    game = draft.game
    seating.check_open(game)
    if settings.max_players < (people := len(game.seats) + len(game.awaited)):
        raise invalid(
            "max_players",
            f"the room has {people} players already.",
            "too_few_seats",
            players=people,
        )
    draft.add(
        ev.Redealt(settings, puzzle, game.settings.listed, keeps_handicaps=True, at=draft.now)
    )


def set_handicap(draft: Draft, target: str, handicap: Handicap | None) -> None:
    game = draft.game
    seating.check_open(game)
    if game.settings.mode != "classic":
        raise Refusal("invalid_request", "Handicaps are for classic games only.")
    if is_bot(target) or not (target in game.seats or target in game.room.invited):
        raise Refusal("not_found", "No such person is playing in this room.", "not_in_room")
    draft.add(ev.HandicapSet(target, handicap, at=draft.now))


def set_series(draft: Draft, rounds: int | None) -> None:
    game, series = draft.game, draft.game.room.series
    seating.check_open(game)
    if series and rounds is not None and rounds <= series.played:
        raise invalid(
            "rounds",
            f"this is round {series.played + 1} of the series already.",
            "too_few_rounds",
            round=series.played + 1,
        )
    if rounds != (series and series.rounds):
        draft.add(ev.SeriesSet(rounds, at=draft.now))


def pause(draft: Draft) -> None:
    game = draft.game
    seating.check_active(game)
    if not game.source.may_pause:
        raise Refusal(
            "invalid_request",
            "Others play this board against the same clock, so it cannot be paused.",
            "shared_clock",
        )
    if game.paused_at is None:
        if draft.now > (deadline(game) or draft.now):
            raise Refusal("not_active", "Time is up.", "time_up")
        draft.add(ev.Paused(at=draft.now))


def resume(draft: Draft) -> None:
    seating.check_active(draft.game)
    if draft.game.paused_at is not None:
        draft.add(ev.Resumed(at=draft.now))


def tries_of(game: Game) -> dict[str, list[ev.WordMissed]]:
    """What was played on a classic board but is in no dictionary, with who tried it."""
    tried: dict[str, list[ev.WordMissed]] = {}
    if game.settings.mode != "classic" or not game.source.may_allow_words:
        return tried
    for seat in game.seats.values():
        for miss in () if seat.forfeited else seat.misses:
            if miss.word not in game.puzzle.answers:
                tried.setdefault(miss.word, []).append(miss)
    return tried


def allow_word(draft: Draft, word: str) -> None:
    """Score a finished round again as if `word` had been in the dictionary."""
    game = draft.game
    if game.status != "finished":
        raise Refusal("not_finished", "A word can be allowed once the round has finished.")
    word = game.settings.alphabet.normalize(word)
    if word in game.allowed:
        return
    tries = sorted(tries_of(game).get(word, ()), key=lambda miss: miss.elapsed_ms)
    # Only a classic game has tries. An exact grid may have letters that no `Board` takes.
    straight = game.settings.paths == "straight"
    path = trace(game.puzzle.board, word, straight=straight) if tries else None
    if path is None:
        raise Refusal("not_found", "Nobody had this word refused in this round.")
    if flow_of(game).words_are_public(game):
        del tries[1:]
    cells = number_cells(game.puzzle.board, path)
    answer = Answer(Scoring(game.settings).points(word), cells, "obscure")
    finders = tuple((miss.player, miss.elapsed_ms) for miss in tries)
    draft.add(ev.WordAllowed(word, answer, finders, at=draft.now))
    draft.add(ev.Rescored(*final_scores(draft.game), at=draft.now))
