"""Groups, their members and their league."""

from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from wordtrail.accounts.players import SignedIn
from wordtrail.groups import founding, members, roster, table
from wordtrail.groups.founding import MOST_MEMBERS, GroupView
from wordtrail.groups.members import MemberView
from wordtrail.groups.roles import as_member
from wordtrail.queries.paging import page_of
from wordtrail.rules.model.settings import LanguageCode
from wordtrail.rules.model.shapes import GameView
from wordtrail.runtime.limits import COMMANDS, NEW_PUPILS, WRONG_GROUP_CODES
from wordtrail.web import cookie
from wordtrail.web.bodies import Body, Limit, Plain
from wordtrail.web.callers import Address, Caller, Wired
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH

router = api_router("groups")

Text = Annotated[str, Field(max_length=1000)]


class NewGroup(Body):
    name: Annotated[Text, Field(description=f"1 to {founding.MAX_NAME} characters.")]


class GroupChange(Plain):
    """What is left out stays as it is."""

    name: Text | None = None
    open: bool | None = Field(default=None, description="Anybody with the code may join.")
    table_shown: bool | None = None


class GroupCode(Plain):
    code: Text


class CardSignIn(GroupCode):
    typed_pass: Annotated[Text, Field(alias="pass")]


class NewRoster(Body):
    names: list[Text] = Field(
        min_length=1, max_length=MOST_MEMBERS, description=f"Of 1 to {roster.MAX_NAME} characters."
    )


class NewPasses(Plain):
    players: list[Text] | None = Field(
        default=None, max_length=MOST_MEMBERS, description="Null for the whole roster."
    )


class MemberChange(Plain):
    name: Text | None = Field(default=None, description="Only for a pupil.")
    leader: bool | None = None


class GroupPage(TypedDict):
    items: list[GroupView]
    next: str | None


class MemberPage(TypedDict):
    items: list[MemberView]
    next: str | None


class Cards(TypedDict):
    """A pass is shown this once."""

    items: list[roster.Card]


@router.post("/groups")
async def create_group(services: Wired, caller: Caller, body: NewGroup) -> GroupView:
    """Make a group and lead it. Only an account may."""
    node = services.node
    node.limits.spend(COMMANDS, caller)
    return await node.writer.write(
        founding.create, caller, body.name, body.request_id, node.clock()
    )


@router.get("/me/groups")
async def list_my_groups(
    services: Wired, caller: Caller, cursor: str | None = None, limit: Limit | None = None
) -> GroupPage:
    everything = await services.node.database.read(founding.all_of, caller)
    items, following = page_of(everything, cursor, limit)
    return {"items": items, "next": following}


@router.post("/groups/sign-in")
async def sign_in_with_card(
    services: Wired, address: Address, request: Request, response: Response, body: CardSignIn
) -> SignedIn:
    """For a pupil. Letter case, spaces and hyphens do not matter."""
    signed_in = await roster.sign_in(services.node, body.code, body.typed_pass, address)
    cookie.write(request, response, signed_in["token"])
    return signed_in


@router.post("/groups/join")
async def join_group(
    services: Wired, caller: Caller, address: Address, body: GroupCode
) -> GroupView:
    """A group is open until it has a roster, unless its leader says otherwise."""
    node = services.node
    node.limits.spend(COMMANDS, caller)
    async with node.limits.counting_failures(WRONG_GROUP_CODES, address):
        return await node.writer.write(founding.join, body.code, caller, node.clock())


@router.get("/groups/{id}")
async def get_group(services: Wired, caller: Caller, id: str) -> GroupView:
    return await services.node.database.read(founding.get, id, caller)


@router.patch("/groups/{id}")
async def change_group(services: Wired, caller: Caller, id: str, body: GroupChange) -> GroupView:
    services.node.limits.spend(COMMANDS, caller)
    return await services.node.writer.write(
        founding.change, id, caller, name=body.name, is_open=body.open, table_shown=body.table_shown
    )


