"""The ways to a session: a password, an invitation, a class code. Each gives the session's token."""

from curriculum.catalogue import current_language, say
from eventstore.sql import Sql
from eventstore.store import Store
from tutor.school.people import accounts, classes, passwords, tokens
from tutor.school.people.accounts import SCHOOL, Account
from tutor.school.people.rate_limits import guess_limits, guessing
from workers.refusal import Refusal


async def sign_in(store: Store, address: str, given_email: str, password: str) -> str:
    email = accounts.clean_email(given_email)
    wrong = Refusal("unauthorized", say("school-wrong-password"))
    async with guessing(store, guess_limits(address, email)):
        async with store.reading() as (_, _, sql):
            account = await accounts.with_email(sql, email)
        if not await passwords.matches(password, account.password_hash if account else None) or not account:
            raise wrong
    async with store.writing(SCHOOL) as (_, _, sql):
        if not await _has_same_password(sql, account):
            raise wrong
        return await tokens.issue(sql, "session", account.id)


async def invited(store: Store, invitation: str) -> Account:
    """Looking does not spend it: mail scanners open links too."""
    async with store.reading() as (_, _, sql):
        return _invitee(await tokens.find(sql, invitation, "invitation"))


async def accept_invitation(store: Store, invitation: str, name: str, password: str) -> str:
    await invited(store, invitation)
    password_hash = await passwords.hashed(password)
    async with store.writing(SCHOOL) as (_, _, sql):
        account = _invitee(await tokens.spend(sql, invitation, "invitation"))
        # A name from the teacher's roster stands.
        name = account.name or accounts.clean_name(name)
        await accounts.save(sql, account._replace(name=name, language=current_language()))
        return await _start_afresh(sql, account, password_hash)


async def sign_up(store: Store, address: str, code: str, given_email: str, name: str, password: str) -> str:
    email, name = accounts.clean_email(given_email), accounts.clean_name(name)
    async with guessing(store, guess_limits(address)):
        async with store.reading() as (_, _, sql):
            await classes.with_code(sql, code)
        password_hash = await passwords.hashed(password)
        async with store.writing(SCHOOL) as (_, _, sql):
            class_ = await classes.with_code(sql, code)
            if await accounts.with_email(sql, email):
                raise Refusal("invalid_argument", say("school-email-taken"))
            account = await accounts.create(sql, email, name, "learner", current_language())
            await classes.set_status(sql, class_, account, "active")
            return await _start_afresh(sql, account, password_hash)


async def change_password(store: Store, address: str, account: Account, current: str, new: str) -> str:
    wrong = Refusal("forbidden", say("school-wrong-current-password"))
    async with guessing(store, guess_limits(address, account.email)):
        if not await passwords.matches(current, account.password_hash):
            raise wrong
    password_hash = await passwords.hashed(new)
    async with store.writing(SCHOOL) as (_, _, sql):
        if not await _has_same_password(sql, account):
            raise wrong
        return await _start_afresh(sql, account, password_hash)


def _invitee(invitation: tokens.Token | None) -> Account:
    if invitation is None:
        raise Refusal("not_found", say("school-spent-invitation"))
    return invitation.account


async def _has_same_password(sql: Sql, account: Account) -> bool:
    """It may have changed while the old one was being verified."""
    now = await accounts.with_email(sql, account.email)
    return now is not None and now.password_hash == account.password_hash


async def _start_afresh(sql: Sql, account: Account, password_hash: str) -> str:
    await sql.run("UPDATE accounts SET password_hash = :hash WHERE id = :id", id=account.id, hash=password_hash)
    await tokens.revoke_all(sql, account.id)
    return await tokens.issue(sql, "session", account.id)
