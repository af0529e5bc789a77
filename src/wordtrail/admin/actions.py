"""An operator's actions. Each is logged in the transaction that does it, and can be undone."""

from collections.abc import Sequence
from typing import Annotated

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.admin.people import Named, named
from wordtrail.admin.states import ACCESS
from wordtrail.queries.paging import cursor_after, place_of
from wordtrail.rules.model.about import about
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.node import Node
from wordtrail.store import actions
from wordtrail.store.actions import Kind, State, StoredAction
from wordtrail.store.ids import could_be_id, new_id

_VALUES = (
    "By kind: a standing; a name; `counts` or `void`; `flagged` or `cleared`; "
    "`allowed`, `banned` or `none`; `open` or `closed`."
)


class Action(TypedDict):
    id: str
    at: int
    operator: Named
    kind: Kind
    before: str
    after: Annotated[str, about(_VALUES)]
    player: Named | None
    game_id: str | None
    word: str | None
    language: Annotated[str | None, about("Of a word.")]
    report_ids: list[str]
    reason: Annotated[str | None, about("Of a suspension.")]
    undoes: Annotated[str | None, about("The id of the action that this one undid.")]
    undone: bool


class Acted(TypedDict):
    action: Annotated[Action | None, about("Null if things stood that way already.")]


class ActionPage(TypedDict):
    items: list[Action]
    next: str | None


async def act(node: Node, operator: str, wanted: State) -> Acted:
    def change(connection: Connection) -> StoredAction | None:
        before = ACCESS[wanted.kind].read(connection, wanted)
        action = StoredAction(new_id(), operator, node.clock(), before, wanted, None)
        return None if before == wanted else _perform(connection, action)

    return await _tell(node, await node.writer.write(change))


async def undo(node: Node, operator: str, action_id: str) -> Acted:
    def change(connection: Connection) -> StoredAction:
        done = could_be_id(action_id) and actions.by_ids(connection, [action_id]).get(action_id)
        if not done:
            raise Refusal("not_found", "There is no action with this id.")
        present = ACCESS[done.after.kind].read(connection, done.after)
        if earlier := actions.undoing(connection, [action_id]):
            return earlier[action_id]
        if present != done.after:
            raise Refusal("changed_since", "This has been changed again since. Undo that first.")
        undoing = StoredAction(new_id(), operator, node.clock(), present, done.before, action_id)
        return _perform(connection, undoing)

    return await _tell(node, await node.writer.write(change))


def log(connection: Connection, cursor: str | None, limit: int) -> ActionPage:
    places = actions.listed(connection, place_of(cursor), limit + 1)
    ids = [action_id for _, action_id in places[:limit]]
    found = actions.by_ids(connection, ids)
    items = _views(connection, [found[i] for i in ids if i in found])
    return {"items": items, "next": cursor_after(places, limit)}


def _perform(connection: Connection, action: StoredAction) -> StoredAction:
    ACCESS[action.after.kind].write(connection, action.after)
    actions.add(connection, action)
    return action


async def _tell(node: Node, action: StoredAction | None) -> Acted:
    if action is None:
        return {"action": None}
    if action.after.player:
        node.bus.wake("player", action.after.player)
    return {"action": (await node.database.read(_views, [action]))[0]}


def _views(connection: Connection, shown: Sequence[StoredAction]) -> list[Action]:
    people = named(connection, (p for it in shown for p in (it.operator_id, it.after.player) if p))
    undone = actions.undoing(connection, [it.id for it in shown])
    return [
        {
            "id": it.id,
            "at": it.at,
            "operator": people[it.operator_id],
            "kind": it.after.kind,
            "before": it.before.value,
            "after": it.after.value,
            "player": people.get(it.after.player),
            "game_id": it.after.game or None,
            "word": it.after.word or None,
            "language": it.after.language if it.after.word else None,
            "report_ids": list(it.after.reports),
            "reason": it.after.reason or None,
            "undoes": it.undoes,
            "undone": it.id in undone,
        }
        for it in shown
    ]
