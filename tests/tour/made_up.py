"""A made-up language: every message of the bot's, letter for letter in Greek. Any Latin letters stand out."""

import re
from string import ascii_lowercase

from babel.messages import Catalog, pofile

from tools.messages import every_message

_GREEK = "αβψδεφγηιξκλμνοπϊρστθωςχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())


def in_greek_letters(text):
    """Its gaps are left as they are."""
    return re.sub(r"\{[^}]*\}|[A-Za-z]+", lambda run: run[0] if "{" in run[0] else run[0].translate(_LETTERS), text)


def write_catalogue(path):
    made_up = Catalog(locale="el", fuzzy=False)
    for message in filter(lambda each: each.id, every_message()):
        words = tuple(map(in_greek_letters, message.id)) if message.pluralizable else in_greek_letters(message.id)
        made_up.add(message.id, words, context=message.context)
    with path.open("wb") as out:
        pofile.write_po(out, made_up)
    return path
