"""The teams in one game.

They are numbered from 1, and `Setup.teams` has their names. One that is blank goes by its number. One that is None
has been removed, and is kept so that the others keep their numbers.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.game.modes.channel import mode_of
from bot.game.names import name_key
from bot.game.quiz.teams import Team
from bot.game.state import Game, Person


def with_teams(game: Game, teams: Sequence[Team]) -> Game:
    """A member is among the game's people from the start, and a player only once they tap or answer."""
    members = {
        member: Person(name, team=number)
        for number, team in enumerate(teams, 1)
        for member, name in team.members.items()
        if member != game.setup.setter
    }
    return replace(game, people=game.people | members).with_setup(teams=tuple(team.name for team in teams))


def without_teams(game: Game) -> Game:
    people = {player: replace(person, team=None) for player, person in game.people.items()}
    return replace(game, people=people).with_setup(teams=())


def without_team(game: Game, gone: int) -> Game:
    freed = {player: replace(person, team=None) for player, person in game.people.items() if person.team == gone}
    names = tuple(None if number == gone else name for number, name in enumerate(game.setup.teams, 1))
    return replace(game, people=game.people | freed).with_setup(teams=names)


def with_everyone_in_a_team(game: Game) -> Game:
    for player in game.players:
        if (person := game.people[player]).team is None:
            game = replace(game, people=game.people | {player: replace(person, team=team_with_room(game))})
    return game


def sizes(game: Game) -> Counter[int | None]:
    out = game.taken_out
    return Counter(person.team for player, person in game.people.items() if player > 0 and player not in out)


def team_with_room(game: Game) -> int | None:
    """The smallest, if it takes another."""
    members = sizes(game)
    smallest = min(game.setup.teams_by_number, key=members.__getitem__)
    return smallest if mode_of(game).rosters.take_another(members[smallest]) else None


def with_team_renamed(game: Game, old: str, new: str) -> Game:
    number = number_of(game, old)
    return game.with_setup(teams=tuple(new if at == number else name for at, name in enumerate(game.setup.teams, 1)))


def number_of(game: Game, name: str) -> int | None:
    key = name_key(name)
    return next((number for number, each in enumerate(game.setup.teams, 1) if each and name_key(each) == key), None)


def own_name(game: Game, team: int | None) -> str:
    """Blank for a team that goes by its number, and for no team."""
    return (team and game.setup.teams[team - 1]) or ""


def has_answered(game: Game, player: int) -> bool:
    """Whoever has stays with their team."""
    return any(player in each.answers for each in game.rounds)


def are_fixed(game: Game) -> bool:
    """Nobody can join a team for a tie-break."""
    return bool(game.rounds and game.round.contenders)
