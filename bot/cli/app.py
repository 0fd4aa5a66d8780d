"""The commands. Each imports what is heavy only when it runs, so the quick ones start quickly."""

import contextlib
import io
import os
import sys

import click

from bot.cli import db, doctor, files, run, solve
from bot.errors import CannotStart, Fault
from bot.exits import report
from bot.settings import load_settings
from bot.translation import load_catalogue
from solvers import BadInput
from solvers.languages import Language

countdown = click.Group(
    help="Countdown: a Discord bot, its solvers, and the game in a terminal.",
    commands=[
        *(run.run, doctor.doctor, run.play),
        *(solve.letters, solve.numbers, solve.check, solve.define),
        *(files.words_group, files.pack_group, db.db_group),
    ],
)
click.version_option(package_name="countdown-bot", prog_name="countdown", message="%(prog)s %(version)s")(countdown)


def run_command() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    chosen = {"language": Language.EN}
    try:
        sys.exit(countdown(standalone_mode=False, obj=chosen))
    except click.exceptions.NoArgsIsHelpError as error:
        print(error.format_message())
    except click.ClickException as error:
        sys.exit(report(BadInput(error.format_message())))
    except BadInput as error:
        sys.exit(report(_put_into_words(error, chosen["language"])))
    except (CannotStart, Fault) as error:
        sys.exit(report(error))
    except (KeyboardInterrupt, click.Abort):
        sys.exit(130)
    except BrokenPipeError:
        os._exit(0)


def _put_into_words(error: BadInput, language: Language) -> BadInput:
    """It stays in English if the settings are at fault too."""
    with contextlib.suppress(BadInput, CannotStart):
        return BadInput(*map(load_catalogue(language, load_settings().messages).words, error.lines))
    return error
