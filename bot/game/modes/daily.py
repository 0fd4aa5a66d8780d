"""The daily: the same three boards for everyone who plays in a language, played alone and in private."""

from dataclasses import dataclass

from bot.game.days import UTC, day_of, days_on
from bot.game.house_rules import HouseRules
from bot.game.kinds import SHOW_KINDS, planned
from bot.game.modes.channel import Record
from bot.game.modes.private import PrivateGame
from bot.game.rounds import Board
from bot.game.state import Game, Setup
from solvers.languages import Language

SECONDS = 60
DEALT_BY = HouseRules(solvable_only=True)


@dataclass(frozen=True)
class Daily(PrivateGame):
    day: str
    zone: str = UTC  # whose calendar gave it its day
    follows: str = ""  # the day of the daily whose streak it continues; blank is the day before

    name = "daily"
    record = Record.DAILIES
    stops_in_an_outage = True

    def house_rules(self, house: HouseRules) -> HouseRules:
        return DEALT_BY

    def slot(self, game: Game) -> str:
        return daily_slot(self.day, game.hosts[0], game.setup.language)


def daily_plan(language: Language = Language.EN) -> tuple[Board, ...]:
    return tuple(planned(kind, None, language) for kind in SHOW_KINDS)


def daily_slot(day: str, player: int, language: Language) -> str:
    return language.key(f"daily {day} {player}")


def daily_setup(boards: tuple[Board, ...], daily: Daily, player: int, seed: str, *, pictures: bool) -> Setup:
    language = boards[0].language
    return Setup(boards, seed, daily, SECONDS, host_paced=True, seats=(player,), pictures=pictures, language=language)


def is_their_go_today(latest: Game, zone: str, now: float) -> bool:
    """A date is played once, and a change of zone or of server brings no second puzzle on one day."""
    return day_of(now, zone) <= _day_it_used(latest, zone)


def keeps_the_streak(latest: Game, zone: str, now: float) -> bool:
    """Whether it was yesterday's, by this zone's calendar or by its own. A change of zone may skip a date."""
    yesterday_here, yesterday_there = (days_on(day_of(now, each), -1) for each in (zone, Daily.of(latest).zone))
    return _day_it_used(latest, zone) >= yesterday_here or Daily.of(latest).day >= yesterday_there


def _day_it_used(daily: Game, zone: str) -> str:
    """Its own date, or the date in that zone when it was begun, if that is later."""
    return max(Daily.of(daily).day, day_of(daily.started_at, zone))
