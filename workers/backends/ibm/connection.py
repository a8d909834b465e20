"""The client's services, kept between calls, and its many exceptions turned into ours."""

import zlib
from collections.abc import Callable
from typing import TypeVar

from qiskit.exceptions import QiskitError
from qiskit_ibm_runtime import QiskitRuntimeService
from qiskit_ibm_runtime.accounts import Account, InvalidAccountError
from qiskit_ibm_runtime.api.client import RuntimeClient
from qiskit_ibm_runtime.api.exceptions import RequestsApiError
from qiskit_ibm_runtime.exceptions import IBMNotAuthorizedError

from curriculum.catalogue import say
from workers.backends.ibm.accounts import find_account
from workers.backends.ibm.errors import Unreachable
from workers.backends.ibm.presence import account_file
from workers.backends.ibm.wire import Interrupted, Wire
from workers.refusal import Refusal

_T = TypeVar("_T")

# What the client raises on an answer that it cannot read.
UNREADABLE = (QiskitError, OSError, ValueError, LookupError, TypeError, AttributeError, StopIteration, zlib.error)


class LoginFailed(Refusal):
    """A bad key and a login service that is down look alike."""

    def __init__(self) -> None:
        super().__init__("backend_unavailable", say("ibm-login-failed"))


class Connection:
    def __init__(self, account: Account) -> None:
        self.account = account
        self._services: dict[str, QiskitRuntimeService] = {}

    def service(self, instance: str) -> QiskitRuntimeService:
        """One for each instance: left to choose, the client may move to a paid one."""
        if instance not in self._services:
            self._services[instance] = QiskitRuntimeService(filename=str(account_file()), instance=instance)
        return self._services[instance]

    def api(self, instance: str) -> RuntimeClient:
        """Below the service, which hides status codes and downloads a device's description for each job."""
        return self.service(instance)._get_api_client(instance)


class Connector:
    def __init__(self) -> None:
        self._kept: Connection | None = None

    def call(self, work: Callable[[Connection], _T], wire: Wire | None = None) -> _T:
        """Raises `Refusal` or `Unreachable`, with no link to the client's exception, which may quote the key."""
        connection, self._kept = self._kept, None
        failure: Exception
        wire = wire or Wire()
        with wire.in_charge():
            account = find_account()
            if account is None:
                raise Refusal("backend_unavailable", say("ibm-no-account"))
            if connection is None or connection.account.to_saved_format() != account.to_saved_format():
                connection = Connection(account)
            try:
                result = work(connection)
            except Interrupted as error:
                failure = LoginFailed() if error.login else _no_answer(error.status)
                self._keep(connection, wire)
            except (InvalidAccountError, IBMNotAuthorizedError):
                failure = LoginFailed()
            except RequestsApiError as error:
                failure = Refusal("backend_unavailable", say("ibm-forbidden", status=str(error.status_code)))
            except UNREADABLE as error:
                failure = Unreachable(say("ibm-unreadable", kind=type(error).__name__))
            else:
                self._keep(connection, wire)
                return result
        raise failure

    def _keep(self, connection: Connection, wire: Wire) -> None:
        """A new login at each poll would multiply a slow IBM's delay. One cut short makes the client sleep."""
        self._kept = None if wire.logging_in else connection


def _no_answer(status: int | None) -> Unreachable:
    return Unreachable(say("ibm-no-answer") if status is None else say("ibm-busy", status=str(status)))
