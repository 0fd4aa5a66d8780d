"""Puts a day and a time that are in another language into English. Another language is one more entry."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.game.quiz.when.days import MONTHS, WEEKDAYS
from bot.game.quiz.when.hours import EXAMPLES, NO_TIME
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.numbers.spelt import in_figures
from solvers.phrases import phrase
from solvers.rewording import Rewordings, reworded, unaccented, whole_words


class TimeWords(NamedTuple):
    """Patterns, in lower case, with no accents and with a space for an apostrophe. "mar" is in neither list."""

    weekdays: str
    months: str
    parts_of_the_day: Mapping[str, range]  # with the hours that each can mean
    idioms: Rewordings  # before the numbers are put in figures
    spans: Rewordings  # after "in"
    words: Rewordings  # "+" and "less" lead the minutes
    hours: str
    at: str
    the: str
    of: str


_WORDS = {
    Language.FR: TimeWords(
        "lundis?|lun mardis? mercredis?|mer jeudis?|jeu vendredis?|vend? samedis?|sam dimanches?|dim",
        "janvier|janv fevrier|fevr? mars avril|avr mai juin juillet|juill? aout septembre octobre novembre decembre",
        {"matin": range(1, 12), "midi": range(11, 15), "aprem": range(12, 19), "soir": range(16, 24)},
        idioms={
            r"(?<=\d )sept(?! ?h)|(?<=\d)sept|(?<=1er )sept(?! ?h)": "septembre",
            r"une? \w+ sur deux|tou(?:te)?s les (?:deux|2|quinze|15) (?:semaines|jours)": "every other",
            "(?:de l )?apres[- ]?midi": "aprem",
            r"a midi|(?<!ce )(?<!du )(?<!\dh )(?<!\d\d )midi": "midi 12h",
            r"ce midi(?! a| \d)": "ce midi 12h",
            "dans|d ici": "in",
            "premier": "1er",
        },
        spans={
            "1 demie?[- ]heure": "30 min",
            "1 quart d heure": "15 min",
            r"(\d+) ?h(?:eures?)? et demie?": r"\1h30",
            "heures?": "h",
            "mn": "min",
            "et": "and",
            "(?<!in 8 )(?<!in 15 )jours?": "days",  # those often mean a week and a fortnight
            "semaines?": "weeks",
        },
        words={
            "minuit": "midnight",
            "maintenant|tout de suite": "now",
            "aujourd ?hui|auj": "today",
            "apres[- ]demain": "day after tomorrow",
            "demain": "tomorrow",
            "(?:de )?(?:la )?semaine prochaine": "next week",
            "prochain": "next",
            "chaque|(?:tous )?les": "every",
            "cet?|cette": "this",
            r"(?<![\d:.h])(?<!h )(?<!heures )(?<!moins )(\d\d?)(?= du (?:matin|soir))": r"\1 heures",
            "(?:du |au |le |en )?(matin|soir|midi)(?:ee)?": r"\1",
            "heure de ([a-z]+)": r"\1 time",
            "et demie?": "+30",
            "et quart": "+15",
            "moins (?:le )?quart": "less 15",
            "moins": "less",
            "pile|precises?|petantes?|environ": "",
        },
        hours="heures?",
        at="a partir de|a|vers|des",
        the="le",
        of="de",
    ),
    Language.ES: TimeWords(
        "lunes|lun martes miercoles|mier? jueves|jue viernes|vier? sabados?|sab domingos?|dom",
        "enero|ene febrero marzo abril|abr mayo junio julio agosto|ago sep?tiembre octubre noviembre diciembre|dic",
        {"manana": range(1, 12), "mediodia": range(12, 16), "tarde": range(12, 22), "noche": range(17, 24)},
        idioms={
            "cada (?:dos|2|quince|15) (?:semanas|dias)": "every other",
            "mas o menos": "",
            "hora (?:espanola|peninsular)": "hora de madrid",
            "pasado manana": "day after tomorrow",
            "(?<!la )(?<!esta )manana": "tomorrow",
            r"(?<!\d )(?<!\dh )(?:al?|el) mediodia(?! a las?)": "mediodia 12h",
            "dentro de|en(?! la | punto)": "in",
            "primero": "1er",
        },
        spans={
            "media hora": "30 min",
            "1 cuarto de hora": "15 min",
            "(?<=in )hora y media": "1h30",
            r"(\d+) ?h(?:oras?)? y media": r"\1h30",
            "horas?": "h",
            "minutos?": "min",
            "y": "and",
            "(?<!in 8 )(?<!in 15 )dias?": "days",
            "semanas?": "weeks",
        },
        words={
            "(?:a )?(?:la )?medianoche": "midnight",
            "ahora(?: mismo)?": "now",
            "hoy": "today",
            "(?:de )?la (?:semana que viene|proxima semana|semana proxima)": "next week",
            "proximo|que viene": "next",
            "cada|(?:todos )?los": "every",
            "est[ae]": "this",
            r"(?<![\d:.h])(?<!y )(?<!menos )(\d\d?)(?= de la | del mediodia)": r"\1 horas",
            "(?:(?:de|por|en|a) la|del|al) (manana|mediodia|tarde|noche)": r"\1",
            "hora de ([a-z]+)": r"\1 time",
            "y media": "+30",
            "y cuarto": "+15",
            r"y (\d\d?)": r"+\1",
            "menos cuarto": "less 15",
            "menos": "less",
            "en punto": "",
        },
        hours="horas?|hr?s",
        at="(?:a partir de|a|sobre|hacia|desde|de) las?",
        the="el dia|el|dia",
        of="del?",
    ),
}
_A_MONTH = rf"(?:{'|'.join(month[:3] for month in MONTHS)})"
_IS_NO_DATE = rf"(?![\d/]|[-.]\d\d?[-.]\d|\.\d|er\b|th\b| (?:del? )?{_A_MONTH})"
_A_CLOCK = r"\d:\d\d|oclock|\d ?[ap]m\b|\bat \d|\d\.(?:00|1[3-9]|[2-5]\d)"  # 15.01 may be a date
_SURELY_A_TIME = rf"{_A_CLOCK}|noon|midday|midnight|every other|^now$"


def parts_of_the_day(language: Language) -> Mapping[str, range]:
    return _WORDS[language].parts_of_the_day if language in _WORDS else {}


def language_of(text: str, usual: Language) -> Language:
    """Whichever has the most of its words. Short ones, such as "mar" and "sept", may be anybody's."""
    typed = " ".join(re.findall("[a-z]{5,}", unaccented(text).lower().replace("minutes", "")))

    def known(language: Language) -> int:
        if not (words := _WORDS.get(language)):
            return 0
        patterns = [*words.idioms, *words.words, *words.spans, *words.weekdays.split(), *words.months.split()]
        return len(whole_words("|".join(patterns)).findall(typed))

    return max((usual, *Language), key=known)


