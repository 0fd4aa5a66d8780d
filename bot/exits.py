"""How a command that has failed ends: one line on standard error, and an exit code."""

import sys

from bot.errors import CannotStart
from solvers import BadInput

FAULT, BAD_INPUT = 1, 2


def report(error: Exception) -> int:
    """Say what went wrong, and return the code to exit with."""
    print(f"countdown: {error}", file=sys.stderr, flush=True)
    return BAD_INPUT if isinstance(error, BadInput | CannotStart) else FAULT
