"""Given these events, this progress and these decisions."""

from datetime import UTC, datetime

import pytest

from curriculum.catalogue import speaking
from tutor.domain import decisions, events
from tutor.domain.history import History, evolve
from tutor.domain.progress import CourseStatus, progress_of
from tutor.storage.courses import Courses
from workers.refusal import Refusal

COURSES = Courses([])
CORE = COURSES.course("core")
IDS = [exercise.id for _, _, exercise in CORE.places()]


class Learner:
    def __init__(self, *passed):
        self.history = History()
        for exercise_id in passed:
            self.gets(events.ExercisePassed, exercise_id)

    def add(self, event):
        self.history = evolve(self.history, event, datetime(2026, 1, 1, tzinfo=UTC))
        return event

    def gets(self, verdict, exercise_id, stamp=None, **details):
        about = {"learner": "l", "job_id": "j", "course": "core", "exercise_id": exercise_id}
        run = {
            "seed": 0,
            "criteria_hash": "",
            "backend": "local",
            "counts": {},
            "result": events.ToldVerdict(job_id="j", status="done"),
        }
        self.add(verdict(**about, **run, **details, stamp=stamp or self.history.next_stamp("here")))

    def decides(self, decide, exercise_id):
        return self.add(decide(self.history, COURSES.exercise(exercise_id), "l", self.history.next_stamp("here")))

    def resets(self, module=None, course=None):
        scope = (CORE, CORE.modules[module - 1]) if module else (course and COURSES.course(course), None)
        self.add(decisions.reset(self.history, "l", str(self.history.version), *scope))

    def progress(self, course="core", unlock_all=False):
        return progress_of(CourseStatus(self.history, COURSES.course(course), unlock_all), COURSES.offer())


def statuses(progress):
    return "".join(module.status[0] for module in progress.modules)


@pytest.mark.parametrize(
    ("count", "expected", "percent"),
    [
        (0, "illllll", 0),
        (1, "illllll", 6),
        (3, "cilllll", 17),
        (4, "ciillll", 22),
        (17, "cccccci", 94),
        (18, "ccccccc", 100),
    ],
)
def test_a_module_opens_at_two_thirds_of_the_one_before(count, expected, percent):
    progress = Learner(*IDS[:count]).progress()
    assert (statuses(progress), progress.percent_complete, progress.solved) == (expected, percent, IDS[:count])


def test_the_current_lesson_follows_the_last_pass_then_comes_back_for_what_was_skipped():
    def current(*passed):
        progress = Learner(*passed).progress()
        return progress.current_module, progress.current_lesson

    assert current("1-1-a", "1-2-a", "2-1-a", "2-3-a") == (2, 2)
    assert current("1-1-a", "1-2-a", "2-1-a", "2-3-a", "3-1-a") == (3, 2)
    assert current(*(each for each in IDS if each != "2-2-a")) == (2, 2)


def test_the_advanced_course_opens_by_itself_and_counts_apart():
    learner = Learner(*(f"advanced/1-{lesson}-a" for lesson in (1, 2, 3)))
    assert statuses(learner.progress("advanced")) == "i" + "l" * 8
    learner.gets(events.ExercisePassed, "advanced/1-4-a")
    assert statuses(learner.progress("advanced")) == "ii" + "l" * 7
    assert learner.progress().solved == []


def test_a_verdict_that_arrives_after_a_reset_stays_hidden_until_it_is_undone():
    learner = Learner()
    stamp = learner.history.next_stamp("here")
    learner.add(
        events.ExerciseSubmitted(
            learner="l", job_id="j", course="core", exercise_id="1-1-a", circuit="", backend="local", stamp=stamp
        )
    )
    learner.resets()
    learner.gets(events.ExercisePassed, "1-1-a", stamp)
    learner.gets(events.ExercisePassed, "1-2-a")
    assert learner.progress().solved == ["1-2-a"]
    learner.add(decisions.undo_reset(learner.history, "l"))
    assert learner.progress().solved == ["1-1-a", "1-2-a"]


def test_a_reset_keeps_to_its_module_or_course():
    learner = Learner(*IDS[:5], "advanced/1-1-a")
    learner.resets(module=2)
    assert learner.progress().solved == IDS[:2]
    learner.resets(course="core")
    assert (learner.progress().solved, learner.progress("advanced").solved) == ([], ["advanced/1-1-a"])


def test_an_exercise_that_no_longer_exists_breaks_nothing():
    assert Learner("9-9-z", "gone/1-1-a", "1-1-a").progress().solved == ["1-1-a"]


@pytest.mark.parametrize("try_first", [True, False])
def test_the_solution_opens_after_every_hint_and_a_try_in_either_order(try_first):
    learner = Learner()
    steps = [lambda: learner.decides(decisions.give_hint, "1-1-a")] * 3
    steps.insert(0 if try_first else 3, lambda: learner.gets(events.ExerciseFailed, "1-1-a"))
    for step in steps:
        with pytest.raises(Refusal) as refusal:
            learner.decides(decisions.show_solution, "1-1-a")
        assert refusal.value.code == "solution_locked"
        step()
    assert learner.decides(decisions.show_solution, "1-1-a").exercise_id == "1-1-a"
    assert learner.decides(decisions.give_hint, "1-1-a").level == 3
    learner.resets()
    assert learner.decides(decisions.give_hint, "1-1-a").level == 1


def test_badges_come_from_the_log_and_a_later_hint_takes_none_away():
    learner = Learner("1-1-a")
    learner.gets(events.ExercisePassed, "1-2-a", unaided=True)
    assert learner.progress().badges == []
    learner.gets(events.ExercisePassed, "1-1-a", unaided=True, concepts=["superposition"])
    learner.decides(decisions.give_hint, "1-1-a")
    assert learner.progress().badges == ["first_superposition", "module_without_hint"]
    assert Learner(*IDS).progress().badges == ["course_completed:core"]


def test_the_same_log_gives_the_same_progress_in_both_languages():
    learner, words = (
        Learner(*IDS),
        {"badge_titles": True, "modules": {"__all__": {"title"}}, "courses": {"__all__": {"title"}}},
    )
    french = learner.progress()
    with speaking("en"):
        english = learner.progress()
    assert french != english and french.model_dump(exclude=words) == english.model_dump(exclude=words)
