"""Calls that between them use every tool, made from the table of tools."""

from tests.computer import WRONG
from tutor.tools import TOOLS


def calls_of_every_tool(course, exercise_id, job_id, question_id):
    """Each with as many of its arguments as can point at that course, exercise, job and question."""
    known = {"course": course, "exercise_id": exercise_id, "job_id": job_id, "question_id": question_id}
    known |= {"module_id": 1, "lesson_id": 1, "circuit": WRONG, "other": WRONG, "answer": "7", "query": "SECRET"}
    known |= {"view": "histogram", "format": "text", "to": "qiskit"}
    for name, tool in TOOLS.items():
        fields = tool.arguments.model_fields
        assert all(field in known for field in fields if fields[field].is_required()), f"{name} needs a value here"
        yield name, {field: known[field] for field in fields if field in known}
