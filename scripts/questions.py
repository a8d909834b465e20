"""Proves the questions of some lesson files, in both languages, and shows variants with their keys."""

import argparse
import sys
from pathlib import Path

from curriculum.catalogue import LANGUAGES, speaking
from curriculum.documents import BrokenCourse, Fault
from curriculum.loading import CourseSource
from workers.questions.preview import PREVIEWED_VARIANTS, preview
from workers.questions.soundness import question_faults

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("paths", nargs="+", type=lambda path: Path(path).resolve())
parser.add_argument("--show", type=int, default=2)
parser.add_argument("--lang", choices=LANGUAGES, default="fr")
given = parser.parse_args()
faults: list[Fault] = []
try:
    source = CourseSource(
        next(each for each in (given.paths[0], *given.paths[0].parents) if (each / "course.yaml").exists())
    )
    for language in LANGUAGES:
        course = source.load(language)
        for trail, document in source.documents.items():
            if len(trail) < 4 or not any(document.file.is_relative_to(path) for path in given.paths):
                continue
            lesson = course.modules[int(trail[1])].lessons[int(trail[3])]
            if language == given.lang:
                print(f"== {document.file.name}")
            for index, question in enumerate(lesson.standalone_questions):
                with speaking(language):
                    found = list(question_faults(question, PREVIEWED_VARIANTS if language == given.lang else 24))
                    faults += [source.fault((*trail, "questions", index, *at), text, language) for at, text in found]
                    if language == given.lang and not found:
                        print("\n".join(preview(question, given.show)))
except BrokenCourse as broken:
    faults += broken.faults
print("\n".join(map(str, faults)) or "No fault.")
sys.exit(bool(faults))
