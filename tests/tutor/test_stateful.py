"""Two computers that submit, reset, undo, exchange exports and restart, against a model made of sets."""

import asyncio
import shutil
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tutor.admin import log, transfer, verify
from tutor.app import personal_storage
from tutor.caller import Caller
from tutor.domain import events
from tutor.domain.history import History
from tutor.settings import Settings
from tutor.storage.courses import Courses
from tutor.storage.folding import replayed
from tutor.storage.payloads import Payload

COURSES = Courses([])
CALLER = Caller("default", "fr")
EXERCISES = ["1-1-a", "1-2-a", "2-1-a"]
WHICH = st.integers(0, 1)


@dataclass(frozen=True)
class Submission:
    number: int
    computer: int
    exercise: str


@dataclass
class Model:
    passed: set = field(default_factory=set)
    judged: set = field(default_factory=set)
    heard_of: set = field(default_factory=set)
    resets: dict = field(default_factory=dict)  # In order: what each had heard of, and its module.
    undone: set = field(default_factory=set)

    def standing_resets(self):
        return [name for name in self.resets if name not in self.undone]

    def solved(self):
        def hidden(submission):
            resets = (self.resets[name] for name in self.standing_resets())
            return any(submission in seen and module in (None, int(submission.exercise[0])) for seen, module in resets)

        return sorted({each.exercise for each in self.passed if not hidden(each)})


class TwoComputers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop, self.numbers = Path(tempfile.mkdtemp()), asyncio.Runner(), count()
        self.storages, self.models = [self.opened(0), self.opened(1)], [Model(), Model()]
        self.everything, self.pending = [], []

    def opened(self, which):
        storage = personal_storage(Settings(home=self.folder / str(which)))
        storage.courses = COURSES
        return storage

    @rule(which=WHICH, exercise=st.sampled_from(EXERCISES), at_once=st.booleans())
    def submit(self, which, exercise, at_once):
        submission = Submission(next(self.numbers), which, exercise)

        async def submitted():
            async with self.storages[which].histories.writing("default") as writer:
                about = {
                    "learner": "default",
                    "job_id": str(submission.number),
                    "course": "core",
                    "exercise_id": exercise,
                }
                request = events.ExerciseSubmitted(**about, circuit="", backend="local", stamp=writer.stamp())
                await writer.open_job(Payload(request=request, language="fr"))
                return request

        self.pending.insert(0, (submission, self.loop.run(submitted())))
        self.everything.append(submission)
        self.models[which].heard_of.add(submission)
        if at_once:
            self.judge(0, True)

    @rule(index=st.integers(0, 5), passes=st.booleans())
    def judge(self, index, passes):
        if not self.pending:
            return
        submission, request = self.pending.pop(index % len(self.pending))
        storage, model = self.storages[submission.computer], self.models[submission.computer]
        facts = request.model_dump() | {"seed": 0, "criteria_hash": "", "counts": {}}
        facts["result"] = events.ToldVerdict(job_id=request.job_id, status="done")

        async def judged():
            async with storage.histories.writing("default") as writer:
                job = (await writer.queue.get([request.job_id]))[request.job_id]
                await writer.close_job(job, (events.ExercisePassed if passes else events.ExerciseFailed)(**facts))
                await writer.close_job(job, events.ExercisePassed(**facts))  # A second verdict is ignored.

        self.loop.run(judged())
        model.judged.add(submission)
        model.passed |= {submission} if passes else set()

    @rule(which=WHICH, module=st.sampled_from([None, 1, 2]))
    def reset(self, which, module):
        self.loop.run(log.reset(self.storages[which], CALLER, module_id=module))
        self.models[which].resets[next(self.numbers)] = (set(self.models[which].heard_of), module)

    @rule(which=WHICH)
    def undo(self, which):
        if standing := self.models[which].standing_resets():
            self.loop.run(log.undo_reset(self.storages[which], CALLER))
            self.models[which].undone.add(standing[-1])

    @rule(source=WHICH)
    def carry(self, source):
        file = self.folder / f"{source}.jsonl"
        if not self.loop.run(transfer.export(self.storages[source], file)).events:
            return
        self.loop.run(transfer.import_(self.storages[1 - source], file))
        theirs, ours = self.models[source], self.models[1 - source]
        ours.passed |= theirs.passed
        ours.judged |= theirs.judged
        ours.resets |= theirs.resets
        ours.undone |= theirs.undone
        # To hear of a submission is to hear of all that came before it on its computer.
        told = theirs.judged.union(*(seen for seen, _ in theirs.resets.values()))
        ours.heard_of |= {
            each
            for each in self.everything
            for last in told
            if each.computer == last.computer and each.number <= last.number
        }

    @rule(which=WHICH)
    def restart(self, which):
        self.loop.run(self.storages[which].store.close())
        self.storages[which] = self.opened(which)

    @invariant()
    def snapshot_and_tail_equal_replay_and_the_model(self):
        async def both(storage):
            async with storage.store.reading() as transaction:
                whole = await replayed(transaction.log, "default", History())
            return await storage.histories.read("default"), whole

        for storage, model in zip(self.storages, self.models, strict=True):
            cached, whole = self.loop.run(both(storage))
            assert cached == whole
            assert storage.progress(whole).solved == model.solved()

    def teardown(self):
        faults = [self.loop.run(verify.verify(storage, CALLER)).faults for storage in self.storages]
        for storage in self.storages:
            self.loop.run(storage.store.close())
        self.loop.close()
        shutil.rmtree(self.folder)
        assert faults == [[], []]


TestTwoComputers = TwoComputers.TestCase
TestTwoComputers.settings = settings(max_examples=40, stateful_step_count=40)