def in_english(typed: str, language: Language) -> str:
    """The text is in lower case, with single spaces. A word that we do not know is left, to be refused."""
    if language not in _WORDS:
        return typed
    words, plain = _WORDS[language], unaccented(typed)
    text = in_figures(reworded(re.sub(r"(?<=\d) ?([ap])\. ?m\b\.?", r"\1m", plain), words.idioms), language)
    if text.startswith(("in ", "+")) or text.endswith(" from now"):
        span = reworded(text, words.spans)
        if not re.search(r"day|week|fortnight", span):
            return span
        text = reworded(text, {unit: said for unit, said in words.spans.items() if said in ("days", "weeks")})
    text = _with_its_times(_with_its_days(reworded(text, words.words), words), words)
    text = re.sub(r"\bmar\b\.?", _tuesday_or_march, text)
    # In "vendredi 15" or "3 de enero de 2030", the number is no time of day.
    if text != plain and not re.search(_SURELY_A_TIME, text):
        raise Unreadable(NO_TIME)
    return text


def _with_its_days(text: str, words: TimeWords) -> str:
    names = dict(zip([*words.weekdays.split(), *words.months.split()], [*WEEKDAYS, *MONTHS], strict=True))
    text = reworded(text, {rf"(?:{theirs})\.?": ours for theirs, ours in names.items()})
    of, the = f"(?:{words.of})", f"(?:{words.the})"
    return reworded(
        text,
        {
            r"1(?:er|o|\.o|°)": "1st",
            rf"(\d\d?|1st) {of} (?={_A_MONTH})(\w+)(?: {of}(?= \d{{4}}))?": r"\1 \2",
            rf"{the} (\d\d?)(?= |$)(?! {_A_MONTH})": r"\1th",
            rf"{the}(?= \d| next| (?:{'|'.join(WEEKDAYS)}|mar\b))": "",
        },
    )


def _with_its_times(text: str, words: TimeWords) -> str:
    """As 20:30, or as 8 oclock where it has no minutes."""
    at, hours = f"(?:{words.at})", f"(?:{words.hours}|h)"
    hour = r"(?<![\d:./+-])(\d\d?)"
    text = reworded(
        text,
        {
            rf"(?:{words.of}) (?=\d\d? ?(?:{hours}|:))": "from",
            rf"(?<![\d/])(\d\d?)[:.](\d\d) ?{hours}": r"\1:\2",
            rf"(?<![\d:./])(\d\d?) ?{hours} ?(\d\d){_IS_NO_DATE}(?![:h])(?: ?m(?:in|n)?)?": r"\1:\2",
            rf"(?<![\d:./])(\d\d?) ?{hours} (5){_IS_NO_DATE}(?![:h])": r"\1:0\2",
            r"(?<![\d:./])(\d\d?) ?h(?!\d)": r"\1:00",
            rf"{hour} ?{hours}(?!\d)": r"\1 oclock",
            rf"(?<=\d:\d\d) {at}(?= \d\d?:)": "to",
            rf"{at} (\d\d?){_IS_NO_DATE}(?![:-]| oclock)": r"at \1 oclock",
            rf"{at}(?= \d)": "at",
            rf"{hour}(?= (?:\+\d|less ))": r"\1 oclock",
        },
    )
    return whole_words(r"(\d\d?)(?::00| oclock) (\+|less )(\d\d?)(?!\d)").sub(_with_its_minutes, text)


def _with_its_minutes(found: re.Match[str]) -> str:
    hour, minutes = int(found[1]), int(found[3])
    if found[2] != "+":
        if not (1 <= hour <= 23 and 1 <= minutes <= 30):
            return found[0]
        hour, minutes = hour - 1 or (0 if found[1] == "01" else 12), 60 - minutes
    return f"{hour:0{2 if found[1].startswith('0') else 1}}:{minutes:02}"


def _tuesday_or_march(mar: re.Match[str]) -> str:
    """It is March after a day's number. Before one that has no month of its own, it could be either."""
    before, after = mar.string[: mar.start()], mar.string[mar.end() :]
    if re.search(r"(?<![\d:.])\d\d?(?:st|th)?[ /-]?$", before):
        return "march"
    if day := re.match(rf" ?\d\d?(?![\d:/]|[-.]\d| ?[ap]m| oclock|(?:st|th)? {_A_MONTH})", after):
        refusal = phrase('I can\'t read "{typed}". Give a day and a time, as in {examples}')
        raise Unreadable(refusal.of(typed=mar[0] + day[0], examples=EXAMPLES))
    return "tuesday"
