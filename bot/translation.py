"""Putting phrases into a language other than English, from a gettext catalogue."""

import codecs
import gettext
import io
import os
import re
from datetime import date, time
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bot.errors import CannotStart
from solvers.languages import Language
from solvers.phrases import ENGLISH, Catalogue, Template, gaps_in

if TYPE_CHECKING:
    from babel import Locale

MESSAGES = Path(__file__).with_name("messages")
_SOUNDS_AS_I = re.compile("(?i)h?[ií](?![aeo])")
_NAMES = {"%a": "E", "%A": "EEEE", "%b": "MMM", "%B": "MMMM"}  # of days and months, as Babel asks for them


@cache
def load_catalogue(language: Language = Language.EN, own: str | None = None) -> Catalogue:
    """It is read once, and then kept."""
    return read_catalogue(language, own)


def read_catalogue(language: Language = Language.EN, own: str | None = None) -> Catalogue:
    """`own` is the operator's .po files, parted as in PATH. Each corrects its language, or else replaces English."""
    theirs = map(_read_po, filter(None, (own or "").split(os.pathsep)))
    match [corrections for corrections in theirs if _takes_the_place_of(corrections) is language]:
        case [corrections]:
            return Translation(language, own, corrections)
        case [_, *_]:
            raise CannotStart(f"COUNTDOWN_MESSAGES names two files for the {language.rules.said} messages; keep one")
    return ENGLISH if language is Language.EN else Translation(language, own)


def bundled_messages(language: Language) -> gettext.GNUTranslations:
    """Compiled, as reading a .po file takes Babel and some time."""
    with (MESSAGES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


class Translation(Catalogue):
    """What it lacks stays in English."""

    def __init__(self, language: Language, own: str | None, corrections: gettext.GNUTranslations | None = None) -> None:
        self.language, self._own = language, own
        self._gettext = corrections or bundled_messages(language)
        if corrections and language is not Language.EN:
            corrections.add_fallback(bundled_messages(language))

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the files once, and is sent only their names."""
        return load_catalogue, (self.language, self._own)

    @cached_property
    def _locale(self) -> "Locale":
        from babel import Locale  # here, so that a bot that speaks only English never loads it

        return Locale.parse(self._gettext.info()["language"])

    def text_of(self, template: Template) -> str:
        if template.many:
            return self._gettext.ngettext(template.text, template.many, abs(template.values["n"]))
        if template.context:
            return self._gettext.pgettext(template.context, template.text)
        text = self._gettext.gettext(template.text)
        return _with_e_before_an_i(text, template.values.get("last")) if self.language is Language.ES else text

    def formatted(self, value: float | date | time, spec: str) -> str:
        from babel import dates, numbers

        if type(value) is date and not spec:
            return dates.format_date(value, "long", self._locale)
        if spec == ".0%" and not isinstance(value, date | time):
            return numbers.format_percent(value, locale=self._locale)
        if isinstance(value, date):
            spec = re.sub("%[aAbB]", lambda name: dates.format_date(value, _NAMES[name[0]], self._locale), spec)
        if isinstance(value, date | time):
            return format(value, spec)
        marks = {",": numbers.get_group_symbol(self._locale), ".": numbers.get_decimal_symbol(self._locale)}
        return format(value, spec).translate(str.maketrans(marks))

    def ordinal_form(self, number: int) -> str:
        form = self._locale.ordinal_form(number)
        return form if form in ("one", "two", "few") else "other"


def _with_e_before_an_i(text: str, last: object) -> str:
    """Spanish has "Ana e Isabel", but "cobre y hierro". The name may be in a span."""
    return text.replace(" y {last}", " e {last}") if _SOUNDS_AS_I.match(str(getattr(last, "text", last))) else text


def _read_po(path: str) -> gettext.GNUTranslations:
    return gettext.GNUTranslations(io.BytesIO(compiled(path)))


@cache
def compiled(path: str) -> bytes:
    """A .po file as a .mo file. Raises CannotStart, with the line of each mistake."""
    from babel import UnknownLocaleError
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
    faults = {message.lineno: _fault_in(forms_of(message.id), forms_of(message.string)) for message in in_use}
    if any(faults.values()):
        raise CannotStart("\n".join(f"{path}, line {line}: {fault}" for line, fault in faults.items() if fault))
    mofile.write_mo(written := io.BytesIO(), found)
    return written.getvalue()


def _takes_the_place_of(corrections: gettext.GNUTranslations) -> Language:
    return spoken_as(corrections.info()["language"]) or Language.EN


def spoken_as(locale: str) -> Language | None:
    """For a name such as fr, es-419 or en_GB, if we have its language."""
    return next((language for language in Language if language == re.split("[-_]", locale)[0]), None)


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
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
