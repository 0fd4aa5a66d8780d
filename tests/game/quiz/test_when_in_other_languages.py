"""Days and times as French and Spanish hosts type them. It is noon on Wednesday 6 January 2027."""

import itertools
from datetime import datetime, time

import pytest

from bot.game.quiz.when import read_time, read_when
from bot.game.quiz.zones import read_zone
from solvers import BadInput, Language
from tests.harness import utc


def read(text, language, **how):
    return read_when(text, "Europe/Paris", utc("2027-01-06 11:00"), language=Language(language), **how)


@pytest.mark.parametrize(
    ("language", "meant", "texts"),
    [
        ("fr", "01-08 20:30", "vendredi 20h30|Vendredi à 20 h 30|ven. 20:30|le vendredi 8 janvier à 20h30min"),
        ("fr", "01-08 20:30", "vendredi soir 8h30|vendredi à huit heures et demie du soir|vendredi 20 heures 30"),
        ("fr", "01-08 20:30", "8/1 20h30|le 8 à 20h30|après-demain 20h30|vendredi de 20h30 à 22h|20h30 vendredi"),
        ("fr", "01-08 20:30", "ce vendredi, vers 20.30|dans deux jours à 20h30|vendredi 8 à vingt heures trente"),
        ("fr", "01-08 19:45", "vendredi 20h moins le quart|vendredi 8 heures moins 15 du soir"),
        ("fr", "01-07 20:00", "demain à 20 h|DEMAIN 20H|demain soir à 8h|demain 20 heures|jeudi 8 du soir"),
        ("fr", "01-07 09:00", "demain matin 9h|demain 09h|demain à 9 h du matin"),
        ("fr", "01-07 12:00", "demain midi|demain à midi|demain 12h"),
        ("fr", "01-07 12:30", "demain à midi et demi|demain 12h30"),
        ("fr", "01-07 15:00", "demain après-midi à 3h|demain 3h de l’après-midi"),
        ("fr", "01-06 21:00", "ce soir 21h|ce soir à 9h|aujourd'hui 21h|21h|21 heures|à 21h"),
        ("fr", "01-06 14:00", "dans 2 heures|dans deux heures|d’ici 2h|dans 120 minutes|+2h"),
        ("fr", "01-06 13:30", "dans 1h30|dans une heure et demie|dans 1 heure 30"),
        ("fr", "01-06 12:30", "dans une demi-heure|dans 30 mn"),
        ("fr", "01-30 20:00", "30 janvier 20:00|20h 30 janvier|20h le 30 janv.|30 janvier 2027 à 20h"),
        ("fr", "02-01 20:00", "1er février 20h|le premier fevrier à 20h|lundi 1er févr. 20h|01/02/2027 20h"),
        ("fr", "01-12 20:00", "mar 20h|mar. 12 janv. 20h|mardi prochain 20h|20h mar|mar 12/1 20h"),
        ("fr", "03-02 20:00", "2 mars 20h|2 mar 20h|mar 2 mar 20h|mardi 2 mars 20h"),
        ("fr", "09-07 19:00", "7 sept 19h|7 sept. à sept heures du soir|sept septembre dix-neuf heures"),
        ("fr", "01-15 20:00", "vendredi de la semaine prochaine à 20h"),
        (
            "fr",
            "01-09 02:00",
            "vendredi 20h heure de Toronto|vendredi 20h America/New_York|vendredi 17h america/los_angeles",
        ),
        ("es", "01-08 20:30", "el viernes a las 20:30|viernes 20.30 h|vie 20:30 horas|el día 8 a las 20.30"),
        ("es", "01-08 20:30", "viernes 8 y media de la tarde|el viernes a las ocho y media de la noche"),
        ("es", "01-08 20:30", "pasado mañana a las 8:30 p. m.|viernes 8 de enero de 2027, 20:30|8/1 20:30"),
        ("es", "01-08 19:45", "el viernes a las 8 menos cuarto de la tarde|viernes a las 7 y 45 de la tarde"),
        ("es", "01-07 20:00", "mañana a las 8 de la tarde|manana 20h|mañana por la noche a las 8|mañana 8 de la tarde"),
        ("es", "01-07 09:00", "mañana por la mañana a las 9|mañana a las 9 de la mañana|mañana a las 9 am"),
        ("es", "01-08 09:00", "el viernes a las 9 de la mañana|el viernes por la mañana a las nueve en punto"),
        ("es", "01-07 12:00", "mañana a mediodía|mañana a las 12 del mediodía"),
        ("es", "01-07 12:50", "mañana a la una menos diez de la tarde"),
        ("es", "01-06 21:00", "hoy 21h|esta noche a las 9|esta tarde a las 9|hoy a las 9|21 horas|a las 21"),
        ("es", "01-06 14:00", "en 2 horas|dentro de dos horas|en 120 minutos"),
        ("es", "01-06 13:30", "en hora y media|en una hora y media|en 1 hora y 30 minutos"),
        ("es", "02-01 20:00", "1 de febrero a las 20:00|el 1º de febrero 20h|el primero de feb a las 20"),
        ("es", "01-12 20:00", "mar 20:00|el martes que viene a las 20|el próximo martes 20h|mar 12 ene 20h"),
        ("es", "03-02 20:00", "2 de marzo 20h|2 mar 20h|mar 2 de mar 20h"),
        *(
            (language, "01-08 20:00", "friday 8pm|fri 2000|8 jan 8-10pm|2027-01-08 20:00|in 2 days at 8pm|in 56 hours")
            for language in ("fr", "es")
        ),
    ],
)
def test_what_is_clear_is_read(language, meant, texts):
    for text in texts.split("|"):
        assert read(text, language) == datetime.fromisoformat(f"2027-{meant}"), text


