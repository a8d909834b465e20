"""The client's services, kept between calls, and its many exceptions turned into ours."""

import logging
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from ibm_cloud_sdk_core import ApiException
from qiskit.exceptions import QiskitError
from qiskit_ibm_runtime import QiskitRuntimeService
from qiskit_ibm_runtime.accounts import Account, InvalidAccountError
from qiskit_ibm_runtime.api.client import RuntimeClient
from qiskit_ibm_runtime.api.exceptions import RequestsApiError
from qiskit_ibm_runtime.exceptions import IBMNotAuthorizedError
from requests import PreparedRequest

from curriculum.catalogue import say
from workers.backends.ibm.accounts import find_account
from workers.backends.ibm.cloud import Cloud, Instance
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
    def __init__(self, account: Account, wire: Wire) -> None:
        self.account = account
        self.wire = wire
        self._cloud = Cloud(account)
        self._services: dict[str, QiskitRuntimeService] = {}

    def instances(self) -> list[Instance]:
        return self._cloud.instances(self.wire)

    def service(self, instance: str) -> QiskitRuntimeService:
        """One for each instance: left to choose, the client may move to a paid one."""
        if instance not in self._services:
            self._services[instance] = _Service(self, instance)
        service = self._services[instance]
        self.take_over(service._get_api_client(instance), instance)
        return service

    def api(self, instance: str) -> RuntimeClient:
        """Below the service, which hides status codes and downloads a device's description for each job."""
        return self.service(instance)._get_api_client(instance)

    def take_over(self, api: RuntimeClient, instance: str) -> None:
        """Gives the client our wire and our login. After a failed login of its own, it sleeps for a minute."""

        def sign(request: PreparedRequest) -> PreparedRequest:
            request.headers.update({"Service-CRN": instance, "Authorization": f"Bearer {self._cloud.token(self.wire)}"})
            return request

        self.wire.carry(api._session).auth = sign


class _Service(QiskitRuntimeService):  # type: ignore[misc]
    """The constructor makes two requests. Both go through the connection, as later ones do."""

    def __init__(self, connection: Connection, instance: str) -> None:
        self._connection = connection
        super().__init__(filename=str(account_file()), instance=instance)

    def instances(self) -> list[Instance]:
        return self._connection.instances()

    def _discover_backends_from_instance(self, instance: str) -> Any:
        self._connection.take_over(self._get_api_client(instance), instance)
        return super()._discover_backends_from_instance(instance)


class Connector:
    def __init__(self) -> None:
        self._kept: Connection | None = None  # A new login at each poll would multiply a slow IBM's delay.

    def call(self, work: Callable[[Connection], _T], wire: Wire | None = None) -> _T:
        """Raises `Refusal` or `Unreachable`, with no link to the client's exception, which may quote the key."""
        connection, self._kept = self._kept, None
        failure: Exception
        wire = wire or Wire()
        with closing(wire), _silenced():
            account = find_account()
            if account is None:
                raise Refusal("backend_unavailable", say("ibm-no-account"))
            if connection is None or connection.account.to_saved_format() != account.to_saved_format():
                connection = Connection(account, wire)
            connection.wire = wire
            try:
                result = work(connection)
            except Interrupted as error:
                failure = LoginFailed() if error.login else _no_answer(error.status)
                self._kept = connection
            except (ApiException, InvalidAccountError, IBMNotAuthorizedError):
                failure = LoginFailed()
            except RequestsApiError as error:
                failure = Refusal("backend_unavailable", say("ibm-forbidden", status=str(error.status_code)))
            except UNREADABLE as error:
                failure = Unreachable(say("ibm-unreadable", kind=type(error).__name__))
            else:
                self._kept = connection
                return result
        raise failure


@contextmanager
def _silenced() -> Iterator[None]:
    """The client's logs and warnings quote answers that may hold the key."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(before)


def _no_answer(status: int | None) -> Unreachable:
    return Unreachable(say("ibm-no-answer") if status is None else say("ibm-busy", status=str(status)))
