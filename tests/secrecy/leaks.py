"""What a viewer may know of a game, by the manual, and a search of any message for more than that.

The search reads the message as text and knows no field, so it also covers a field that is added
later. The rules are written out again here on purpose, and use none of the views' own checks.
"""

import re
from pathlib import Path
from typing import get_args

from wordtrail.rules.model.durations import DAY
from wordtrail.rules.model.live_clock import ends_at
from wordtrail.rules.model.source import Source
from wordtrail.words.languages.language import CODES

SOURCE_NAMES = [source.__struct_config__.tag for source in get_args(Source)]
BOARD, SEED = "the board", "the seed"

_STRING = re.compile(r'"([^"]*)"')
_PATH = re.compile(r"\[\[\d+,\d+\](?:,\[\d+,\d+\])*\]")
# These are words too, and a board may happen to hold one.
_BOT_NAME = re.compile(r'"name":"(?:sprout|scout|sage)"')
_BETWEEN_TILES = re.compile(r'[",/\[\]]')
_DOCS = Path(__file__).parents[2] / "docs"
# Such as "open" and "score". Any message may hold them, even if they are on the board too.
API_WORDS = {
    word
    for name in ("openapi.json", "stomp.json")
    for word in re.findall(r'"(\w+)"', (_DOCS / name).read_text(encoding="utf-8"))
} | set(CODES)


def secrets_in(text, game):
    """The board, the seed, and each of the board's words and each path, as far as `text` has it."""
    puzzle, text = game.puzzle, text.lower().replace(" ", "")
    held = set(_STRING.findall(_BOT_NAME.sub("", text))).intersection(puzzle.answers) - API_WORDS
    held.update(_PATH.findall(text))
    if "".join(puzzle.rows[0] + puzzle.rows[1]) in _BETWEEN_TILES.sub("", text):
        held.add(BOARD)
    if puzzle.seed and puzzle.seed.lower() in text:
        held.add(SEED)
    return held


def may_know(game, viewer, now, *, closed=False, leads=False, finished_daily=False):
    """The secrets that the viewer may be shown, or None for all of them.

    The game's assignment may have `closed`, and the viewer may be one who `leads` its group.
    """
    source, settings, seat = game.source, game.settings, game.seats.get(viewer)
    day = getattr(source, "day", None) or getattr(source, "veil", None)
    is_veiled = day is not None and now < (day + 1) * DAY and not (seat or finished_daily)
    if is_veiled or game.status not in ("active", "finished"):
        return set()
    is_sealed = (source.name == "assignment" and not (closed or leads)) or (
        source.name == "live" and now < ends_at(source.round)
    )
    if game.status == "finished" and not is_sealed:
        return None
    known = {BOARD} if game.paused_at is None else set()
    one_list = settings.scoring == "coop" or (settings.mode == "search" and not settings.race)
    finds = game.found() if one_list and not is_sealed else seat.finds if seat else ()
    for word in finds:
        known |= {word, _as_text(game.puzzle.path_of(word))}
    for word in game.puzzle.planted if settings.show_words or settings.clues else ():
        listing = game.puzzle.listings.get(word)
        if not (settings.clues and listing and listing.clue):
            known.add(word)
    if seat and seat.hint:
        known.add(_as_text(game.puzzle.path_of(seat.hint.word)[: seat.hint.tiles]))
    return known


def _as_text(path):
    return "[" + ",".join(f"[{row},{column}]" for row, column in path) + "]"
