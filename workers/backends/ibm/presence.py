"""Where IBM's client looks for an account. Light enough for the server, unlike the client."""

import os
from pathlib import Path


def account_file() -> Path:
    """The client's own default, which it would otherwise fix once, at import."""
    return Path.home() / ".qiskit" / "qiskit-ibm.json"


def may_have_account() -> bool:
    """False only when there is certainly none."""
    return bool(os.environ.get("QISKIT_IBM_TOKEN")) or os.path.isfile(account_file())  # noqa: PTH113 (never raises)
