"""Time zones, by the names that people have for them."""

import re
from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from bot.game.days import UTC
from solvers.errors import Unreadable
from solvers.languages import Language
from solvers.letters.spelling import plain_letters
from solvers.phrases import phrase
from solvers.wording import any_of, clip

USUAL_ZONES = (
    *("Europe/London", "Europe/Dublin", "Europe/Paris", "Europe/Madrid", "America/New_York", "America/Chicago"),
    *("America/Los_Angeles", "Australia/Sydney", "Pacific/Auckland", UTC),
)
# Hours ahead of UTC in winter; the names for winter and for summer; and those for whatever the clocks there read.
_PLACES = {
    "Europe/London": (0, "GMT", "BST", "UK BRITAIN BRITISH ENGLAND SCOTLAND WALES GREENWICH GMT0 GMT+0 GMT-0"),
    "Europe/Paris": (1, "CET", "CEST", ""),
    "America/New_York": (-5, "EST", "EDT", "ET EASTERN"),
    "America/Chicago": (-6, "CST", "CDT", "CT CENTRAL"),
    "America/Denver": (-7, "MST", "MDT", "MT MOUNTAIN"),
    "America/Los_Angeles": (-8, "PST", "PDT", "PT PACIFIC"),
    "Australia/Sydney": (10, "AEST", "AEDT", "AET"),
    "Pacific/Auckland": (12, "NZST", "NZDT", "NZT"),
}


class Nickname(NamedTuple):
    """People say GMT all the year, for the clocks in London. To the letter, it is one offset."""

    zone: str
    hours_ahead: int | None = None


NICKNAMES = {
    name: nickname
    for zone, (hours, winter, summer, others) in _PLACES.items()
    for name, nickname in (
        (winter, Nickname(zone, hours)),
        (summer, Nickname(zone, hours + 1)),
        *((other, Nickname(zone)) for other in others.split()),
    )
}


def read_zone(text: str) -> str:
    """An IANA name in any case, or its city alone."""
    if meant := place_meant_by(text):
        raise Unreadable(
            phrase(
                '"{typed}" does not say when the clocks change. Give a region and a city: you probably want {zone}',
                typed=clip(text),
                zone=meant,
            )
        )
    found = zones_named(text) or _zones_in_other_languages(text)
    if len(found) == 1:
        return found[0]
    examples = any_of(found[:3] or zones_like(text)[:3] or USUAL_ZONES[:1])
    raise Unreadable(
        phrase(
            'I don\'t know which time zone "{typed}" is. Give a region and a city, such as {zones}',
            typed=clip(text),
            zones=examples,
        )
    )


def place_meant_by(name: str) -> str | None:
    """If it is only a nickname. CET is a zone too, and keeps summer time as Paris does."""
    bare = _bare(name).removeprefix("ETC/")
    return NICKNAMES[bare].zone if bare in NICKNAMES and bare != "CET" else None


def zones_named(text: str) -> list[str]:
    wanted = _bare(text)
    found = [zone for zone, bare in _zones().items() if bare == wanted]
    return found or [zone for zone, bare in _zones().items() if bare.endswith(f"/{wanted}") and "Etc/" not in zone]


def _zones_in_other_languages(city: str) -> list[str]:
    """Bruxelles, or Ciudad de México."""
    from babel import Locale

    names = (each for language in Language for each in Locale(language.value).time_zones.items())
    return sorted({zone for zone, name in names if zone in _zones() and _bare(name.get("city", "?")) == _bare(city)})


def zones_like(text: str) -> list[str]:
    """To suggest. Etc/GMT+1 and its like are left out, as their signs are the opposite of what people mean."""
    if not (wanted := _bare(text)):
        return list(USUAL_ZONES)
    meant = place_meant_by(text)
    found = [zone for zone, bare in _zones().items() if wanted in bare or zone == meant]
    offered = (zone for zone in found if not zone.startswith("Etc/") and not place_meant_by(zone))
    return sorted(offered, key=lambda zone: (zone != meant, zone not in USUAL_ZONES, zone))


@cache
def _zones() -> dict[str, str]:
    return {zone: _bare(zone) for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _bare(name: str) -> str:
    return re.sub(r"[\s_.]|-(?!\d)", "", plain_letters(name))
