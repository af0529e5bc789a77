"""Play in turns, each with its own clock: the search game."""

from typing import Literal

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.durations import HOUR
from wordtrail.rules.model.events import Ending, Passed, TurnBegan, TurnLost, WordFound, WordMissed
from wordtrail.rules.model.game import Game, is_bot
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.shapes import Verdict
from wordtrail.rules.modes import bots
from wordtrail.rules.scoring import results
from wordtrail.rules.scoring.verdicts import judge

DRY_TURNS = 3
# Bots hurry once nobody else is playing.
HURRIED_MS = 300
# A lone player never goes out on time, so the game ends after this long without a try.
SILENT_MS = HOUR


def advance(draft: Draft) -> None:
    game = draft.game
    if game.turn is None or game.seats[game.turn].out:
        _next_turn(draft)


def play_word(draft: Draft, player: str, word: str, request: str | None) -> Verdict:
    game, now = draft.game, draft.now
    check_pass(game, player)
    ends = deadline(game)
    if ends is not None and now > ends:
        raise Refusal("not_your_turn", "Your turn has run out.", "time_up")
    verdict = judge(game, player, word, found=game.is_found(word))
    if verdict != "too_short" and verdict != "already_found":
        _take_turn(draft, player, word, verdict, request)
    return verdict


def check_pass(game: Game, player: str) -> None:
    if player != game.turn:
        raise Refusal("not_your_turn", "It is not your turn.")


def deadline(game: Game) -> int | None:
    seconds = game.settings.seconds
    return game.moment(game.turn_began_ms + seconds * 1000) if seconds else None


def time_up(draft: Draft) -> None:
    game = draft.game
    assert game.turn is not None
    draft.add(TurnLost(game.turn, at=draft.now))
    seat = game.seats[game.turn]
    tries: list[WordFound | WordMissed] = [*seat.finds.values(), *seat.misses]
    last_tried = max((tried.elapsed_ms for tried in tries), default=0)
    if len(game.seats) == 1 and game.elapsed(draft.now) - last_tried >= SILENT_MS:
        finish(draft, "abandoned")
    else:
        _end_turn(draft, game.turn)


def bots_due_at(game: Game) -> int | None:
    if game.turn is None or not is_bot(game.turn):
        return None
    thinking = bots.thinking_ms(game, game.turn) if game.humans_playing() else HURRIED_MS
    return game.moment(game.turn_began_ms + thinking)


def play_bots(draft: Draft) -> None:
    game, bot = draft.game, draft.game.turn
    assert bot is not None
    best_human = max((game.seats[player].score for player in game.humans), default=0)
    if not game.humans_playing() and game.seats[bot].score > best_human:
        draft.add(Passed(bot, at=draft.now))
        return _next_turn(draft)
    unfound = {w: answer for w, answer in game.puzzle.answers.items() if not game.is_found(w)}
    word = bots.choose(game, bot, unfound)
    # A missed word is never shown, so a bot's miss can be empty.
    return _take_turn(draft, bot, word or "", "accepted" if word else "not_on_board", None)


def finish(draft: Draft, ending: Ending) -> None:
    results.finish(draft, ending)


def words_are_public(game: Game) -> bool:
    return True


def _take_turn(
    draft: Draft,
    player: str,
    word: str,
    verdict: Literal["accepted", "not_on_board", "not_a_word"],
    request: str | None,
) -> None:
    game, now = draft.game, draft.now
    if verdict == "accepted":
        points = game.puzzle.answers[word].points
        draft.add(WordFound(player, word, points, game.elapsed(now), at=now, request=request))
    else:
        draft.add(WordMissed(player, word, verdict, game.elapsed(now), at=now, request=request))
    if all(draft.game.is_found(planted) for planted in game.puzzle.planted):
        finish(draft, "all_found")
    else:
        _end_turn(draft, player)


def _end_turn(draft: Draft, player: str) -> None:
    game = draft.game
    seat = game.seats[player]
    gone_dry = len(game.seats) > 1 and seat.dry_turns >= DRY_TURNS
    if gone_dry or seat.turns == game.settings.turns:
        draft.add(Passed(player, at=draft.now))
    _next_turn(draft)


def _next_turn(draft: Draft) -> None:
    game = draft.game
    following = next((seat for seat in game.seats_after(game.turn) if not seat.out), None)
    if following is None:
        finish(draft, "all_out")
    else:
        draft.add(TurnBegan(following.player, at=draft.now))
