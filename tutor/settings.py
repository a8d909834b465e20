"""What the environment and the flags decide."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from curriculum.catalogue import Language, say
from workers.refusal import Refusal, quoted

DEFAULT_LEARNER = "default"

_APPLICATION = "quantum-bridge-mcp"


def learner_name(given: str) -> str:
    """It goes into a file name, so it holds nothing that could lead elsewhere."""
    name = unicodedata.normalize("NFC", given)
    if not re.fullmatch(r"[\w-]{1,50}", name):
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

    @property
    def database(self) -> Path:
        return (self.home or platformdirs.user_data_path(_APPLICATION, appauthor=False)) / "tutor.sqlite3"

    @property
    def log(self) -> Path:
        return self.database.with_name("faults.log")

    @property
    def pictures(self) -> Path:
        return self.database.with_name("pictures")

    def progress_file(self, learner: str) -> Path:
        folder = self.home or platformdirs.user_config_path(_APPLICATION, appauthor=False)
        return folder / ("progress.json" if learner == DEFAULT_LEARNER else f"progress-{learner_name(learner)}.json")
