"""One night of a schedule: a quiz that opens, starts and carries on by itself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.modes.quiz import Quiz, quiz_options
from bot.game.play.clock import LATE_LOBBY_SECONDS, LOBBY_SECONDS
from bot.game.play.starting import game_setup, new_game
from bot.game.quiz.lobby import PackSupplied
from bot.game.quiz.schedules import LATEST_START_SECONDS, Schedule, WaitingPack
from bot.game.quiz.teams import Team
from bot.game.state import Game

TIMER_SLACK_SECONDS = 10


@dataclass(frozen=True, kw_only=True)
class Scheduled(Quiz):
    schedule: str  # its id
    starts_at: float
    start_by: float  # or else it has been missed
    night: int = 0  # its number in the schedule

    name = "scheduled"
    runs_itself = True

    def waits_until(self, game: Game) -> float | None:
        return self.starts_at if game.in_lobby else None

    def put_off_until(self, game: Game, moment: float) -> Game:
        if not game.in_lobby or moment <= self.starts_at:
            return game
        return game.with_mode(replace(self, starts_at=moment, start_by=moment + LATEST_START_SECONDS))

    def known_by(self, game: Game) -> float:
        return self.starts_at

    def has_been_missed(self, game: Game, now: float) -> bool:
        return game.in_lobby and now > self.start_by + TIMER_SLACK_SECONDS


def open_night(
    schedule: Schedule,
    game_id: str,
    seed: str,
    now: float,
    *,
    host: Who,
    house: HouseRules,
    teams: Sequence[Team],
    waiting: WaitingPack | None,
) -> Game:
    host, place = replace(host, appointed=True), schedule.place
    options = quiz_options(None, None, schedule.format, schedule.seconds, teams=schedule.teams)
    setup = game_setup(replace(options, host_paced=False, mode=_tonight(schedule, now)), host, place, house, seed)
    setup = replace(setup, title=schedule.title, pictures=place.shows_pictures(house))
    game = new_game(game_id, place, setup, host, now, teams=teams)
    game = game.with_mode(Scheduled.of(game).with_rosters(house.rosters))
    return PackSupplied(waiting.setter, waiting.pack).happen(game, now) if waiting else game


def _tonight(schedule: Schedule, now: float) -> Scheduled:
    """A lobby that opens late still gives people time to come."""
    is_late = schedule.is_held_up or now > schedule.starts_at + LOBBY_SECONDS  # so those who came on time have left
    to_gather = LATE_LOBBY_SECONDS if is_late else LOBBY_SECONDS
    starts_at = max(schedule.starts_at, min(now + to_gather, schedule.start_by))
    start_by = starts_at + LATEST_START_SECONDS if schedule.is_held_up else schedule.start_by
    return Scheduled(
        schedule.teams,
        season=schedule.season,
        schedule=schedule.id,
        night=schedule.next_night,
        starts_at=starts_at,
        start_by=start_by,
    )
