"""Putting phrases into a language other than English, from a gettext catalogue."""

import codecs
import gettext
import io
import re
from datetime import date, time
from functools import cache
from pathlib import Path

from bot.errors import CannotStart
from solvers.phrases import ENGLISH, Catalogue, Template, gaps_in

_NAMES = {"%a": "E", "%A": "EEEE", "%b": "MMM", "%B": "MMMM"}  # of days and months, as Babel asks for them


@cache
def load_catalogue(path: str | None) -> Catalogue:
    """From a .po file. With none, it is English."""
    return Translation(path) if path else ENGLISH


class Translation(Catalogue):
    """What the file leaves out stays in English."""

    def __init__(self, path: str) -> None:
        from babel import UnknownLocaleError  # here, so that a bot in English never loads it
        from babel.messages import mofile, pofile

        try:
            saved = io.BytesIO(Path(path).read_bytes().removeprefix(codecs.BOM_UTF8))
            found = pofile.read_po(saved, abort_invalid=True)
        except UnicodeError:
            raise CannotStart(f"cannot read the messages in {path}: give a .po file, saved as UTF-8") from None
        except (OSError, ValueError, pofile.PoFileError, UnknownLocaleError) as error:
            raise CannotStart(f"cannot read the messages in {path}: {error}") from None
        if found.locale is None:
            raise CannotStart(f"{path} does not name a language that I know; give it a header such as Language: fr")
        in_use = (message for message in found if message.id and not message.fuzzy)
        faults = {message.lineno: _fault_in(_forms(message.id), _forms(message.string)) for message in in_use}
        if any(faults.values()):
            raise CannotStart("\n".join(f"{path}, line {line}: {fault}" for line, fault in faults.items() if fault))
        mofile.write_mo(compiled := io.BytesIO(), found)
        self._path, self._locale = path, found.locale
        self._gettext = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the file once, and is sent only its path."""
        return load_catalogue, (self._path,)

    def text_of(self, template: Template) -> str:
        if template.many:
            return self._gettext.ngettext(template.text, template.many, abs(template.values["n"]))
        if template.context:
            return self._gettext.pgettext(template.context, template.text)
        return self._gettext.gettext(template.text)

    def formatted(self, value: float | date | time, spec: str) -> str:
        from babel import dates, numbers

        if isinstance(value, date):
            spec = re.sub("%[aAbB]", lambda name: dates.format_date(value, _NAMES[name[0]], self._locale), spec)
        if isinstance(value, date | time):
            return format(value, spec)
        marks = {",": numbers.get_group_symbol(self._locale), ".": numbers.get_decimal_symbol(self._locale)}
        return format(value, spec).translate(str.maketrans(marks))

    def ordinal_form(self, number: int) -> str:
        form = self._locale.ordinal_form(number)
        return form if form in ("one", "two", "few") else "other"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _fault_in(english: list[str], translated: list[str]) -> str | None:
    """A form may leave out a plural's number. Babel's own check passes a gap whose name is misspelt."""
    if not any(translated):
        return None
    if not all(map(str.strip, translated)):
        return "it is only spaces" if len(translated) == 1 else f"fill in all {len(translated)} of its plural forms"
    gaps = {(name, spec) for text in english for _, name, spec in gaps_in(text) if name}
    for text in translated:
        try:
            theirs = {(name, spec) for _, name, spec in gaps_in(text) if name}
        except ValueError:
            return "a { or a } has no partner"
        names, their_names = ({name for name, _ in each} for each in (gaps, theirs))
        if unknown := their_names - names - ({"n"} if len(english) > 1 else set()):
            return f"the English has no gap called {{{min(unknown)}}}"
        if missing := names - their_names - {"n"}:
            return f"it leaves out {{{min(missing)}}}"
        if changed := [(name, spec) for name, spec in theirs - gaps if spec]:
            return f"{{{':'.join(min(changed))}}} has a format that the English does not give it"
    return None
