"""The options that several commands share."""

from functools import partial

import click

from bot.files.words.in_use import imported_lists
from bot.settings import load_settings
from solvers.languages import Language, read_language
from solvers.variants import Variant, read_variant

variant_option = click.option(
    "--variant", metavar="NAME", callback=lambda _, __, name: read_variant(name), help=f"{', '.join(Variant)}."
)


def _language_named(context: click.Context, _: object, name: str | None) -> Language:
    language = context.ensure_object(dict)["language"] = read_language(name)  # kept for any refusal
    return language


def _language_of_the_tiles(context: click.Context, option: object, name: str | None) -> Language:
    """With none named, it is English, unless COUNTDOWN_WORDS has only other languages."""
    own = {} if name else imported_lists(load_settings().words)
    return _language_named(context, option, name or (None if Language.EN in own else next(iter(own), None)))


_language = partial(click.option, "--language", metavar="CODE")
language_option = _language(callback=_language_of_the_tiles, help=f"{', '.join(Language)}: the tiles and the messages.")
# For the commands that have no use for COUNTDOWN_WORDS, and so must not read it.
plain_language_option = _language(callback=_language_named, help=f"{', '.join(Language)}. Default: en.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each result.")
