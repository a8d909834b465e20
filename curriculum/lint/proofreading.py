"""A course read in each language, with every fault that can be seen in its files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from curriculum.catalogue import LANGUAGES, Language, say
from curriculum.course import Course, CourseOutline
from curriculum.documents import BrokenCourse, Fault
from curriculum.lint.content import content_faults, uneven_hints
from curriculum.lint.notation import notation_faults
from curriculum.loading import CURRICULUM_FOLDER, RESERVED_IDS, CourseSource


@dataclass
class Proofread:
    faults: list[Fault]
    source: CourseSource | None = None
    courses: dict[Language, Course] = field(default_factory=dict)
    """Its own language first. Empty if the course does not load."""


def proofread(path: Path, others: Mapping[str, CourseOutline]) -> Proofread:
    """`others` are the courses that its links may lead to."""
    try:
        source = CourseSource(path)
    except BrokenCourse as broken:
        return Proofread(list(broken.faults))
    faults = [fault for document in source.documents.values() for fault in notation_faults(document)]
    own_language = source.main.data.get("language", "fr")
    try:
        courses = {each: source.load(each) for each in sorted(LANGUAGES, key=lambda each: each != own_language)}
    except BrokenCourse as broken:
        # A slip of notation is the true cause of whatever else is wrong with its line.
        explained = {(fault.file, fault.line) for fault in faults if fault.line}
        return Proofread(faults + [fault for fault in broken.faults if (fault.file, fault.line) not in explained])
    course = courses[LANGUAGES[0]]
    if course.name in RESERVED_IDS and not source.folder.resolve().is_relative_to(CURRICULUM_FOLDER.resolve()):
        faults.append(source.fault(("id",), say("course-name-taken", id=course.name)))
    faults += [*content_faults(source, course, others), *uneven_hints(source, courses)]
    return Proofread(faults, source, courses)
