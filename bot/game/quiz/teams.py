"""A server's standing teams."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.events import Who
from bot.game.names import name_key
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase
from solvers.wording import clip

MOST_TEAMS = 20


@dataclass(frozen=True)
class Team:
    name: str
    members: dict[int, str]  # each one's name
    founder: int | None = None


def team_called(teams: Sequence[Team], name: str) -> Team | None:
    key = name_key(name)
    return next((team for team in teams if name_key(team.name) == key), None)


def find_team(teams: Sequence[Team], name: str) -> Team:
    if team := team_called(teams, name):
        return team
    raise AgainstTheRules(
        phrase('there is no team called "{name}"; /team list has them, and /team create makes one', name=clip(name))
    )


def team_of(teams: Sequence[Team], player: int) -> Team | None:
    return next((team for team in teams if player in team.members), None)


def check_it_can_be_founded(teams: Sequence[Team], name: str, who: Who) -> None:
    if taken := team_called(teams, name):
        raise AgainstTheRules(
            phrase("there is a team called {team} already; /team join puts you in it", team=taken.name)
        )
    if not who.is_official and (theirs := next((team for team in teams if team.founder == who.id), None)):
        raise AgainstTheRules(
            phrase("you have made {team}, and a member can make one team; an official can remove it", team=theirs.name)
        )
    if len(teams) >= MOST_TEAMS:
        raise AgainstTheRules(
            phrase("a server can have {most} teams; an official can use /team remove", most=MOST_TEAMS)
        )
