"""Every command, in the order of the help."""

import click

from tutor.cli import admin, commands, courses, install, jobs, school, web
from tutor.cli.questions import commands as questions

COMMANDS: list[click.Command] = [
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
