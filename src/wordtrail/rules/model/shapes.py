"""The JSON that clients are shown. Fields may be added, and are never removed or renamed."""

from typing import Annotated, Any, Literal, NotRequired

from typing_extensions import TypedDict

from wordtrail.rules.model.about import about
from wordtrail.rules.model.settings import ModeName, PresetName, SettingsView
from wordtrail.rules.model.source import SourceName
from wordtrail.words.dictionary.bundled import Grade
from wordtrail.words.grid.board import Path

Status = Literal["open", "starting", "active", "finished", "cancelled"]
Verdict = Literal["too_short", "already_found", "not_on_board", "not_a_word", "accepted"]


class HandicapView(TypedDict):
    min_length: Annotated[int | None, about("In place of the game's own.")]
    keeps_words: Annotated[bool, about("Their words are never cancelled.")]


class Person(TypedDict):
    id: str
    name: str
    number: Annotated[int | None, about("As in a player's row. Null if they only host.")]
    bot: bool
    deleted: bool


class SeriesRow(Person):
    rank: int
    total: int


class SeriesView(TypedDict):
    rounds: int
    played: Annotated[int, about("How many of them have finished.")]
    finished: bool
    standings: Annotated[list[SeriesRow], about("Best first. A removed player is left out.")]


class RoomView(TypedDict):
    id: str
    code: Annotated[str | None, about("Null for an outsider to a private room.")]
    round: int
    totals: Annotated[dict[str, int], about("By player id, over all finished rounds.")]
    people: Annotated[list[Person], about("Seated, awaited, or only hosting.")]
    awaited: Annotated[list[str], about("Have a seat kept: here if open, else in the next game.")]
    locked: bool
    removed: Annotated[bool, about("The host has removed the viewer.")]
    handicaps: Annotated[dict[str, HandicapView], about("By player id. Idle in a word search.")]
    owner: Annotated[str | None, about("A player's id. The game's `host` may be a stand-in.")]
    member: Annotated[bool, about("The viewer is a member of the room.")]
    closed: Annotated[bool, about("It will have no more rounds.")]
    series: SeriesView | None


class PlayerRow(TypedDict):
    id: str
    name: str
    number: Annotated[int, about("From 1. Theirs alone, and the same in all the room's rounds.")]
    score: Annotated[int, about("Before cancelling, until the game has finished.")]
    word_count: int
    out: Annotated[bool, about("Has passed, and plays no more.")]
    left: Annotated[bool, about("Has left the room.")]
    walked_out: Annotated[bool, about("Left while playing, and so is last in a quick match.")]
    absent: Annotated[bool, about("In a finished round: was carried into it, and never came.")]
    removed: Annotated[bool, about("Was removed in mid-round, and scores nothing in it.")]
    bot: bool
    ghost: Annotated[bool, about("A bot that repeats an earlier player's round.")]
    deleted: bool
    race_ms: Annotated[int | None, about("In a race: the time to find every planted word.")]
    turns_taken: int
    dry_turns: Annotated[int, about("Turns begun since their last accepted word.")]


class Listed(TypedDict):
    """A word of a host's own list may have these."""

    entry: NotRequired[Annotated[str, about("The word as it is listed, with its spaces.")]]
    clue: NotRequired[str]


class FoundWord(Listed):
    word: str
    player: str
    points: int
    path: Path
    elapsed_ms: Annotated[int, about("Play time when it was found.")]
    cancelled: Annotated[bool, about("Found by several players, so it has no points.")]
    planted: bool


class SolutionWord(Listed):
    word: str
    points: int
    path: Path
    grade: Grade
    planted: bool
    rude: Annotated[bool, about("Listed because somebody found it. Nobody else has missed it.")]


class UnfoundWord(Listed):
    length: int
    word: Annotated[str | None, about("With show_words, or at the end. A clue hides it.")]


class HintView(TypedDict):
    length: int
    path: Annotated[Path, about("The word's first tiles.")]


class Goal(TypedDict):
    """In common words."""

    found: int
    target: int
    total: int


class TileLeft(TypedDict):
    start: Annotated[int, about("How many of the words left start here.")]
    through: Annotated[int, about("How many use this tile, those included.")]


class ClearView(TypedDict):
    """What is left of a daily board's common words."""

    left: int
    total: int
    bonus: Annotated[int, about("Other words that have been found.")]
    by_length: Annotated[dict[str, int], about("The words left, by their number of letters.")]
    tiles: Annotated[list[list[TileLeft]], about("By row and column.")]


class Tally(TypedDict):
    """How much of a finished board was found."""

    counts: Annotated[Literal["common", "planted"], about("The words that `total` counts.")]
    found: int
    total: int
    others: Annotated[int, about("Finds that are not among those words.")]
    min_length: Annotated[int, about("Shorter words were not allowed, so were not missed.")]


class Try(TypedDict):
    """On the board, but in no dictionary."""

    word: str
    players: list[str]


