"""A quiz night: a game with a lobby, which may be played in the server's standing teams and count for its season."""

from dataclasses import dataclass, replace

from bot.game.events import Who
from bot.game.modes.channel import ChannelGame
from bot.game.play import flow, sides
from bot.game.play.starting import Options
from bot.game.quiz.teams import ANY_ROSTERS, Rosters
from bot.game.rounds import Pack
from bot.game.state import Game, Mode, Ruling, Setup, Topic
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase


@dataclass(frozen=True)
class Quiz(ChannelGame):
    standing_teams: bool = False
    for_the_season: bool = False
    season: str = ""
    rosters: Rosters = ANY_ROSTERS

    name = "quiz"

    def has_a_lobby(self, setup: Setup) -> bool:
        return True

    def started_by(self, host: Who) -> Mode:
        return replace(self, for_the_season=host.is_official)

    def with_rosters(self, rosters: Rosters) -> Mode:
        return replace(self, rosters=rosters) if self.standing_teams else self

    def with_season(self, season: str) -> Mode:
        return replace(self, season=season)

    def close_lobby(self, game: Game) -> Game:
        """One team is no contest, so then everyone plays alone."""
        if not self.standing_teams:
            return game
        if len(game.setup.teams_by_number) < 2:
            return sides.without_teams(game).with_mode(replace(self, standing_teams=False))
        return sides.with_everyone_in_a_team(game)

    def for_a_rematch(self, setup: Setup) -> Setup:
        return replace(setup, mode=Quiz(self.standing_teams))

    def ended(self, game: Game) -> Game:
        return flow.owe(game, Topic.SEASON) if flow.was_played(game) else game

    def check_adjustment(self, game: Game, ruling: Ruling) -> None:
        if ruling.team is not None and self.standing_teams and game.in_lobby:
            raise AgainstTheRules(phrase("the teams may still change, so give them points once the quiz has started"))


def quiz_options(
    title: str | None,
    pack: Pack | None,
    format_: str | None,
    seconds: int | None,
    *,
    teams: bool,
    season: str | None = None,
) -> Options:
    """Nobody picks at a quiz, as a room would wait for them."""
    options = Options(format_, seconds, players_pick=False, host_paced=True, pack=pack, title=title, mode=Quiz(teams))
    return replace(options, season=season)
