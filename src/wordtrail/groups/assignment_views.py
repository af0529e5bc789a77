"""Assignments as a member sees them, with their own tries."""

from collections.abc import Sequence
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.groups.roles import as_member, assignment_for
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.settings import SettingsView
from wordtrail.store import assignments
from wordtrail.store.assignments import Assignment


class AssignmentView(TypedDict):
    id: str
    group_id: str
    group_name: str
    leader: Annotated[bool, about("The viewer leads its group.")]
    title: str
    created_at: int
    closes_at: int
    closed: bool
    tries: int
    settings: SettingsView
    tries_used: Annotated[int, about("The viewer's, a running one included.")]
    running: Annotated[bool, about("The viewer's latest try has not finished.")]
    game_id: Annotated[str | None, about("The viewer's running try, or else their best.")]
    score: Annotated[int | None, about("Of the viewer's best finished try.")]


class AssignmentPage(TypedDict):
    items: list[AssignmentView]
    next: str | None


def one(connection: Connection, assignment_id: str, player: str, now: int) -> AssignmentView:
    found, _ = assignment_for(connection, assignment_id, player)
    return _views(connection, [found], player, now)[0]


def of_group(
    connection: Connection, group_id: str, player: str, now: int, cursor: str | None, limit: int
) -> AssignmentPage:
    group, _ = as_member(connection, group_id, player)
    places = assignments.of_group(connection, group.id, place_of(cursor), limit + 1)
    found = assignments.by_ids(connection, [assignment_id for _, assignment_id in places[:limit]])
    return {"items": _views(connection, found, player, now), "next": cursor_after(places, limit)}


def open_for(connection: Connection, player: str, now: int) -> list[AssignmentView]:
    return _views(connection, assignments.open_for(connection, player, now), player, now)


def _views(
    connection: Connection, found: Sequence[Assignment], player: str, now: int
) -> list[AssignmentView]:
    group_ids = {it.group_id for it in found}
    roles = {group_id: as_member(connection, group_id, player) for group_id in group_ids}
    tries = assignments.tries_at(connection, [it.id for it in found], player_id=player)
    views: list[AssignmentView] = []
    for assignment in found:
        group, member = roles[assignment.group_id]
        own = [it for it in tries if it.assignment_id == assignment.id]
        running = next((it for it in own if it.score is None), None)
        best = assignments.best_tries(own).get(player)
        shown = running or best
        views.append(
            {
                "id": assignment.id,
                "group_id": group.id,
                "group_name": group.name,
                "leader": member.leader,
                "title": assignment.title,
                "created_at": assignment.created_at,
                "closes_at": assignment.closes_at,
                "closed": not assignment.is_open(now),
                "tries": assignment.tries,
                "settings": assignment.settings,
                "tries_used": len(own),
                "running": running is not None,
                "game_id": shown.game_id if shown else None,
                "score": best.score if best else None,
            }
        )
    return views