class Sheet(TypedDict):
    settings: SettingsView
    alphabet: str
    seed: str | None
    board: tuple[tuple[str, ...], ...]
    words: Annotated[list[SolutionWord], about("The planted words, or else the common ones.")]


class ResultRow(TypedDict):
    player: str
    rank: int
    score: int


class GameSummary(TypedDict):
    """What anyone may know of a game without looking at its board."""

    id: str
    mode: ModeName
    status: Status
    seq: Annotated[int, about("Grows with every change. A viewer may see it skip.")]
    created_at: int
    finished_at: int | None
    source: Annotated[SourceName, about("Why the game exists. More may be added.")]
    group_id: Annotated[str | None, about("Only this group's members can see the game.")]
    assignment_id: str | None
    live_round: int | None
    quick_match: bool
    daily: Annotated[str | None, about("The UTC date whose daily board it is.")]
    settings: SettingsView
    practice: Annotated[bool, about("Counts for no record.")]
    host: Annotated[str | None, about("A player's id.")]
    host_name: str | None
    players: list[PlayerRow]
    awaited_count: Annotated[int, about("How many more people have a seat kept.")]
    results: list[ResultRow] | None
    winner: Annotated[
        str | None, about("The player who is alone in first place, ahead of a rival.")
    ]


class OwnPart(TypedDict):
    """What differs between the players of one round."""

    words: list[FoundWord]
    remaining: Annotated[int | None, about("How many planted words are unfound.")]
    unfound: list[UnfoundWord] | None
    hint: HintView | None


class GameView(GameSummary, OwnPart):
    """A game as one viewer may see it."""

    room: RoomView
    turn: Annotated[str | None, about("The id of the player whose turn it is.")]
    board: tuple[tuple[str, ...], ...] | None
    ms_left: Annotated[int | None, about("Of the countdown, round or turn.")]
    seed: str | None
    solution: list[SolutionWord] | None
    next_game_id: Annotated[str | None, about("The room's next game.")]
    challenge_id: Annotated[str | None, about("The challenge that this game answers.")]
    paused: bool
    held: Annotated[bool, about("It starts only on the host's Start, even when it is full.")]
    goal: Annotated[Goal | None, about("For a co-op team.")]
    par: Annotated[list[int] | None, about("Timed classic alone: the three bots' mean scores.")]
    clear: ClearView | None
    tallies: Annotated[dict[str, Tally], about("When finished: each player's, by id.")]
    tally: Annotated[Tally | None, about("When finished: of all together, unless one is a ghost.")]
    tries: Annotated[list[Try], about("After a classic round: what its host may allow.")]
    allowed: Annotated[list[str], about("The tries that the host has allowed.")]
    brief: Annotated[bool, about("A crowd's results, cut short. Only `/changes` sends these.")]
    alphabet: Annotated[str, about("The letters of the game's language.")]
    veiled: Annotated[bool, about("Hidden until the viewer finishes today's daily board.")]
    spoils_daily: Annotated[str | None, about("The UTC date whose daily words it gives away.")]
    sealed: Annotated[
        bool, about("Its answers are withheld until its assignment or Live round ends.")
    ]


class VerdictView(TypedDict):
    verdict: Verdict
    word: str
    points: int
    path: Path | None


NewsType = Literal[
    "snapshot",
    "renamed",
    "joined",
    "expected",
    "left",
    "host",
    "locked",
    "held",
    "closed",
    "settings",
    "handicap",
    "starting",
    "started",
    "scores",
    "turn",
    "word_found",
    "word_missed",
    "turn_lost",
    "hint",
    "paused",
    "resumed",
    "passed",
    "finished",
    "cancelled",
    "rescored",
    "totals",
    "series",
    "unsealed",
    "rematch",
]


class Change(TypedDict):
    """An operation of a JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: NotRequired[Any]


class GameMessage(TypedDict):
    """News of a game. `game` replaces it, `changes` patch it, and the rest add to it."""

    type: NewsType
    seq: int
    player: NotRequired[str | None]
    game: NotRequired[GameView]
    changes: NotRequired[list[Change]]
    players: NotRequired[list[PlayerRow]]
    words: NotRequired[list[FoundWord]]
    verdict: NotRequired[Verdict]
    goal: NotRequired[Goal]
    clear: NotRequired[ClearView]


NoticeType = Literal[
    "created",
    "joined",
    "left",
    "settings",
    "starting",
    "started",
    "finished",
    "cancelled",
    "match_found",
    "your_turn",
    "word_found",
    "passed",
    "rematch_offered",
]


class NamedResult(ResultRow):
    name: str
    bot: bool


class NoticeMessage(TypedDict):
    """A short update on a game, for the lobby or for a player who is not watching it."""

    type: NoticeType
    game_id: str
    mode: ModeName
    values: PresetName
    player: str | None
    name: str | None
    bot: bool
    word: NotRequired[str]
    points: NotRequired[int]
    results: NotRequired[list[NamedResult]]
