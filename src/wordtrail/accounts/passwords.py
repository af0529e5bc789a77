"""Passwords and recovery codes."""

import asyncio
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from wordtrail.accounts.tokens import hash_token
from wordtrail.rules.model.refusals import invalid
from wordtrail.store.ids import new_id

MIN_LENGTH = 8
MAX_LENGTH = 128

# Argon2id at OWASP's settings: 19 MiB, two passes, one lane.
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# Threads of their own, so that a queue of sign-ins delays no game and takes bounded memory.
_threads = ThreadPoolExecutor(2, "passwords")


def hash_password_now(password: str) -> str:
    return _hasher.hash(_same_on_every_keyboard(password))


def check_new_password(password: str, name: str) -> None:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise invalid(
            "password",
            f"it needs {MIN_LENGTH} to {MAX_LENGTH} characters.",
            "length",
            least=MIN_LENGTH,
            most=MAX_LENGTH,
        )
    plain = _same_on_every_keyboard(password).lower()
    if plain in _commonest() or plain in (name.lower(), "wordtrail") or len(set(plain)) == 1:
        raise invalid("password", "this one is too easy to guess.", "password_easy")


async def hash_new_password(password: str, name: str) -> str:
    check_new_password(password, name)
    return await asyncio.wrap_future(_threads.submit(hash_password_now, password))


async def matches(password: str, stored: str | None) -> bool:
    """It takes as long when there is no such account, so that the time gives nothing away."""

    def verify() -> bool:
        try:
            return _hasher.verify(stored or _decoy(), _same_on_every_keyboard(password))
        except VerificationError:
            return False

    return await asyncio.wrap_future(_threads.submit(verify))


def new_recovery_code() -> str:
    """For writing down: four groups of four, about 79 random bits."""
    code = new_id().upper()
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def hash_code(code: str) -> str:
    return hash_token("".join(filter(str.isalnum, _same_on_every_keyboard(code))).upper())


def _same_on_every_keyboard(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_bytes())


@cache
def _commonest() -> frozenset[str]:
    path = Path(__file__).with_name("data") / "common-passwords.txt"
    return frozenset(path.read_text(encoding="utf-8").splitlines())
