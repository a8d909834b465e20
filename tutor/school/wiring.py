"""A school's parts, wired together."""

import os
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from weakref import WeakSet

import anyio

from curriculum.catalogue import LANGUAGES, speaking
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.domain.rules import Rules
from tutor.failures import storage_refusals
from tutor.school.people import accounts, tokens
from tutor.school.work import assignments, uploads
from tutor.school.work.coursework import Courseworks
from tutor.school.work.student_rules import with_assignments
from tutor.settings import Settings
from tutor.storage.backups import Backups
from tutor.storage.courses import Courses
from tutor.storage.histories import Histories
from tutor.storage.storage import Storage
from tutor.storage.stores import open_store
from tutor.usecases.services import Services
from workers.processes.runner import Capacity

WAITING_JOBS = 30

# However much one student asks for, they hold one child for a check, one for a run and one for a query.
_CAPACITY = Capacity(per_learner=1, total=max(4, os.cpu_count() or 1))
_BACKUP_LOOK_SECONDS = 60


def school_storage(settings: Settings) -> Storage:
    """With no progress files. Its store must be closed."""
    store = open_store(settings)
    storage = Storage(settings, store, Histories(store), Courses(settings.courses))
    storage.histories.admit = accounts.require_alive
    if not settings.database_url:
        storage.backups = Backups(store, settings.database, settings.backups, settings.progress_file)
    return storage


@asynccontextmanager
async def opened_storage(settings: Settings) -> AsyncIterator[Storage]:
    """For one short task. A failure of the store is a refusal."""
    storage = school_storage(settings)
    try:
        with storage_refusals(settings.store_file):
            yield storage
    finally:
        await storage.store.close()


def school_services(settings: Settings) -> AbstractAsyncContextManager[Services]:
    return open_services(school_storage(settings), capacity=_CAPACITY)


@asynccontextmanager
async def worker_services(settings: Settings) -> AsyncIterator[Services]:
    """A school's, if the database is a school's: its students must get no progress files."""
    async with opened_storage(settings) as storage, storage.store.reading() as (_, _, sql):
        is_school = settings.database_url or await sql.run("SELECT name FROM school_settings")
    async with school_services(settings) if is_school else open_services(personal_storage(settings)) as services:
        yield services


@dataclass(frozen=True)
class Identity:
    token: tokens.Token
    caller: Caller


class School:
    """`url` is its public address, and `hardware_runs` each person's share of its IBM account."""

    def __init__(self, services: Services, url: str, hardware_runs: int = 0) -> None:
        self.services, self.store, self.url = services, services.storage.store, url
        self.courseworks = Courseworks(self.store)
        self._unpacked = uploads.Unpacked(self.store, services.storage.settings.database.with_name("unpacked-courses"))
        self._hardware_runs = hardware_runs
        self._read_courses: WeakSet[Courses] = WeakSet()

    async def identify(self, secret: str, *kinds: tokens.Kind) -> Identity | None:
        """Read afresh for each request, so that what is revoked or assigned on one server holds at once on all."""
        now = self.services.storage.histories.clock()
        async with self.store.reading() as (_, _, sql):
            token = await tokens.find(sql, secret, *kinds)
            if token is None:
                return None
            account, teaches = token.account, token.account.role == "teacher"
            own = await assignments.of_account(sql, account)
            assigned = {
                course for each in own if teaches or each.terms.opens <= now for course, _ in each.terms.modules
            }
            uploaded = await uploads.offered(sql, account, assigned)
        rules = Rules(
            teaches=teaches,
            courses=await self._unpacked.folders(uploaded),
            hardware_runs=self._hardware_runs,
            waiting_jobs=WAITING_JOBS,
        )
        await self._read(self.services.storage.courses.including(rules.courses))
        rules = rules if teaches else with_assignments(rules, own, now)
        syntax = self.services.storage.settings.syntax
        return Identity(token, Caller(account.id, account.language, account.role, syntax=syntax, rules=rules))

    async def keep_backups(self) -> None:
        while backups := self.services.storage.backups:
            await backups.refresh()
            await anyio.sleep(_BACKUP_LOOK_SECONDS)

    async def _read(self, courses: Courses) -> None:
        """In a thread the first time, since a long course would hold everyone up."""
        if courses not in self._read_courses:
            for language in LANGUAGES:
                with speaking(language):
                    await anyio.to_thread.run_sync(courses.offer)
            self._read_courses.add(courses)
