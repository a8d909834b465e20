"""The learner's account, and which of its instances may be used."""

from urllib.parse import quote_plus

from qiskit_ibm_runtime.accounts import Account, AccountManager, AccountNotFoundError, InvalidAccountError

from curriculum.catalogue import say
from workers.backends.ibm.cloud import Instance
from workers.backends.ibm.presence import account_file, may_have_account
from workers.messages.devices import Quota
from workers.refusal import Json, Refusal

_FREE = ("free", "trial")
_QUOTED_CHARACTERS = 500


def find_account() -> Account | None:
    # Asked first because the client creates the file when there is none.
    if not may_have_account():
        return None
    try:
        return AccountManager.get(filename=str(account_file())).validate()
    except AccountNotFoundError:
        return None
    except (InvalidAccountError, OSError, ValueError, LookupError, TypeError, AttributeError):
        pass  # These may quote the key, so the refusal keeps no link to them.
    raise Refusal("backend_unavailable", say("ibm-damaged-account", path=str(account_file())))


def scrubbed(text: object, account: Account) -> str:
    """Someone else's words, fit to be shown and stored."""
    clean, key = str(text), account.token.strip()
    for form in (key, quote_plus(key)) if key else ():
        clean = clean.replace(form, "***")
    return " ".join(clean.split())[:_QUOTED_CHARACTERS]


def is_paid(instance: Instance) -> bool:
    return instance["pricing_type"] not in _FREE


def allowed_instances(account: Account, found: list[Instance]) -> list[Instance]:
    """Those that the account's own settings allow, the free ones first."""
    if account.instance and account.instance != "auto":
        found = [each for each in found if account.instance in (each["crn"], each["name"])]
        if not found:
            raise Refusal("backend_unavailable", say("ibm-unknown-instance", name=scrubbed(account.instance, account)))
    else:
        plans = [plan.lower() for plan in account.plans_preference or ()]
        tags = {tag.lower() for tag in account.tags or ()}
        found = [each for each in found if (account.region or "") in each["crn"] and tags <= set(each["tags"])]
        if plans:
            found = sorted(
                (each for each in found if each["plan"] in plans), key=lambda each: plans.index(each["plan"])
            )
        if not found:
            raise Refusal("backend_unavailable", say("ibm-no-instance"))
    return sorted(found, key=is_paid)


def quota_of(usage: Json) -> Quota:
    """IBM counts in seconds, in the resource units that are replacing them, or in both."""
    exhausted = bool(usage.get("usage_limit_reached"))
    figures: dict[str, float | None] = {}
    for ours, theirs in (("seconds", "seconds"), ("units", "ru")):
        used = usage.get(f"usage_consumed_{theirs}")
        limit = usage.get(f"usage_limit_{theirs}") or usage.get(f"usage_allocation_{theirs}")
        figures |= {f"{ours}_used": used, f"{ours}_limit": limit}
        exhausted = exhausted or bool(limit and (used or 0) >= limit)
    return Quota(exhausted=exhausted, **figures)
