"""A server's standing teams."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.names import LONGEST_TEAM_NAME, meant_by, name_key, read_name
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import Words, phrase
from solvers.wording import clip

MOST_TEAMS = 20
LARGEST_CAP = 200


@dataclass(frozen=True)
class Team:
    name: str
    members: dict[int, str]  # each one's name
    founder: int | None = None


@dataclass(frozen=True)
class Rosters:
    """What limits a member's choice of team. It does not bind what an official does in the console."""

    most: int | None = None  # members in a team
    are_locked: bool = False

    def take_another(self, members: int) -> bool:
        return not self.are_locked and (self.most is None or members < self.most)

    def check_they_are_open(self) -> None:
        if self.are_locked:
            raise AgainstTheRules(phrase("the teams are locked, so only an official can change who is in them"))

    def check_it_takes_another(self, team: Words, members: int) -> None:
        self.check_they_are_open()
        if not self.take_another(members):
            raise AgainstTheRules(phrase("{team} is full, as a team here can have {most}", team=team, most=self.most))


ANY_ROSTERS = Rosters()


def tag_of(name: str) -> str:
    """It stands for a team in a button's id, where a name may not fit."""
    return f"{zlib.crc32(name_key(name).encode()):08x}"


def team_called(teams: Sequence[Team], name: str) -> Team | None:
    key = name_key(name)
    return next((team for team in teams if name_key(team.name) == key), None)


def find_team(teams: Sequence[Team], name: str) -> Team:
    if team := meant_by(name, teams):
        return team
    raise AgainstTheRules(
        phrase('there is no team called "{name}"; /team list has them, and /team create makes one', name=clip(name))
    )


def team_of(teams: Sequence[Team], player: int) -> Team | None:
    return next((team for team in teams if player in team.members), None)


def read_team_name(typed: str, language: Language) -> str:
    return read_name(typed, phrase("a team's name"), language, LONGEST_TEAM_NAME)


def check_it_can_be_founded(teams: Sequence[Team], name: str, who: Who) -> None:
    if taken := meant_by(name, teams):
        raise AgainstTheRules(
            phrase("there is a team called {team} already; /team join puts you in it", team=taken.name)
        )
    if not who.is_official and (theirs := next((team for team in teams if team.founder == who.id), None)):
        raise AgainstTheRules(
            phrase("you have made {team}, and a member can make one team; an official can remove it", team=theirs.name)
        )
    if len(teams) >= MOST_TEAMS:
        raise AgainstTheRules(
            phrase("a server can have {most} teams; an official can remove one in /manage", most=MOST_TEAMS)
        )
