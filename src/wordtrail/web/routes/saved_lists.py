"""An account's saved word lists."""

from typing_extensions import TypedDict

from wordtrail.accounts import saved_lists
from wordtrail.accounts.saved_lists import SavedList
from wordtrail.queries.paging import page_of
from wordtrail.runtime.limits import COMMANDS
from wordtrail.web.bodies import Limit, ListChange, NewList
from wordtrail.web.callers import Caller, Wired
from wordtrail.web.routing import api_router

router = api_router("lists")


class SavedListPage(TypedDict):
    items: list[SavedList]
    next: str | None


@router.post("/me/lists")
async def save_list(services: Wired, caller: Caller, body: NewList) -> SavedList:
    """Save a named list, whose `words` are as `POST /games` takes them. Only an account may."""
    node = services.node
    node.limits.spend(COMMANDS, caller)
    return await node.writer.write(
        saved_lists.create, caller, body.name, body.words, body.request_id, node.clock()
    )


@router.get("/me/lists")
async def list_saved_lists(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit | None = None
) -> SavedListPage:
    """The one that was changed last comes first."""
    everything = await services.node.database.read(saved_lists.all_of, caller)
    items, following = page_of(everything, cursor, limit)
    return {"items": items, "next": following}


@router.get("/me/lists/{id}")
async def get_saved_list(services: Wired, caller: Caller, id: str) -> SavedList:
    return await services.node.database.read(saved_lists.get, caller, id)


@router.patch("/me/lists/{id}")
@router.put("/me/lists/{id}", name="put_saved_list")
async def change_saved_list(
    services: Wired, caller: Caller, id: str, body: ListChange
) -> SavedList:
    node = services.node
    node.limits.spend(COMMANDS, caller)
    return await node.writer.write(
        saved_lists.change, caller, id, body.name, body.words, node.clock()
    )


@router.delete("/me/lists/{id}", status_code=204)
async def delete_saved_list(services: Wired, caller: Caller, id: str) -> None:
    services.node.limits.spend(COMMANDS, caller)
    await services.node.writer.write(saved_lists.delete, caller, id)
