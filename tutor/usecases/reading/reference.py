"""The pages that a learner may look things up in."""

from curriculum.catalogue import current_language, say
from curriculum.course import CORE
from curriculum.loading import CURRICULUM_FOLDER
from tutor.storage.courses import Courses

PAGES = ("openqasm", "qiskit", "gates", "glossary")


def reference_page(courses: Courses, name: str) -> str:
    """As Markdown, in the current language."""
    if name != "gates":
        return (CURRICULUM_FOLDER / "reference" / current_language() / f"{name}.md").read_text(encoding="utf-8")
    lines = [f"# {say('prompt-resource-gates')}", ""]
    for gate, words in courses.course(CORE).gate_descriptions.items():
        sentences = (
            text.rstrip(".") + "." for text in (words.short, words.effect_on_zero, words.effect_on_one) if text
        )
        lines.append(f"- `{gate}` — {' '.join(sentences)}")
    return "\n".join(lines) + "\n"
