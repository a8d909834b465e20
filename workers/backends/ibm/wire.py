"""The HTTP adapter that carries every request to IBM.

Left alone, the client repeats a submission after a 5xx, waits for answers without end, and turns an outage into an
empty list.
"""

import time
from typing import Any
from urllib.parse import urlsplit

from requests import ConnectTimeout, PreparedRequest, RequestException, Response, Session
from requests.adapters import HTTPAdapter
from urllib3.exceptions import NewConnectionError

CONNECT_SECONDS = 5.0
ANSWER_SECONDS = 10.0
SUBMISSION_SECONDS = 30.0


class Interrupted(BaseException):
    """Ends a call at its first failure. It is no `Exception`, because the client swallows those and goes on."""

    def __init__(self, status: int | None = None, login: bool = False) -> None:
        self.status = status
        self.login = login


class Wire(HTTPAdapter):
    """For one call: no retry, a time-out on everything, and a record of what became of the submission."""

    def __init__(self, send_by: float | None = None) -> None:
        super().__init__(max_retries=0)
        self._send_by = send_by
        self.may_have_job = False
        self.rejection: Response | None = None  # IBM's definite no to the submission.

    def send(self, request: PreparedRequest, *args: Any, **options: Any) -> Response:
        path = urlsplit(request.url or "").path
        submits = request.method == "POST" and path.endswith("/jobs")
        login = path.endswith("/identity/token")
        if submits:
            # After a computer's sleep, the search for this job may be over: nobody would follow it.
            if self.may_have_job or (self._send_by is not None and time.time() > self._send_by):
                raise Interrupted
            self.may_have_job = True
        options["timeout"] = (CONNECT_SECONDS, SUBMISSION_SECONDS if submits else ANSWER_SECONDS)
        try:
            response = super().send(request, *args, **options)
            response.content  # noqa: B018 (reads the body, which can time out too)
        except RequestException as error:
            if submits and _never_connected(error):
                self.may_have_job = False
            raise Interrupted from None
        status = response.status_code
        # A 408 or 499 is a gateway that gave up, perhaps after passing the request on.
        if submits and 400 <= status < 500 and status not in (408, 499):
            self.may_have_job, self.rejection = False, response
        if status >= 500 or status in (408, 429) or (status >= 400 and (login or submits)):
            raise Interrupted(status, login=login and status != 429)
        return response

    def carry(self, session: Session) -> Session:
        session.mount("http://", self)
        session.mount("https://", self)
        return session


def _never_connected(error: RequestException) -> bool:
    reason = getattr(error.args[0], "reason", None) if error.args else None
    return isinstance(error, ConnectTimeout) or isinstance(reason, NewConnectionError)