@router.delete("/groups/{id}", status_code=204)
async def delete_group(services: Wired, caller: Caller, id: str) -> None:
    """Delete it for good, with its assignments, its tables and its roster's members."""
    services.node.limits.spend(COMMANDS, caller)
    await services.assignments.close_all(id, caller)
    await services.node.writer.write(founding.delete, id, caller)
    services.node.bus.wake("group", id)


@router.get("/groups/{id}/members")
async def list_members(
    services: Wired, caller: Caller, id: str, cursor: str | None = None, limit: Limit | None = None
) -> MemberPage:
    """The leaders come first, and then the others by name."""
    everyone = await services.node.database.read(members.all_of, id, caller)
    items, following = page_of(everyone, cursor, limit)
    return {"items": items, "next": following}


@router.post("/groups/{id}/members")
async def add_roster(services: Wired, caller: Caller, id: str, body: NewRoster) -> Cards:
    """Add a pupil for each name. The cards come in the same order."""
    node = services.node
    node.limits.spend(NEW_PUPILS, caller)
    cards = await node.writer.write(
        roster.add, id, caller, body.names, body.request_id, node.clock()
    )
    return {"items": cards}


@router.post("/groups/{id}/passes")
async def replace_passes(services: Wired, caller: Caller, id: str, body: NewPasses) -> Cards:
    """The old passes stop working, and their holders are signed out."""
    services.node.limits.spend(COMMANDS, caller)
    cards = await services.node.writer.write(roster.replace_passes, id, caller, body.players)
    services.node.bus.wake("group", id)
    return {"items": cards}


@router.patch("/groups/{id}/members/{player}")
async def change_member(
    services: Wired, caller: Caller, id: str, player: str, body: MemberChange
) -> MemberView:
    node = services.node
    node.limits.spend(COMMANDS, caller)
    changed = await services.runner.transact(
        lambda it: members.change(
            it, id, caller, player, node.clock(), name=body.name, leader=body.leader
        )
    )
    node.bus.wake("player", player)
    node.bus.wake("group", id)
    return changed


@router.delete("/groups/{id}/members/{player}", status_code=204)
async def remove_member(services: Wired, caller: Caller, id: str, player: str) -> None:
    """Remove a member, or leave. A pupil is deleted with their results."""
    node = services.node
    node.limits.spend(COMMANDS, caller)
    await services.runner.transact(lambda it: members.remove(it, id, caller, player, node.clock()))
    node.bus.wake("player", player)
    node.bus.wake("group", id)


@router.post("/groups/{id}/room")
async def enter_group_room(
    services: Wired, caller: Caller, id: str, language: LanguageCode = ENGLISH
) -> GameView:
    """Enter the group's own room. A leader runs it, and in a group with a roster takes no seat.

    `language` is for a room that has not been opened yet.
    """
    services.node.limits.spend(COMMANDS, caller)
    game = await services.group_rooms.enter(id, caller, language)
    return await services.reader.show(game, caller)


@router.get("/groups/{id}/table")
async def get_table(
    services: Wired, caller: Caller, id: str, season: Annotated[int | None, Query(ge=1)] = None
) -> table.Table:
    """The league's table for a season, by default the present one."""
    await _close_due(services, id, caller)
    return await services.node.database.read(table.table, id, caller, season)


@router.post("/groups/{id}/seasons")
async def start_season(services: Wired, caller: Caller, id: str) -> GroupView:
    """Start a new table. It does nothing while the present one is empty."""
    services.node.limits.spend(COMMANDS, caller)
    await _close_due(services, id, caller)
    await services.node.writer.write(table.start_season, id, caller)
    return await get_group(services, caller, id)


async def _close_due(services: Wired, group_id: str, caller: str) -> None:
    group, _ = await services.node.database.read(as_member, group_id, caller)
    await services.closer.close_due(group_id=group.id)
