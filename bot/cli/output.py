"""Printing results."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator

import click

from solvers.variants import Variant, read_variant

variant_option = click.option(
    "--variant", metavar="NAME", callback=lambda _, __, name: read_variant(name), help=f"{', '.join(Variant)}."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each result.")


def show_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


@contextlib.contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int | None], None]]:
    """On standard error. The function takes how much is done, and the total if it is known."""
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(label, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
