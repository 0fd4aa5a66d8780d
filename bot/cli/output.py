"""Printing results."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator
from itertools import count

import click


def show_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """On standard error. The function takes how much is done, and the total if it is known."""
    bar = None

    def move_to(done: int, total: int | None) -> None:
        nonlocal bar
        if bar is None:  # click wants the total at the start, or else something of no known length
            new = click.progressbar(
                count(), total, label, hidden=not sys.stderr.isatty(), show_pos=not total, file=sys.stderr
            )
            bar = stack.enter_context(new)
        bar.update(done - bar.pos)

    with contextlib.ExitStack() as stack:
        yield move_to
