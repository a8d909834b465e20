"""Every command, in the order of the help."""

import click

from tutor.cli import admin, commands, courses, jobs, web

COMMANDS: list[click.Command] = [web.web, *commands.COMMANDS, web.preview, *jobs.COMMANDS, admin.admin, courses.course]
