"""Lighter news of a crowd's game: what changed in place of the whole, and brief results.

A watcher who has applied every message holds the view of the game as of the last one, so each
patch starts from that view. A test of the client's reducer checks this.
"""

from collections.abc import Hashable
from typing import cast

from wordtrail.rules.model.game import Game
from wordtrail.rules.model.names import Names
from wordtrail.rules.model.shapes import Change, GameMessage, GameView
from wordtrail.rules.views.brief import BriefResults
from wordtrail.rules.views.news import News
from wordtrail.rules.views.patch import patch
from wordtrail.rules.views.view import has_secrets, own_part, relation_to_game, view

# A smaller game is short enough to be sent whole.
CROWD = 13
_OWN_FIELDS = ("words", "remaining", "unfound", "hint", "brief", "solution", "tallies", "tries")


class Moment:
    """The views of a game at one moment. What viewers share is built once."""

    def __init__(self, game: Game, names: Names, now: int) -> None:
        self.game = game
        self.names = names
        self.now = now
        self.is_brief = game.status == "finished" and len(game.seats) >= CROWD
        self._views: dict[Hashable, GameView] = {}
        self._briefs: dict[Hashable, BriefResults] = {}

    def shared(self, viewer: str | None) -> dict[str, object]:
        return {key: value for key, value in self._whole(viewer).items() if key not in _OWN_FIELDS}

    def own(self, viewer: str | None) -> dict[str, object]:
        whole, relation = self._whole(viewer), relation_to_game(self.game, viewer)
        own: dict[str, object] = {key: value for key, value in whole.items() if key in _OWN_FIELDS}
        if has_secrets(self.game, viewer):
            return {**own, **own_part(self.game, viewer, self.now)}
        if self.is_brief:
            if relation not in self._briefs:
                self._briefs[relation] = BriefResults(self.game, whole)
            return own | self._briefs[relation].for_viewer(viewer)
        return own

    def view(self, viewer: str | None) -> GameView:
        return cast(GameView, self.shared(viewer) | self.own(viewer))

    def _whole(self, viewer: str | None) -> GameView:
        """The view that viewers like this one share. Its `_OWN_FIELDS` may be another viewer's."""
        relation = relation_to_game(self.game, viewer)
        if relation not in self._views:
            self._views[relation] = view(self.game, viewer, self.names, self.now)
        return self._views[relation]


class LightNews:
    """Follows one game's news, and gives the lighter form of each."""

    def __init__(self, game: Game, names: Names, now: int) -> None:
        self._told = Moment(game, names, now)

    def lighter(self, news: News, names: Names, now: int) -> News:
        """Call it for every message that goes to all watchers, in order."""
        before, after = self._told, Moment(news.game, names, now)
        if news.whole is None:
            # A partial message does not update names, so the watchers still hold the old ones.
            self._told = Moment(news.game, {**names, **before.names}, now)
            return news
        self._told = after
        if len(news.game.people) < CROWD:
            return news
        shared: dict[Hashable, list[Change]] = {}

        def relations(viewer: str | None) -> Hashable:
            return relation_to_game(before.game, viewer), relation_to_game(after.game, viewer)

        def audience(viewer: str | None) -> Hashable:
            is_apart = any(has_secrets(m.game, viewer) or m.is_brief for m in (before, after))
            return relations(viewer), viewer if is_apart else None

        def message(viewer: str | None) -> GameMessage:
            if relations(viewer) not in shared:
                # No real value is -1, so every patch sets the clock.
                old = before.shared(viewer) | {"ms_left": -1}
                shared[relations(viewer)] = patch(old, after.shared(viewer))
            own = patch(before.own(viewer), after.own(viewer))
            return {**head, "changes": shared[relations(viewer)] + own}

        head = news.whole
        return News(news.game, audience, message)


def light_snapshot(game: Game, names: Names, now: int) -> News:
    def message(viewer: str | None) -> GameMessage:
        seen = Moment(game, names, now).view(viewer)
        return {"type": "snapshot", "seq": game.seq, "player": None, "game": seen}

    return News(game, lambda viewer: viewer, message)
