"""Every command, in the order of the help."""

import click

from tutor.cli import admin, commands, courses, jobs

COMMANDS: list[click.Command] = [*commands.COMMANDS, *jobs.COMMANDS, admin.admin, courses.course]
