"""Passwords, hashed with Argon2id away from the event loop."""

import unicodedata

import anyio
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from curriculum.catalogue import say
from workers.refusal import Refusal

SHORTEST = 10

_LONGEST = 200
_hasher = PasswordHasher()
_turns = anyio.CapacityLimiter(2)  # Each hash takes 64 MiB.


async def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= _LONGEST:
        raise Refusal("invalid_argument", say("school-password-length", shortest=SHORTEST, longest=_LONGEST))
    return await anyio.to_thread.run_sync(_hasher.hash, _as_bytes(password), limiter=_turns)


async def matches(password: str, password_hash: str | None) -> bool:
    """Takes as long with no hash, so that the time does not tell who has an account."""

    def verify() -> bool:
        if password_hash is None:
            _hasher.hash(_as_bytes(password))
            return False
        try:
            return _hasher.verify(password_hash, _as_bytes(password))
        except VerificationError:
            return False

    return await anyio.to_thread.run_sync(verify, limiter=_turns)


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they compose an accent.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
