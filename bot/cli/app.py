"""The commands and their exit codes. Each imports what is heavy only when it runs, so the quick ones start quickly."""

import io
import os
import sys

import click

from bot.cli import db, files, run, solve
from bot.errors import CannotStart, Fault
from solvers import BadInput

FAULT, BAD_INPUT = 1, 2

countdown = click.Group(
    help="Countdown: a Discord bot, its solvers, and the game in a terminal.",
    commands=[
        *(run.run, run.play),
        *(solve.letters, solve.numbers, solve.check, solve.define),
        *(files.words_group, files.pack_group, db.db_group),
    ],
)


def run_command() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(countdown(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        print(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), BAD_INPUT)
    except (BadInput, CannotStart) as error:
        _fail(str(error), BAD_INPUT)
    except Fault as error:
        _fail(str(error), FAULT)
    except (KeyboardInterrupt, click.Abort):
        sys.exit(130)
    except BrokenPipeError:
        os._exit(0)


def _fail(message: str, code: int) -> None:
    print(f"countdown: {message}", file=sys.stderr)
    sys.exit(code)
