"""Teachers' own courses. The database keeps each as a ZIP file, and a server unpacks those that it needs."""

import hashlib
import io
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Iterable
from pathlib import Path

import anyio

from curriculum.catalogue import current_language, say
from curriculum.loading import MAIN_FILES, CourseSource
from eventstore.sql import Row, Sql
from eventstore.store import Store
from tutor.school.people.accounts import SCHOOL, Account
from tutor.school.work import assignments
from tutor.school.work.drafts import assignable
from tutor.usecases.authoring import Soundness, check_courses
from tutor.usecases.services import Services
from workers.refusal import Refusal

ARCHIVE_BYTES = 10 * 2**20

_UNPACKED_BYTES = 40 * 2**20
_MOST_FILES = 2000
# Any other is unpacked in memory, whatever size it declares.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


async def upload(services: Services, teacher: Account, file_name: str, archive: bytes) -> Soundness:
    """A course is kept only if it is sound. It replaces its owner's earlier one of the same id."""
    storage = services.storage
    with tempfile.TemporaryDirectory() as scratch:
        # A course with no id and no folder is named after its file.
        top = Path(scratch) / (re.sub(r"[^\w-]+", "-", Path(file_name).stem)[:60] or "course")
        await anyio.to_thread.run_sync(_unpack, archive, top)
        folder = _course_in(top)
        report = await check_courses([folder], storage.courses.offer().courses, services.children, lambda *_: None)
        for fault in report.faults:
            fault.file = Path(fault.file).as_posix().removeprefix(folder.as_posix()).lstrip("/")
        if not report.ok:
            return report
        course = (await anyio.to_thread.run_sync(CourseSource, folder)).outline(current_language())
    async with storage.store.writing(SCHOOL) as (_, _, sql):
        earlier = await sql.run("SELECT owner_id FROM uploaded_courses WHERE id = :id", id=course.name)
        is_own = bool(earlier) and earlier[0]["owner_id"] == teacher.id
        if not is_own and (earlier or course.name in storage.courses.offer().courses):
            raise Refusal("invalid_argument", say("school-course-taken", id=course.name))
        await _require_assigned_among(sql, course.name, assignable(course))
        await sql.run(
            """INSERT INTO uploaded_courses VALUES (:id, :owner, :revision, :archive)
            ON CONFLICT (id) DO UPDATE SET revision = :revision, archive = :archive""",
            id=course.name,
            owner=teacher.id,
            revision=hashlib.sha256(course.name.encode() + archive).hexdigest()[:24],
            archive=archive,
        )
    return report


async def delete(sql: Sql, teacher: Account, name: str) -> None:
    statement = "DELETE FROM uploaded_courses WHERE id = :id AND owner_id = :owner RETURNING id"
    if not await sql.run(statement, id=name, owner=teacher.id):
        raise Refusal("not_found", say("school-not-found"))
    await _require_assigned_among(sql, name, ())


async def offered(sql: Sql, account: Account, assigned: Collection[str]) -> list[Row]:
    """Their own, and those that they are assigned something of: `id`, `owner_id` and `revision`."""
    rows = await sql.run("SELECT id, owner_id, revision FROM uploaded_courses ORDER BY id")
    return [row for row in rows if row["owner_id"] == account.id or row["id"] in assigned]


class Unpacked:
    """Folders that may be deleted while no server runs."""

    def __init__(self, store: Store, cache: Path) -> None:
        self._store, self._cache = store, cache
        self._folders: dict[str, Path] = {}
        self._turn = anyio.Lock()

    async def folders(self, courses: Iterable[Row]) -> tuple[Path, ...]:
        return tuple([folder for course in courses if (folder := await self._folder(course["revision"]))])

    async def _folder(self, revision: str) -> Path | None:
        if revision not in self._folders:
            async with self._turn:
                async with self._store.reading() as (_, _, sql):
                    statement = "SELECT id, archive FROM uploaded_courses WHERE revision = :revision"
                    rows = await sql.run(statement, revision=revision)
                for row in rows:
                    self._folders[revision] = await anyio.to_thread.run_sync(self._write, revision, row)
        return self._folders.get(revision)

    def _write(self, revision: str, row: Row) -> Path:
        """Whole or not at all, since another server may share the folder."""
        target = self._cache / revision
        if not target.exists():
            self._cache.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(dir=self._cache))
            # A course with no id of its own is named after its folder.
            _unpack(bytes(row["archive"]), draft / (row["id"].strip(".") or "course"))
            try:
                draft.rename(target)
            except OSError:
                shutil.rmtree(draft)
        return _course_in(target)


def _unpack(archive: bytes, folder: Path) -> None:
    """`zipfile` keeps every path inside the folder, makes no link, and stops at each file's declared size."""
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            # A Mac adds a hidden twin of each file.
            wanted = [each for each in files.infolist() if not each.filename.startswith("__MACOSX/")]
            if len(wanted) > _MOST_FILES or sum(each.file_size for each in wanted) > _UNPACKED_BYTES:
                limits = {"files": _MOST_FILES, "mebibytes": _UNPACKED_BYTES >> 20}
                raise Refusal("limit_exceeded", say("school-archive-size", **limits))
            if any(each.compress_type not in _BOUNDED_METHODS for each in wanted):
                raise zipfile.BadZipFile
            files.extractall(folder, wanted)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal("invalid_argument", say("school-not-an-archive")) from None


def _course_in(top: Path) -> Path:
    folders = {main.parent for name in MAIN_FILES for main in top.rglob(name)}
    if len(folders) != 1:
        raise Refusal("invalid_argument", say("school-not-one-course", count=len(folders)))
    return folders.pop()


async def _require_assigned_among(sql: Sql, course: str, items: Collection[tuple[str, str]]) -> None:
    for terms in await assignments.every_terms(sql):
        for item in terms.items:
            if item.course == course and (item.kind, item.id) not in items:
                raise Refusal("invalid_argument", say("school-item-assigned", id=item.id, title=terms.title))
