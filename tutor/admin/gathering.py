"""Importing a whole class's exports at once."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from curriculum.catalogue import say
from tutor.admin.transfer import Imported, import_
from tutor.storage.storage import Storage
from workers.refusal import Refusal, Reply

_LONGEST_NAME = 50


class RefusedFile(Reply):
    file: str
    message: str


class Gathered(Imported):
    refused: list[RefusedFile]


async def import_all(storage: Storage, files: Sequence[Path]) -> Gathered:
    """Each file is all or nothing, and one that is refused does not stop the others."""
    done: list[Imported] = []
    refused, lines = [], []
    for file, name in _names(files).items():
        try:
            done.append(await import_(storage, file, instead_of_default=name))
            message = done[-1].message
        except Refusal as refusal:
            message = refusal.message
            refused.append(RefusedFile(file=str(file), message=message))
        lines.append(say("gathering-file", path=str(file), message=message))
    lines.append(say("gathering-done", imported=len(done), refused=len(refused)))
    return Gathered(
        imported=sum(each.imported for each in done),
        skipped=sum(each.skipped for each in done),
        unfinished_jobs=sum(each.unfinished_jobs for each in done),
        learners=sorted({learner for each in done for learner in each.learners}),
        refused=refused,
        message="\n".join(lines),
    )


def _names(files: Sequence[Path]) -> dict[Path, str]:
    """After its file or, where files share a name as in Moodle's downloads, after its folder."""
    stems = Counter(file.stem for file in set(files))
    words = {file: file.stem if stems[file.stem] == 1 else file.absolute().parent.name for file in files}
    return {
        file: re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", word))[:_LONGEST_NAME]
        for file, word in words.items()
    }
