"""Play in which everyone searches at once, against one clock: classic, and the search race."""

from collections.abc import Iterable, Iterator

from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import (
    Ending,
    Passed,
    Scripted,
    ScriptsPlayed,
    WordFound,
    WordMissed,
)
from wordtrail.rules.model.game import KEPT_MISSES, Game, is_bot
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.model.shapes import Verdict
from wordtrail.rules.modes import bots
from wordtrail.rules.scoring import results
from wordtrail.rules.scoring.clearing import is_cleared
from wordtrail.rules.scoring.scoring import Scoring
from wordtrail.rules.scoring.verdicts import judge
from wordtrail.words.dictionary.decency import is_unfit_name

# How long a bot keeps looking when there is no clock.
UNTIMED_BOT_SECONDS = 180
# A crowd of bots gets its scripts over several ticks, so that other games' words go in between.
SCRIPTS_AT_ONCE = 25


def advance(draft: Draft) -> None:
    _script_bots(draft, SCRIPTS_AT_ONCE)
    if not draft.game.humans_playing():
        finish(draft, "all_out")


def _script_bots(draft: Draft, most: int | None) -> None:
    game = draft.game
    seconds = game.settings.seconds or UNTIMED_BOT_SECONDS
    for bot, script in bots.scripts(game, _unscripted(game)[:most], seconds * 1000).items():
        draft.add(Scripted(bot, script, at=draft.now))


def _unscripted(game: Game) -> list[str]:
    return [bot for bot in game.seats if bot not in game.scripts and is_bot(bot)]


def play_word(draft: Draft, player: str, word: str, request: str | None) -> Verdict:
    game, now = draft.game, draft.now
    ends = deadline(game)
    if ends is not None and now > ends:
        raise Refusal("not_active", "Time is up.", "time_up")
    seat = game.seats[player]
    found = game.is_found(word) if words_are_public(game) else word in seat.finds
    verdict = judge(game, player, word, found=found)
    if verdict == "accepted":
        answer = game.puzzle.answers[word]
        draft.add(
            WordFound(player, word, answer.points, game.elapsed(now), at=now, request=request)
        )
        if is_cleared(draft.game):
            finish(draft, "all_found")
        elif draft.game.has_completed_race(player):
            draft.add(Passed(player, at=now))
            if not draft.game.humans_playing():
                finish(draft, "all_found")
    elif verdict == "not_a_word" and _worth_keeping(game, player, word):
        draft.add(WordMissed(player, word, verdict, game.elapsed(now), at=now, request=request))
    return verdict


def carry_words(draft: Draft, player: str, words: Iterable[str]) -> None:
    """Begin a clear with the words of the timed try, which may be all that it needs."""
    for word in words:
        draft.add(WordFound(player, word, draft.game.puzzle.answers[word].points, 0, at=draft.now))
    if is_cleared(draft.game):
        finish(draft, "all_found")


def _worth_keeping(game: Game, player: str, word: str) -> bool:
    """Tries are shown after the round, in case one is a word after all. A rude one never is."""
    if game.settings.exact:
        return False
    tried = [miss.word for miss in game.seats[player].misses]
    if len(tried) >= KEPT_MISSES or word in tried:
        return False
    return not (word in game.puzzle.answers or word in game.puzzle.banned or is_unfit_name(word))


def check_pass(game: Game, player: str) -> None:
    """A player may be done at any time."""


def deadline(game: Game) -> int | None:
    seconds = game.settings.seconds
    return game.moment(seconds * 1000) if seconds else None


def time_up(draft: Draft) -> None:
    finish(draft, "time")


def bots_due_at(game: Game) -> int | None:
    if game.scripts and _unscripted(game):
        return game.touched_at
    upcoming = [line[0] for bot in game.scripts if (line := next(_to_play(game, bot), None))]
    return game.moment(min(upcoming)) if upcoming else None


def _to_play(game: Game, bot: str) -> Iterator[tuple[int, str]]:
    """The rest of a bot's script, without the words that its team has found."""
    return (line for line in game.scripts[bot] if not _is_taken(game, line[1]))


def _is_taken(game: Game, word: str) -> bool:
    return words_are_public(game) and game.is_found(word)


def play_bots(draft: Draft) -> None:
    _script_bots(draft, SCRIPTS_AT_ONCE)
    game = draft.game
    for elapsed, bot, word in sorted(game.scripted_until(game.elapsed(draft.now))):
        if not _is_taken(draft.game, word):
            draft.add(WordFound(bot, word, game.puzzle.answers[word].points, elapsed, at=draft.now))


def finish(draft: Draft, ending: Ending) -> None:
    _script_bots(draft, None)
    # Bots play all their remaining words at once, so passing early does not beat them.
    # Only a completed race stops them where they are.
    game = draft.game
    until_ms = game.elapsed(draft.now) if ending == "all_found" else None
    if any(game.scripts.values()):
        draft.add(ScriptsPlayed(until_ms, words_are_public(game), at=draft.now))
    results.finish(draft, ending)


def words_are_public(game: Game) -> bool:
    return Scoring(game.settings).sharing.as_team
