"""What the environment and the flags decide."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from curriculum.catalogue import Language, say
from tutor import folders
from workers.refusal import Refusal, quoted
from workers.syntax import CourseSyntax

DEFAULT_LEARNER = "default"

_DATABASE = "tutor.sqlite3"
_NAME = r"[\w-]{1,50}"


def learner_name(given: str) -> str:
    """It goes into a file name, so it holds nothing that could lead elsewhere."""
    name = unicodedata.normalize("NFC", given)
    if not re.fullmatch(_NAME, name):
        raise Refusal("invalid_argument", say("argument-learner", name=quoted(given)))
    return name


@dataclass(frozen=True)
class Settings:
    home: Path | None = None
    lang: Language = "fr"
    learner: str = DEFAULT_LEARNER
    unlock_all: bool = False
    courses: tuple[Path, ...] = ()
    allow_paid: bool = False
    syntax: CourseSyntax = "openqasm"
    database_url: str | None = field(default=None, repr=False)  # Of PostgreSQL. It may hold a password.

    @property
    def database(self) -> Path:
        return (self.home or folders.data_folder()) / _DATABASE

    @property
    def store_file(self) -> Path | None:
        """None on PostgreSQL."""
        return None if self.database_url else self.database

    @property
    def log(self) -> Path:
        return self.database.with_name("faults.log")

    @property
    def pictures(self) -> Path:
        return self.database.with_name("pictures")

    @property
    def backups(self) -> Path:
        """Not beside the database, where there is a choice: they must outlive the deletion of its folder."""
        return self.progress_file(DEFAULT_LEARNER).with_name("backups")

    def web_key(self, learner: str) -> Path:
        return self.database.with_name(f"web-{learner_name(learner)}.key")

    def earlier_databases(self) -> list[Path]:
        found = [] if self.home or self.database_url else [folder / _DATABASE for folder in folders.earlier_folders()]
        return [database for database in found if database.exists()]

    def learners_with_files(self) -> set[str]:
        """Those who have a progress file, or one that was kept after a loss."""
        names = (file.name for file in self.progress_file(DEFAULT_LEARNER).parent.glob("progress*"))
        found = (re.fullmatch(rf"progress(?:-({_NAME}))?\.json(\.\w+\.lost)?", name) for name in names)
        return {learner_name(each[1] or DEFAULT_LEARNER) for each in found if each}

    def progress_file(self, learner: str) -> Path:
        folder = self.home or folders.config_folder()
        return folder / ("progress.json" if learner == DEFAULT_LEARNER else f"progress-{learner_name(learner)}.json")
