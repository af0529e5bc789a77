"""A group's roster: pupils whom a leader adds by name, and who sign in with a pass on a card."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection
from typing_extensions import TypedDict

from wordtrail.accounts.names import check_may_be_taken, clean_name
from wordtrail.accounts.passwords import hash_code
from wordtrail.accounts.players import SignedIn, admit
from wordtrail.groups.founding import by_code, check_room_for
from wordtrail.groups.roles import as_leader
from wordtrail.rules.model.refusals import Refusal, invalid
from wordtrail.runtime.limits import WRONG_PASSES, WRONG_PASSES_OF_GROUP
from wordtrail.runtime.node import Node
from wordtrail.store import groups, players, tokens
from wordtrail.store.groups import Member
from wordtrail.store.ids import id_for

# A roster has whole names, which are longer than those that players choose.
MAX_NAME = 60
# No vowel, so that no pass spells a word, and no L, 0 or 1 to mistake for another sign.
_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
_PASS_LENGTH = 8

Card = TypedDict("Card", {"player": str, "name": str, "pass": str})


def add(
    connection: Connection,
    group_id: str,
    leader: str,
    names: Sequence[str],
    request_id: str | None,
    now: int,
) -> list[Card]:
    """Sent again, a request adds nobody twice, but gives new passes: only hashes are stored."""
    group = as_leader(connection, group_id, leader, lock=True)
    cleaned = [_numbered_name(number, name) for number, name in enumerate(names, start=1)]
    ids = [id_for(leader, request_id, group.id, *about) for about in enumerate(cleaned)]
    known = {member.player_id for member in groups.members(connection, group_id=group.id)}
    check_room_for(len(known | set(ids)))
    if not groups.head_count(connection, group.id)[1]:
        # Its code is on every pupil's card, so the first roster shuts the group.
        groups.save(connection, group._replace(open=False))
    for player, name in zip(ids, cleaned, strict=True):
        if player not in known:
            players.add(connection, player, name, now)
    return _deal_passes(connection, [Member(group.id, player, False, None, now) for player in ids])


def replace_passes(
    connection: Connection, group_id: str, leader: str, chosen: Sequence[str] | None
) -> list[Card]:
    """Of the chosen, or of everybody. Whoever used an old pass is signed out."""
    group = as_leader(connection, group_id, leader, lock=True)
    roster = {m.player_id: m for m in groups.members(connection, group_id=group.id) if m.on_roster}
    if not roster.keys() >= set(chosen or ()):
        raise invalid("players", "only those on the roster have a pass.")
    members = [roster[player] for player in dict.fromkeys(roster if chosen is None else chosen)]
    for member in members:
        tokens.drop_all_of(connection, member.player_id)
    cards = _deal_passes(connection, members)
    return sorted(cards, key=lambda card: card["name"].casefold()) if chosen is None else cards


async def sign_in(node: Node, code: str, typed_pass: str, address: str) -> SignedIn:
    def check_pass(connection: Connection, group_id: str) -> SignedIn:
        # Under the lock, so that a pass which is being replaced opens nothing.
        groups.lock(connection, group_id)
        holders = groups.members(connection, pass_hash=_hash(group_id, typed_pass))
        if not holders:
            raise _wrong_card()
        return admit(connection, holders[0].player_id, node.clock(), guest=True)

    async with node.limits.counting_failures(WRONG_PASSES, address):
        group = await node.database.read(by_code, code)
        if group is None:
            raise _wrong_card()
        async with node.limits.counting_failures(WRONG_PASSES_OF_GROUP, group.id):
            return await node.writer.write(check_pass, group.id)


def clean_roster_name(name: str) -> str:
    cleaned = clean_name(name, longest=MAX_NAME)
    check_may_be_taken(cleaned)
    return cleaned


def _numbered_name(number: int, name: str) -> str:
    try:
        return clean_roster_name(name)
    except Refusal as refusal:
        detail = f"number {number}: {refusal.detail.partition(': ')[2]}"
        raise invalid("names", detail, refusal.cause, pupil=number, **refusal.values) from None


def _deal_passes(connection: Connection, members: Sequence[Member]) -> list[Card]:
    """Two equal passes in a group break a unique index, and the Conflict runs this again."""
    passes = {member.player_id: _new_pass() for member in members}
    groups.save_members(
        connection, [m._replace(pass_hash=_hash(m.group_id, passes[m.player_id])) for m in members]
    )
    names = players.names(connection, passes)
    return [{"player": p, "name": names[p], "pass": secret} for p, secret in passes.items()]


def _new_pass() -> str:
    return "".join(secrets.choice(_SIGNS) for _ in range(_PASS_LENGTH))


def _hash(group_id: str, typed_pass: str) -> str:
    return hash_code(group_id + typed_pass)


def _wrong_card() -> Refusal:
    return Refusal(
        "unauthenticated", "The code or the pass is wrong. Check your card.", "wrong_card"
    )
