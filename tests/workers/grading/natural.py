"""Scores the diagnoses of wrong answers written as learners write them, with model-labelled mistakes.

    python -m tests.workers.grading.natural held-out [--messages]

A line of `wrong_answers/*.txt` is `exercise | how many mistakes | the codes that fit | the answer`. The answer
follows the starter's declarations, and a `!` marks each statement that may be blamed.
"""

import re
import sys
import time
from pathlib import Path
from typing import NamedTuple

from tests.workers.grading.answers import diagnosis, exercises

FOLDER = Path(__file__).with_name("wrong_answers")
# Read off the final state, so true whatever the cause.
FACTS = ("not_entangled", "relative_phase")


class Answer(NamedTuple):
    exercise: str
    mistakes: int
    fitting: list[str]
    marked: str

    def lines(self):
        starter = re.sub(r"//.*", "", exercises()[self.exercise].starter)
        declarations = starter[: list(re.finditer(r"bit\[\d+\] \w+;", starter))[-1].end()]
        return [*filter(str.strip, declarations.splitlines()), *re.split(r"(?<=[;}]) (?!\})", self.marked)]

    def source(self):
        return re.sub("!(?!=)", "", "\n".join(self.lines()))

    def is_misled_by(self, found):
        """By a code that does not fit, or by a line that is blamed for nothing."""
        if found.code not in (*self.fitting, *FACTS, "mismatch"):
            return True
        # What is missing has no line of its own: the message gives a neighbour.
        points = {"missing_gate", "correction", "kickback", "iterations"}.intersection(self.fitting)
        return bool(found.line) and not points and "!" not in self.lines()[found.line - 1]


def answers(name):
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        exercise, mistakes, fitting, marked = line.split(" | ")
        yield Answer(exercise, int(mistakes), fitting.split(), marked)


def report(name, with_messages):
    results = []
    for answer in answers(name):
        start = time.process_time()
        found = diagnosis(answer.source(), answer.exercise)
        results.append((answer, found, time.process_time() - start))
        verdict = "passes" if not found else "misleads" if answer.is_misled_by(found) else found.code
        if with_messages or verdict in ("passes", "misleads", "mismatch"):
            print(f"\n[{verdict}] {answer.exercise} {answer.fitting} {answer.marked}")
            print(found and f"{found.code}: {re.split('Here is a hidden|Expected:', found.message)[0].strip()}")
    for mistakes in (1, 2):
        own = [(answer, found) for answer, found, _ in results if found and answer.mistakes == mistakes]
        named = sum(found.code != "mismatch" for _, found in own)
        misleading = sum(answer.is_misled_by(found) for answer, found in own)
        print(f"{mistakes} at a time: {len(own)} answers, {named} named, {misleading} misleading")
    slowest, _, seconds = max(results, key=lambda result: result[2])
    print(f"Slowest: {1000 * seconds:.0f} ms of CPU ({slowest.exercise})")


if __name__ == "__main__":
    report(sys.argv[1], "--messages" in sys.argv)
