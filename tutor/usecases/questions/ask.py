"""Putting a question. It is stored as it was drawn, and given again until it is answered."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime

from curriculum.catalogue import LANGUAGES, say
from curriculum.course import CORE, LessonOutline, ModuleOutline, course_of
from curriculum.questions import Question
from tutor.caller import Caller
from tutor.domain import choosing
from tutor.domain.answers import ModuleTest, place_of
from tutor.domain.choosing import CourseQuestion, questions_in
from tutor.domain.events import InTest, Mode, ModuleTestClosed, QuestionAsked, ToldVariant
from tutor.domain.history import History
from tutor.domain.progress import CourseStatus
from tutor.domain.rules import Assigned
from tutor.replies import OptionView, QuestionResult
from tutor.storage.courses import lesson_of, module_of
from tutor.storage.storage import Storage
from tutor.usecases.questions.stored import open_question
from tutor.usecases.questions.wording import date_text, outcome_of_test, score_of
from tutor.usecases.services import Services
from tutor.usecases.syntax import in_syntax
from workers.messages.questions import DrawVariant, Variant
from workers.refusal import Refusal


@dataclass(frozen=True)
class Plan:
    """What a call leads to, given a history: a question, or the word that there is none."""

    request: str
    outcome: CourseQuestion | QuestionResult
    test_id: str | None = None  # The sitting that the question belongs to, or the failed one to close.
    test_size: int = 0
    assignment_id: str | None = None


async def get_question(
    services: Services,
    caller: Caller,
    mode: Mode = "lesson",
    course: str | None = None,
    module_id: int | None = None,
    lesson_id: int | None = None,
    assignment_id: str | None = None,
) -> QuestionResult:
    storage, histories = services.storage, services.storage.histories
    mode = "assignment" if assignment_id else mode
    # The draw takes no lock, so it is done again if another call asked or answered meanwhile.
    while True:
        history = await histories.read(caller.learner)
        plan = _Planner(storage, history, histories.clock(), mode, course, module_id, lesson_id, assignment_id).plan()
        has_ended = isinstance(plan.outcome, QuestionResult) and mode != "review"
        if not has_ended and (question_id := _still_open(history, plan, caller)):
            return await _shown(services, caller, history, await open_question(services, caller, history, question_id))
        if isinstance(plan.outcome, QuestionResult):
            if plan.test_id:
                async with histories.writing(caller.learner) as writer:
                    await writer.record(ModuleTestClosed(learner=caller.learner, test_id=plan.test_id))
            return plan.outcome
        chosen = plan.outcome
        earlier = history.answers.questions.get(chosen.name)
        last = earlier.variant if earlier else None
        variant = await services.ask_child(
            caller, DrawVariant(question=_whole(storage, chosen), last=last, seed=secrets.randbits(32))
        )
        async with histories.writing(caller.learner) as writer:
            if (writer.history.answers, writer.history.resets) != (history.answers, history.resets):
                continue
            asked = QuestionAsked(
                learner=caller.learner,
                stamp=writer.stamp(),
                question_id=f"q-{secrets.token_hex(6)}",
                course=chosen.course.name,
                module=chosen.module.id,
                lesson=chosen.lesson.id,
                question=chosen.question.id,
                skill=chosen.skill,
                mode=mode,
                assignment_id=plan.assignment_id,
                test=InTest(id=plan.test_id, size=plan.test_size) if plan.test_id else None,
                request=plan.request if plan.assignment_id else f"{plan.request} {caller.language}",
                before=mode == "lesson" and choosing.is_prediction(history, chosen),
                variant=ToldVariant(**variant.plain()),
            )
            await writer.record(asked)
        return await _shown(services, caller, writer.history, asked)


def _still_open(history: History, plan: Plan, caller: Caller) -> str | None:
    """The id of the question that this call was given before, in whichever language."""
    if plan.assignment_id:
        # A reset must not deal an assigned question again, or a test could earn more than its points.
        return replace(history, resets=()).open_question(plan.request)
    found = (history.open_question(f"{plan.request} {language}") for language in (caller.language, *LANGUAGES))
    return next(filter(None, found), None)


@dataclass(frozen=True)
class _Planner:
    storage: Storage
    history: History
    now: datetime
    mode: Mode
    course: str | None
    module_id: int | None
    lesson_id: int | None
    assignment_id: str | None

    def plan(self) -> Plan:
        return {
            "lesson": self._lesson,
            "practice": self._practice,
            "review": self._review,
            "test": self._test,
            "assignment": self._assignment,
        }[self.mode]()

    def _place(self) -> tuple[CourseStatus, ModuleOutline, LessonOutline | None]:
        """With no module named, the current one."""
        status = self.storage.status(self.history, self.storage.courses.outline(self.course or CORE))
        current = status.current() or status.course.lessons()[-1]
        module = current[0] if self.module_id is None else module_of(status.course, self.module_id)
        if self.lesson_id is not None:
            return status, module, lesson_of(module, self.lesson_id)
        return status, module, current[1] if self.module_id is None else None

    def _lesson(self) -> Plan:
        status, module, lesson = self._place()
        status.require_open(module)
        questions = self._free(questions_in(status.course, module, lesson))
        chosen = choosing.for_lesson(self.history, questions)
        request = f"lesson {status.course.name} {module.id}"
        if chosen:
            return Plan(f"{request} {chosen.lesson.id}", chosen)
        said = say("quiz-lesson-done" if questions else "quiz-no-questions")
        if questions != questions_in(status.course, module, lesson):
            said = say("school-questions-reserved")
        has_exercise = lesson and lesson.exercises and not status.is_done(module, lesson)
        return Plan(request, self._done(f"{said} {say('quiz-exercise-next') if has_exercise else status.next_step()}"))

    def _practice(self) -> Plan:
        status, module, lesson = self._place()
        course = status.course
        if self.module_id is None and self.lesson_id is None:
            unlocked = self._unlocked(status)
            questions = (
                choosing.reached(self.history, unlocked) or self._free(questions_in(course, module, lesson)) or unlocked
            )
        else:
            status.require_open(module)
            questions = self._free(questions_in(course, module, lesson))
        if not questions:
            has_some = questions_in(course, module, lesson)
            raise Refusal("invalid_argument", say("school-questions-reserved" if has_some else "quiz-no-questions"))
        skill = choosing.weakest_skill(self.history, questions, self.now)
        request = f"practice {course.name} {self.module_id or 0} {self.lesson_id or 0}"
        return Plan(request, self._freshest([each for each in questions if each.skill == skill]))

    def _review(self) -> Plan:
        name = self.storage.courses.outline(self.course).name if self.course else None
        dates, request = self.storage.schedule(self.history, name), f"review {name or ''}"
        skill = next((skill for skill, due in dates.items() if due <= self.now), None)
        if skill is None:
            message = say("quiz-nothing-due", date=date_text(min(dates.values()))) if dates else say("quiz-nothing-yet")
            return Plan(request, self._done(message))
        course = self.storage.courses.outline(course_of(skill))
        every = self._unlocked(self.storage.status(self.history, course))
        met = [each for each in choosing.reached(self.history, every) if each.skill == skill]
        return Plan(request, self._freshest(met or [each for each in every if each.skill == skill]))

    def _test(self) -> Plan:
        status, module, _ = self._place()
        questions, request = questions_in(status.course, module), f"test {status.course.name} {module.id}"
        if not questions:
            raise Refusal("invalid_argument", say("quiz-no-test", id=module.id))
        if self.storage.rules.reserves_test((status.course.name, module.id)):
            raise Refusal("module_locked", say("school-test-reserved"))
        # An assignment's sitting is left for it: an extension may still make its answers count.
        assigned = {_sitting_id(each, status.course.name, module.id) for each in self.storage.rules.assignments}
        every = self.history.tests_of(status.course.name, module.id)
        sittings = {key: each for key, each in every.items() if each.finished or key not in assigned}
        test_id, test = next(reversed(sittings.items()), (None, None))
        if passed := next((each for each in sittings.values() if each.passed), None):
            return Plan(request, self._done(outcome_of_test(status, module, passed), passed))
        if test and test.finished and not test.closed:
            return Plan(request, self._done(outcome_of_test(status, module, test), test), test_id)
        if test and not test.finished and (left := choosing.left_for_test(test, questions)):
            return Plan(f"{request} {test_id}", self._freshest(left), test_id, test.size)
        test_id, first = secrets.token_hex(6), self._freshest(choosing.left_for_test(None, questions))
        return Plan(f"{request} {test_id}", first, test_id, choosing.size_of_test(questions))

    def _assignment(self) -> Plan:
        wanted = self.assignment_id
        assignments = [each for each in self.storage.rules.assignments if each.is_open and wanted in (None, each.id)]
        if wanted and not assignments:
            raise Refusal("unknown_question", say("school-unknown-assignment"))
        # Those past their deadline come last.
        for assigned in sorted(assignments, key=lambda each: each.deadline < self.now):
            if plan := self._next_of(assigned):
                return replace(plan, assignment_id=assigned.id)
        return Plan("assignment", self._done(say("school-questions-done")))

    def _next_of(self, assigned: Assigned) -> Plan | None:
        """Each question has one answer, and each test one sitting."""
        key, answers = assigned.id, self.history.answers
        for name in assigned.questions:
            if (key, name) not in answers.assigned:
                for each in self._questions_of(*place_of(name)):
                    if each.name == name:
                        return Plan(f"assignment {key} {name}", each)
        for course, module_id in assigned.tests:
            test_id, questions = _sitting_id(assigned, course, module_id), self._questions_of(course, module_id)
            test = answers.tests.get(test_id)
            if not (test and test.finished) and (left := choosing.left_for_test(test, questions)):
                size = test.size if test else choosing.size_of_test(questions)
                return Plan(f"assignment {test_id}", self._freshest(left), test_id, size)
        return None

    def _questions_of(self, course: str, module_id: int) -> list[CourseQuestion]:
        outline = self.storage.courses.outline(course)
        return questions_in(outline, module_of(outline, module_id))

    def _free(self, questions: list[CourseQuestion]) -> list[CourseQuestion]:
        return [each for each in questions if not self.storage.rules.reserves(each.name)]

    def _unlocked(self, status: CourseStatus) -> list[CourseQuestion]:
        return [each for each in self._free(questions_in(status.course)) if not status.still_needed(each.module)]

    def _freshest(self, questions: list[CourseQuestion]) -> CourseQuestion:
        families = {each.name for each in questions if _whole(self.storage, each).combinations() > 1}
        return choosing.freshest(self.history, questions, families)

    def _done(self, message: str, test: ModuleTest | None = None) -> QuestionResult:
        course = self.course if self.mode == "review" else None
        dates = self.storage.schedule(self.history, course).values()
        return QuestionResult(
            done=True,
            mode=self.mode,
            message=message,
            next_review=min(dates).isoformat() if dates else None,
            test=score_of(test) if test else None,
        )


def _sitting_id(assigned: Assigned, course: str, module_id: int) -> str:
    return f"{assigned.id} {course} {module_id}"


def _whole(storage: Storage, chosen: CourseQuestion) -> Question:
    lesson = storage.courses.lesson(chosen.course, chosen.module, chosen.lesson)
    return next(each for each in lesson.standalone_questions if each.id == chosen.question.id)


async def _shown(services: Services, caller: Caller, history: History, asked: QuestionAsked) -> QuestionResult:
    """Nothing here comes from the key."""
    variant = Variant.model_validate(asked.variant.data())
    view = QuestionResult(
        done=False,
        mode=asked.mode,
        question_id=asked.question_id,
        course=asked.course,
        module_id=asked.module,
        lesson_id=asked.lesson,
        kind=variant.kind,
        skill=asked.skill,
        before=asked.before or None,
        prompt=variant.prompt,
        answer_format=variant.answer_format,
        circuit=variant.circuit,
        options=[OptionView(id=option.id, text=option.text) for option in variant.options or ()] or None,
        several=variant.several,
        test=score_of(history.answers.tests[asked.test.id]) if asked.test else None,
    )
    return await in_syntax(services, caller, view, [view.circuit], keeps_lines=view.kind == "line")
