"""Where IBM's client looks for an account. Light enough for the server, unlike the client."""

import hashlib
import os
from pathlib import Path


def account_file() -> Path:
    """The client's own default, which it would otherwise fix once, at import."""
    return Path.home() / ".qiskit" / "qiskit-ibm.json"


def may_have_account() -> bool:
    """False only when there is certainly none."""
    return bool(os.environ.get("QISKIT_IBM_TOKEN")) or os.path.isfile(account_file())  # noqa: PTH113 (never raises)


def account_mark() -> str:
    """Tells apart the accounts of programs that share a queue. Far too short to give the key away."""
    source = os.environ.get("QISKIT_IBM_TOKEN", "").strip() or str(account_file())
    return hashlib.sha256(source.encode(errors="replace")).hexdigest()[:8]
