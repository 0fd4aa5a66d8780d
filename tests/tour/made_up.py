"""A made-up language: every message of the bot's, letter for letter in Greek. Any Latin letters stand out."""

import re
from string import ascii_lowercase

from babel.messages import Catalog, pofile

from bot.translation import MESSAGES, forms_of
from tools.messages import TRANSLATED, every_message, read_po

_GREEK = "αβψδεφγηιξκλμνοπϊρστθωςχυζ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _GREEK + _GREEK.upper())
_GAP = r"\{[^}]*\}"


def in_greek_letters(text):
    """Its gaps are left as they are."""
    return re.sub(rf"{_GAP}|[A-Za-z]+", lambda run: run[0] if "{" in run[0] else run[0].translate(_LETTERS), text)


def write_catalogue(path, *, at_its_longest=False):
    """`at_its_longest` draws each message out to the length of its longest translation."""
    made_up = Catalog(locale="el", fuzzy=False)
    real = [read_po(MESSAGES / f"{language}.po") for language in TRANSLATED] if at_its_longest else []
    for message in filter(lambda each: each.id, every_message()):
        translations = filter(None, (catalogue.get(message.id, message.context) for catalogue in real))
        longest = max((_length(text) for each in translations for text in forms_of(each.string)), default=0)
        words = tuple(_drawn_out(in_greek_letters(text), longest) for text in forms_of(message.id))
        made_up.add(message.id, words if message.pluralizable else words[0], context=message.context)
    with path.open("wb") as out:
        pofile.write_po(out, made_up)
    return path


def _length(text):
    return len(re.sub(_GAP, "", text))


def _drawn_out(text, length):
    """It is the last word that grows."""
    return re.sub(r"[α-ωϊ](?!.*[α-ωϊ])", lambda last: last[0] * max(1, 1 + length - _length(text)), text, count=1)