@pytest.mark.parametrize(
    ("language", "cause", "texts"),
    [
        ("fr", "morning or evening", "vendredi 8h|vendredi à 8 heures|demain 8h30|2 heures"),
        ("es", "morning or evening", "mañana a las 8|viernes 8 y media|mañana a las 12"),
        ("fr", "can't find a time", "vendredi 15|3 janvier|demain soir|vendredi 15.01|3 janvier 2030|vendredi en 8"),
        ("es", "can't find a time", "mañana por la mañana|3 de enero|el viernes 15 por la tarde|viernes 15"),
        ("fr", "can't read", "mar 9 20h|vendredi 20h sauf férié|hier 20h|dans 15 jours à 20h|vendredi dernier 20h"),
        ("es", "can't read", "mar 9 20h|viernes o sábado 20h|viernes 1h de la madrugada|ayer 20h"),
        ("fr", "midnight could be", "vendredi minuit|demain à minuit et demi"),
        ("es", "midnight could be", "el viernes a medianoche"),
        ("es", "could mean two things", "viernes a las 12 de la noche|viernes a las 20 de la mañana"),
        ("fr", "could be 8 January or 15 January", "vendredi prochain 20h"),
        ("fr", "is a Friday", "jeudi 8 janvier 20h"),
        ("es", "has passed", "esta mañana a las 9"),
        ("fr", "choose weekly", "chaque vendredi 20h|tous les vendredis à 20h"),
        ("es", "choose weekly", "cada viernes 20h|los viernes a las 20:00"),
        ("fr", "every other week", "un vendredi sur deux à 20h"),
        ("fr", "no such time", "vendredi 25h"),
        ("fr", "use /quiz start", "maintenant"),
    ],
)
def test_anything_else_is_refused_with_the_cause(language, cause, texts):
    for text in texts.split("|"):
        with pytest.raises(BadInput, match=cause):
            pytest.fail(f"{text} was read as {read(text, language)}")


def test_a_quiz_that_repeats():
    friday = datetime.fromisoformat("2027-01-08 20:00")
    assert read("chaque vendredi à 20h", "fr", repeats=True) == friday
    assert read("todos los viernes a las 8 de la tarde", "es", repeats=True) == friday


@pytest.mark.parametrize(
    ("language", "days", "times"),
    [
        (
            "fr",
            "vendredi {d}|le {d}|{d} janvier|{d}/01|ven. {d} janv.",
            "{h}h|à {h} h|{h} heures|{h}:00|à {e}h du soir",
        ),
        (
            "es",
            "viernes {d}|el {d}|{d} de enero|{d}/1",
            "{h}h|a las {h}|{h}:00 h|a las {e} de la noche|{e} de la tarde",
        ),
    ],
)
def test_a_day_is_never_taken_for_an_hour_or_its_minutes(language, days, times):
    read_rightly = 0
    for day, hour, d, h in itertools.product(days.split("|"), times.split("|"), (8, 15, 22), (17, 20, 21)):
        for parts in itertools.permutations([day.format(d=d), hour.format(h=h, e=h - 12)]):
            try:
                when = read(" ".join(parts), language)
            except BadInput:
                continue
            assert (when.month, when.day, when.time()) == (1, d, time(h)), parts
            read_rightly += 1
    assert read_rightly > 250


def test_a_time_alone():
    assert read_time("9h", Language.FR) == read_time("a las 9 de la mañana", Language.ES) == time(9)
    assert read_time("18 h 30", Language.FR) == read_time("6 y media de la tarde", Language.ES) == time(18, 30)
    assert read_time("midi", Language.FR) == time(12)
    assert read_time("minuit", Language.FR) == time(0)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("text", ["friday 8.30pm", "«\u00a0vendredi 20h30\u00a0»", "el viernes a las 20:30"])
def test_an_example_in_the_hosts_own_language_is_read_in_any_server(language, text):
    assert read(text, language) == datetime.fromisoformat("2027-01-08 20:30")


@pytest.mark.parametrize(
    ("language", "text"),
    [("es", "el {} de marzo a las 20:00"), ("es", "{} de marzo de 2027, 20:00"), ("fr", "le {} mars à 20h")],
)
def test_every_day_of_a_month_is_read(language, text):
    assert [read(text.format(day), language).day for day in range(1, 32)] == list(range(1, 32))


@pytest.mark.parametrize(("language", "text"), [("fr", "dans 15 jours à 20h"), ("es", "hoy a las 20:30 hora de Marte")])
def test_a_refusal_quotes_no_english_of_ours(language, text):
    with pytest.raises(BadInput, match=f'"{text}"'):
        read(text, language)


def test_a_zone_can_be_named_in_any_of_our_languages():
    cities = {"Bruxelles": "Europe/Brussels", "londres": "Europe/London", "ciudad de mexico": "America/Mexico_City"}
    assert {city: read_zone(city) for city in cities} == cities
