"""Short updates on games, for the lobby and for players who are not watching them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wordtrail.rules.model import events as ev
from wordtrail.rules.model.draft import Step
from wordtrail.rules.model.game import Game, is_shown_as_bot
from wordtrail.rules.model.names import Names, shown_name
from wordtrail.rules.model.settings import ModeName, PresetName
from wordtrail.rules.model.shapes import NoticeMessage, NoticeType


class Notice(Struct, frozen=True, omit_defaults=True):
    type: NoticeType
    game_id: str
    mode: ModeName
    # Who is told: the lobby, and these players.
    lobby: bool
    to: tuple[str, ...]
    player: str | None = None
    found: tuple[str, int] | None = None
    results: tuple[ev.Result, ...] = ()
    family: bool = False
    # Of `to`, only those who are still its members are told.
    group: str | None = None
    values: PresetName = "classic"

    @property
    def named(self) -> list[str]:
        return [*filter(None, [self.player]), *(result.player for result in self.results)]

    def message(self, names: Names) -> NoticeMessage:
        names = {p: shown_name(p, names[p], family=self.family) for p in self.named}
        message: NoticeMessage = {
            "type": self.type,
            "game_id": self.game_id,
            "mode": self.mode,
            "values": self.values,
            "player": self.player,
            "name": names[self.player] if self.player else None,
            "bot": is_shown_as_bot(self.player or ""),
        }
        if self.found:
            message["word"], message["points"] = self.found
        if self.results:
            message["results"] = [
                {
                    "player": r.player,
                    "name": names[r.player],
                    "bot": is_shown_as_bot(r.player),
                    "rank": r.rank,
                    "score": r.score,
                }
                for r in self.results
            ]
        return message


_FOR_THE_LOBBY: dict[type[ev.Event], NoticeType] = {
    ev.Opened: "created",
    ev.Joined: "joined",
    ev.Left: "left",
    ev.Redealt: "settings",
    ev.SharingChanged: "settings",
    ev.CountdownBegan: "starting",
    ev.Started: "started",
    ev.Finished: "finished",
    ev.Cancelled: "cancelled",
}


def notices_of(steps: Sequence[Step]) -> Iterator[Notice]:
    for event, game in steps:
        notice = _notice(event, game)
        if notice and (notice.lobby or notice.to):
            family, values = game.settings.family, game.settings.values
            yield replace(notice, family=family, values=values, group=game.room.group)
        if game.source.from_queue and isinstance(event, ev.CountdownBegan):
            yield Notice("match_found", game.id, game.settings.mode, False, _room(game))


def _notice(event: ev.Event, game: Game) -> Notice | None:
    mode = game.settings.mode
    match event:
        case ev.WordFound() if game.turn:
            found = (event.word, event.points)
            return Notice("word_found", game.id, mode, False, _room(game), event.player, found)
        case ev.TurnBegan():
            return Notice("your_turn", game.id, mode, False, (event.player,), event.player)
        case ev.Passed():
            return Notice("passed", game.id, mode, False, _room(game), event.player)
        case ev.RematchOffered():
            others = tuple(player for player in _room(game) if player != event.player)
            return Notice("rematch_offered", event.next_game, mode, False, others, event.player)
    kind = _FOR_THE_LOBBY.get(type(event))
    if kind is None or (kind == "left" and game.status != "open"):
        return None
    player = event.host if isinstance(event, ev.Opened) else getattr(event, "player", None)
    results = event.results if isinstance(event, ev.Finished) else ()
    lobby = game.settings.listed or (isinstance(event, ev.Redealt) and event.was_listed)
    return Notice(kind, game.id, mode, lobby, _room(game), player, None, results)


def _room(game: Game) -> tuple[str, ...]:
    """Those who are still in the room. A solo game sends no notices."""
    if game.settings.max_players == 1:
        return ()
    return tuple({*game.staying, *filter(None, [game.host])})
