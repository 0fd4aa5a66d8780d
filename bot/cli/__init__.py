"""The `countdown` command."""

import sys

from bot import signals


def main() -> None:
    if sys.argv[1:] == ["run"]:
        signals.exit_on_stop()  # before the imports, so that a stop during them is as clean as any other
    from bot.cli.app import run_command

    run_command()
