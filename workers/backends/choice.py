"""A backend by its name. Each is imported when first needed: Qiskit and IBM's client take seconds."""

from functools import cache

from curriculum.catalogue import say
from workers.backends.protocol import Backend, RemoteBackend
from workers.refusal import Refusal, quoted


@cache
def simulator(name: str) -> Backend:
    if name == "local":
        from workers.backends.local import LocalBackend

        return LocalBackend()
    if name == "noisy":
        from workers.backends.noisy import NoisyBackend

        return NoisyBackend()
    raise Refusal("backend_unavailable", say("run-unknown-backend", name=quoted(name)))


@cache
def ibm() -> RemoteBackend:
    from workers.backends.ibm.backend import IbmBackend

    return IbmBackend()
