"""IBM Cloud's login and list of instances.

IBM's client does both through sessions that it builds and uses in one go, and that so cannot be given a `Wire`.
"""

import time
from typing import Any, TypedDict

from ibm_cloud_sdk_core import ApiException
from ibm_cloud_sdk_core.authenticators import BearerTokenAuthenticator
from ibm_platform_services import GlobalCatalogV1, GlobalSearchV2
from qiskit_ibm_runtime.accounts import Account
from qiskit_ibm_runtime.accounts.utils import get_global_catalog_api_url, get_global_search_api_url
from requests import Session

from curriculum.catalogue import say
from workers.backends.ibm.wire import Wire
from workers.refusal import Refusal

UNKNOWN = "unknown"

_SHORTEST_TOKEN_SECONDS = 300
_FIELDS = ["crn", "service_plan_unique_id", "name", "doc", "tags"]


class Instance(TypedDict):
    """In the shape that IBM's client expects."""

    crn: str
    name: str
    tags: list[str]
    plan: str
    pricing_type: str


class Cloud:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._options: dict[str, Any] = {"verify": account.verify}
        if account.proxies:
            self._options |= account.proxies.to_request_params()
        self._token = ""
        self._renew_at = 0.0

    def token(self, wire: Wire) -> str:
        if self._account.token != self._account.token.strip('"{}'):
            raise Refusal("backend_unavailable", say("ibm-quoted-key"))
        if time.time() >= self._renew_at:
            iam = self._account.get_iam_authentificator().token_manager
            answer = wire.carry(Session()).post(iam.url + iam.OPERATION_PATH, iam.request_payload, **self._options)
            self._token = answer.json()["access_token"]
            self._renew_at = time.time() + answer.json().get("expires_in", _SHORTEST_TOKEN_SECONDS) / 2
        return self._token

    def instances(self, wire: Wire) -> list[Instance]:
        authenticator = BearerTokenAuthenticator(self.token(wire))
        search, catalogue = GlobalSearchV2(authenticator), GlobalCatalogV1(authenticator)
        search.set_service_url(get_global_search_api_url(self._account.url))
        catalogue.set_service_url(get_global_catalog_api_url(self._account.url))
        for service, name in ((search, "global_search"), (catalogue, "global_catalog")):
            service.configure_service(name)
            service.set_http_config(self._options)
            wire.carry(service.get_http_client())
        found: list[Instance] = []
        cursor = None
        while True:
            page = search.search(
                query="service_name:quantum-computing", fields=_FIELDS, search_cursor=cursor, limit=100
            ).get_result()
            # One with no `extensions` has no access to any device.
            usable = [item for item in page.get("items", []) if item.get("doc", {}).get("extensions")]
            found += [_instance(item, catalogue) for item in usable]
            if not (cursor := page.get("search_cursor")):
                return found


def _instance(item: dict[str, Any], catalogue: GlobalCatalogV1) -> Instance:
    try:
        entry = catalogue.get_catalog_entry(item["service_plan_unique_id"]).get_result()
    except ApiException:
        entry = {}
    plan = entry.get("overview_ui", {}).get("en", {}).get("display_name") or UNKNOWN
    pricing = entry.get("metadata", {}).get("pricing", {}).get("type") or UNKNOWN
    return Instance(
        crn=item["crn"], name=item["name"], tags=item.get("tags") or [], plan=plan.lower(), pricing_type=pricing.lower()
    )
