"""Search: players take turns to find words that lie in straight lines on one large grid."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from wordtrail.rules import bots, results
from wordtrail.rules.draft import Draft
from wordtrail.rules.events import Ending, Passed, TurnBegan, TurnLost, WordFound, WordMissed
from wordtrail.rules.game import Game, is_bot
from wordtrail.rules.puzzle import Puzzle, answers_for, choose_seed
from wordtrail.rules.refusals import Refusal
from wordtrail.rules.settings import MAX_OWN_WORDS, Settings, Wish
from wordtrail.rules.shapes import Verdict
from wordtrail.rules.verdicts import judge
from wordtrail.words.errors import SpellingError
from wordtrail.words.lexicon import Lexicon
from wordtrail.words.planting import plant
from wordtrail.words.spelling import normalize

SIZES = range(8, 21)
MIN_LENGTHS = range(2, 7)
DEFAULT_SIZE = 15
TURN_SECONDS = 60
DRY_TURNS = 3
QUICK_MATCH_TURNS: int | None = 10
# Bots hurry once nobody else is playing.
HURRIED_MS = 300
# A lone player is never put out for running out of time, so their silence must end the game.
SILENT_MS = 60 * 60 * 1000


def settings_for(wish: Wish) -> Settings:
    wish.forbid("board")
    size = DEFAULT_SIZE if wish.size is None else wish.size
    min_length = MIN_LENGTHS[0] if wish.min_length is None else wish.min_length
    if size not in SIZES:
        raise Refusal("invalid_request", "size: a search grid is 8 to 20 letters wide.")
    if min_length not in MIN_LENGTHS:
        raise Refusal("invalid_request", "min_length: the shortest word has 2 to 6 letters.")
    if wish.paths == "bent":
        raise Refusal("invalid_request", "paths: words in a search game are always straight.")
    if wish.scoring not in (None, "all"):
        raise Refusal("invalid_request", "scoring: in a search game every word scores.")
    usual_seconds = TURN_SECONDS if wish.max_players > 1 else 0
    return Settings(
        mode="search",
        max_players=wish.max_players,
        listed=wish.is_listed,
        size=size,
        min_length=min_length,
        seconds=usual_seconds if wish.seconds is None else wish.seconds,
        paths="straight",
        scoring="all",
        show_words=bool(wish.show_words),
        turns=wish.turns or None,
    )


def deal(settings: Settings, wish: Wish, luck: str, lexicon: Lexicon) -> Puzzle:
    seed, origin = choose_seed(wish, luck)
    own = None if wish.words is None else _own_words(wish.words, settings.min_length)
    board, planted = plant(seed, size=settings.size, min_length=settings.min_length, words=own)
    paths = lexicon.find_paths(board, settings.min_length, straight=True) | planted
    answers = answers_for(board, paths, len, lexicon)
    for word in planted:
        answers[word] = replace(answers[word], points=2 * len(word), planted=True, rude=False)
    return Puzzle(board.rows, seed, "words" if own else origin, answers)


def _own_words(entries: Sequence[str], min_length: int) -> list[str]:
    words: dict[str, None] = {}
    for entry in filter(str.strip, entries):
        try:
            # As on paper, "ice cream" and "o'clock" are planted with no gap.
            word = normalize(re.sub(r"[\s'\u2019\u2010\u2011-]", "", entry))
        except SpellingError as error:
            raise Refusal("invalid_request", f"words: {entry!r} is not a word. {error}") from None
        if len(word) < min_length:
            detail = f"words: {word.upper()} is shorter than {min_length} letters."
            raise Refusal("invalid_request", detail)
        words[word] = None
    if not 1 <= len(words) <= MAX_OWN_WORDS:
        detail = f"words: a list has 1 to {MAX_OWN_WORDS} words, and this one has {len(words)}."
        raise Refusal("invalid_request", detail)
    return list(words)


def carry_on(draft: Draft) -> None:
    game = draft.game
    if game.turn is None or game.seats[game.turn].out:
        _next_turn(draft)


def play_word(draft: Draft, player: str, word: str, request: str | None) -> Verdict:
    game, now = draft.game, draft.now
    check_pass(game, player)
    ends = deadline(game)
    if ends is not None and now > ends:
        raise Refusal("not_your_turn", "Your turn has run out.")
    verdict = judge(game, word, found=_is_found(game, word))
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
    best_human = max(game.seats[player].score for player in game.humans)
    if not game.humans_playing() and game.seats[bot].score > best_human:
        draft.add(Passed(bot, at=draft.now))
        return _next_turn(draft)
    unfound = {w: answer for w, answer in game.puzzle.answers.items() if not _is_found(game, w)}
    word = bots.choose(game, bot, unfound)
    # Nobody is shown what a miss was, so a bot's needs no spelling.
    return _take_turn(draft, bot, word or "", "accepted" if word else "not_on_board", None)


def finish(draft: Draft, ending: Ending) -> None:
    results.finish(draft, ending)


def words_are_public(game: Game) -> bool:
    return True


def _is_found(game: Game, word: str) -> bool:
    return any(word in seat.finds for seat in game.seats.values())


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
    if all(_is_found(draft.game, planted) for planted in game.puzzle.planted):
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
