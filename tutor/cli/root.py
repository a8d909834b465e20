"""The commands that a line may name."""

from collections.abc import Sequence

import click

from tutor.cli import commands


def commands_for(words: Sequence[str]) -> list[click.Command]:
    """A line that starts with one of the everyday commands does not wait for the others to load."""
    if any(command.name in words[:1] for command in commands.COMMANDS):
        return list(commands.COMMANDS)
    return every_command()


def every_command() -> list[click.Command]:
    """In the order of the help."""
    from tutor.cli import admin, courses, install, jobs, school, web
    from tutor.cli.questions import commands as questions

    return [
        web.web,
        *commands.COMMANDS,
        web.preview,
        *questions.COMMANDS,
        *jobs.COMMANDS,
        install.setup,
        install.doctor,
        school.school,
        admin.admin,
        courses.course,
    ]
