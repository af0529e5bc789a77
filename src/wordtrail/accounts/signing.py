"""Signing up, in and out, and everything else that takes a password."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Connection

from wordtrail.accounts import passwords
from wordtrail.accounts.deleting import delete_player
from wordtrail.accounts.names import check_may_be_taken, clean_name, name_key
from wordtrail.accounts.players import SignedIn, admit, check_free
from wordtrail.accounts.privacy import refuse_pupil
from wordtrail.accounts.tokens import Bearer
from wordtrail.rules.model.game import BOT_ACCOUNT_PREFIX
from wordtrail.rules.model.refusals import Refusal
from wordtrail.runtime.limits import SIGN_INS_OF_ADDRESS, SIGN_INS_OF_NAME, SIGN_UPS
from wordtrail.runtime.node import Node
from wordtrail.store import accounts, players, tokens
from wordtrail.store.accounts import Account
from wordtrail.store.ids import new_id

_WRONG_SIGN_IN = "The name or the password is wrong."


class SignedUp(SignedIn):
    """`recovery_code` is shown this once. It sets a new password if the old one is forgotten."""

    recovery_code: str


class Signing:
    def __init__(self, node: Node) -> None:
        self._node = node

    async def sign_up(
        self, caller: str | None, name: str, password: str, address: str, *, bot: bool = False
    ) -> SignedUp:
        """A guest keeps their id and history, unless the account is a bot's."""
        name, code = clean_name(name, family=self._node.family), passwords.new_recovery_code()
        names = await self._node.database.read(players.names, [caller] if caller else [])
        check_may_be_taken(name, held=names.get(caller or ""))
        # A password that is too easy costs nothing to refuse, and a class tries many.
        passwords.check_new_password(password, name)
        self._node.limits.spend(SIGN_UPS, address)
        hashed = await passwords.hash_new_password(password, name)

        def add(connection: Connection) -> SignedIn:
            if caller:
                refuse_pupil(
                    connection,
                    caller,
                    "A pupil is signed in here. Sign out first.",
                    "pupil_signed_in",
                )
            check_free(connection, name, None)
            if (
                caller
                and not bot
                and players.lock(connection, [caller])
                and not accounts.of(connection, caller)
            ):
                player = caller
                players.rename(connection, player, name)
                # A token that was handed out with no password must not open an account.
                tokens.drop_all_of(connection, player)
            else:
                check_may_be_taken(name)
                player = (BOT_ACCOUNT_PREFIX if bot else "") + new_id()
                players.add(connection, player, name, self._node.clock())
            account = Account(player, name_key(name), hashed, passwords.hash_code(code))
            accounts.add(connection, account)
            return self._admit(connection, player)

        signed_in = await self._node.writer.write(add)
        self._node.bus.wake("player", signed_in["player"]["id"])
        return {**signed_in, "recovery_code": code}

    async def sign_in(self, name: str, password: str, address: str) -> SignedIn:
        key = name_key(name)
        async with self._attempt(key, address):
            account = await self._node.database.read(accounts.named, key)
            right = await passwords.matches(password, account.password_hash if account else None)
            if not (account and right):
                raise Refusal("unauthenticated", _WRONG_SIGN_IN, "wrong_sign_in")

        def sign_in(connection: Connection) -> SignedIn:
            _lock_unchanged(connection, account)
            return self._admit(connection, account.player_id)

        return await self._node.writer.write(sign_in)

    async def recover(self, name: str, code: str, password: str, address: str) -> SignedUp:
        """A code works once. All other sign-ins end."""
        key, next_code = name_key(name), passwords.new_recovery_code()
        async with self._attempt(key, address):
            account = await self._node.database.read(accounts.named, key)
            given = passwords.hash_code(code)
            if not (account and secrets.compare_digest(account.recovery_hash, given)):
                raise Refusal(
                    "unauthenticated",
                    "The name or the recovery code is wrong.",
                    "wrong_recovery_code",
                )
        renewed = account._replace(
            password_hash=await passwords.hash_new_password(password, name),
            recovery_hash=passwords.hash_code(next_code),
        )

        def renew(connection: Connection) -> SignedIn:
            _lock_unchanged(connection, account)
            replace_secrets(connection, renewed)
            return self._admit(connection, account.player_id)

        signed_in = await self._node.writer.write(renew)
        self._node.bus.wake("player", account.player_id)
        return {**signed_in, "recovery_code": next_code}

    async def sign_out(self, bearer: Bearer) -> None:
        await self._node.writer.write(tokens.drop, bearer.token_hash)
        self._node.bus.wake("player", bearer.player)

    async def change_password(self, bearer: Bearer, current: str, new: str, address: str) -> None:
        account = await self._confirmed(bearer.player, current, address, "current_password")
        if account is None:
            raise Refusal("invalid_request", "A guest has no password. Sign up to get one.")
        names = await self._node.database.read(players.names, [bearer.player])
        hashed = await passwords.hash_new_password(new, names[bearer.player])

        def change(connection: Connection) -> None:
            _lock_unchanged(connection, account)
            replace_secrets(connection, account._replace(password_hash=hashed), bearer.token_hash)

        await self._node.writer.write(change)
        self._node.bus.wake("player", bearer.player)

    async def renew_code(self, player: str, password: str, address: str) -> str:
        account = await self._confirmed(player, password, address, "password")
        if account is None:
            raise Refusal("invalid_request", "A guest has no recovery code. Sign up to get one.")
        code = passwords.new_recovery_code()

        def renew(connection: Connection) -> None:
            _lock_unchanged(connection, account)
            accounts.save(connection, account._replace(recovery_hash=passwords.hash_code(code)))

        await self._node.writer.write(renew)
        return code

    async def delete(self, player: str, password: str, address: str) -> None:
        """Logs hold only ids, so others' games stay whole, with this name gone from them."""
        await self._confirmed(player, password, address, "password")
        await self._node.database.read(refuse_pupil, player, "Ask your teacher to do this.")
        await self._node.writer.write(delete_player, player)
        self._node.bus.wake("player", player)

    async def _confirmed(
        self, player: str, password: str, address: str, field: str
    ) -> Account | None:
        account = await self._node.database.read(accounts.of, player)
        if account:
            async with self._attempt(account.name_key, address):
                if not await passwords.matches(password, account.password_hash):
                    raise Refusal("wrong_password", "That is not your password.", field=field)
        return account

    @asynccontextmanager
    async def _attempt(self, key: str, address: str) -> AsyncIterator[None]:
        guess = self._node.limits.counting_failures
        # The name comes first, so that a queue for one account holds up nobody else at its address.
        async with guess(SIGN_INS_OF_NAME, key), guess(SIGN_INS_OF_ADDRESS, address):
            yield

    def _admit(self, connection: Connection, player: str) -> SignedIn:
        return admit(connection, player, self._node.clock(), guest=False)


def replace_secrets(connection: Connection, account: Account, keep_token: str = "") -> None:
    """Whoever knew the old password is signed out."""
    accounts.save(connection, account)
    tokens.drop_all_of(connection, account.player_id, keep_token)


def _lock_unchanged(connection: Connection, account: Account) -> None:
    """Lock the account, and make sure that it is as it was when its password was checked."""
    players.lock(connection, [account.player_id])
    if accounts.of(connection, account.player_id) != account:
        raise Refusal("unauthenticated", _WRONG_SIGN_IN, "wrong_sign_in")
