"""The commands and their exit codes. Each imports what is heavy only when it runs, so the quick ones start quickly."""

import io
import os
import sys
from collections.abc import Callable

import typer

from bot.cli import data, run, solve
from bot.errors import CannotStart, Fault
from solvers import BadInput

FAULT, BAD_INPUT = 1, 2
_FREE_TEXT = {"ignore_unknown_options": True}  # "-> 719" and "-7+100" are for the readers to judge


def build_app() -> typer.Typer:
    def group(summary: str) -> typer.Typer:
        return typer.Typer(help=summary, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    app = group("Countdown: a Discord bot, its solvers, and the game in a terminal.")
    app.command()(run.run)
    app.command()(run.play)
    for command in (solve.letters, solve.numbers, solve.check, solve.define):
        app.command(context_settings=_FREE_TEXT)(command)
    groups: tuple[tuple[str, str, dict[str, Callable[..., None]]], ...] = (
        ("words", "Use your own word list.", {"import": data.import_words}),
        ("pack", "Prepare a quiz night.", {"check": data.check_pack}),
        ("db", "Look after the database.", {"backup": data.backup, "copy": data.copy}),
    )
    for name, summary, commands in groups:
        app.add_typer(sub := group(summary), name=name)
        for verb, function in commands.items():
            sub.command(verb)(function)
    return app


def run_command() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(build_app()(sys.argv[1:] or ["--help"], standalone_mode=False))
    except typer.TyperException as error:
        _fail(error.format_message(), BAD_INPUT)
    except (BadInput, CannotStart) as error:
        _fail(str(error), BAD_INPUT)
    except Fault as error:
        _fail(str(error), FAULT)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except BrokenPipeError:
        os._exit(0)


def _fail(message: str, code: int) -> None:
    print(f"countdown: {message}", file=sys.stderr)
    sys.exit(code)
