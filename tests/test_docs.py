"""The manual says what the product does."""

import re
from pathlib import Path

from curriculum import criteria
from scripts import reference
from tutor.cli import admin, courses, root, school
from tutor.domain import events

ROOT = Path(__file__).parents[1]


def named_in(page):
    return set(
        re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs" / page).read_text(encoding="utf-8"))))
    )


def test_the_tool_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page()
    assert reference.SCHEMAS.read_text(encoding="utf-8") == reference.schemas()


def test_every_event_command_and_criterion_is_documented():
    assert events.TYPES.keys() - named_in("data.md") == set()
    every_command = {each.name for each in root.every_command()} | {*admin.admin.commands, *courses.course.commands}
    assert every_command - named_in("usage.md") == set()
    assert school.school.commands.keys() - named_in("school.md") == set()
    fields = {*criteria.Criteria.model_fields, *criteria.Rules.model_fields, *criteria.Box.model_fields}
    assert fields - named_in("courses.md") == set()


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(
            r"\]\((?!https?:)([\w/-]+\.\w+)", re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
        )
    ]
    assert links and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
