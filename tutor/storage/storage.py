"""All that is kept, as use cases, handlers and the admin see it."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from curriculum.course import CORE, CourseOutline
from eventstore.store import Store
from tutor.domain.answers import place_of
from tutor.domain.history import History
from tutor.domain.memory import schedule
from tutor.domain.progress import CourseStatus, progress_of
from tutor.domain.rules import Rules
from tutor.replies import Progress
from tutor.settings import Settings
from tutor.storage.backups import Backups
from tutor.storage.courses import Courses
from tutor.storage.histories import Histories
from tutor.storage.progress_file import ProgressFiles


@dataclass
class Storage:
    settings: Settings
    store: Store
    histories: Histories
    courses: Courses
    progress_files: ProgressFiles | None = None
    backups: Backups | None = None
    rules: Rules = field(default_factory=Rules)

    def under(self, rules: Rules) -> "Storage":
        """As one person sees it."""
        return replace(self, rules=rules, courses=self.courses.including(rules.courses))

    def status(self, history: History, course: CourseOutline) -> CourseStatus:
        return CourseStatus(history, course, self.settings.unlock_all or self.rules.teaches, self.rules.open_modules)

    def progress(self, history: History, course: str = CORE) -> Progress:
        return progress_of(self.status(history, self.courses.outline(course)), self.courses.offer())

    def schedule(self, history: History, course: str | None = None) -> dict[str, datetime]:
        """Of that course, or of every one in which a question was asked."""
        started = {place_of(question)[0] for question in history.answers.questions}
        outlines = [each for each in self.courses.offer().courses.values() if course in (None, each.name)]
        return schedule(history, [self.status(history, each) for each in outlines if each.name in started], self.rules)
