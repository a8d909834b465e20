"""Every command, in the order of the help."""

import click

from tutor.cli import admin, commands, courses, install, jobs, web

COMMANDS: list[click.Command] = [
    web.web,
    *commands.COMMANDS,
    web.preview,
    *jobs.COMMANDS,
    install.setup,
    install.doctor,
    admin.admin,
    courses.course,
]
