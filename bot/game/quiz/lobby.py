"""Before a quiz starts: its teams, which follow the server's own, its pack, and its time."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.game.events import PackSupplied, Who
from bot.game.names import name_key
from bot.game.play import clock
from bot.game.quiz.teams import MOST_TEAMS, Team
from bot.game.rounds import Board
from bot.game.state import Game, Person
from solvers.errors import AgainstTheRules


def with_teams(game: Game, teams: Sequence[Team]) -> Game:
    """A member is among the game's people from the start, and a player only once they tap or answer."""
    members = {
        member: Person(name, team=number)
        for number, team in enumerate(teams, 1)
        for member, name in team.members.items()
        if member != game.setup.setter
    }
    return _with_team_names(replace(game, people=game.people | members), [team.name for team in teams])


def enrol(game: Game, who: Who, name: str) -> Game:
    """Whoever has answered stays with their team for the night."""
    if game.over or not game.setup.named_teams or is_in_a_tie_break(game):
        return game
    if name and not _number_of(game, name) and len(game.setup.teams_by_number) < MOST_TEAMS:
        game = _with_team_names(game, [*game.setup.team_names, name])
    if has_answered(game, who.id) or who.id == game.setup.setter or not (name or who.id in game.people):
        return game
    team = _number_of(game, name)
    joined = game.people[who.id].joined if team and who.id in game.people else None
    return replace(game, people=game.people | {who.id: Person(who.name, joined, team)})


def disband(game: Game, name: str) -> Game:
    """Once the quiz has begun, the team sees the night out."""
    gone = _number_of(game, name)
    if not game.in_lobby or not gone:
        return game
    freed = {player: replace(person, team=None) for player, person in game.people.items() if person.team == gone}
    names = ["" if number == gone else each for number, each in enumerate(game.setup.team_names, 1)]
    return _with_team_names(replace(game, people=game.people | freed), names)


def close(game: Game) -> Game:
    """Whoever is here without a team goes to the smallest. One team is no contest, so then everyone plays alone."""
    if not game.setup.named_teams:
        return game
    if len(game.setup.teams_by_number) < 2:
        people = {player: replace(person, team=None) for player, person in game.people.items()}
        return replace(game, setup=replace(game.setup, named_teams=False, teams=0, team_names=()), people=people)
    for player in game.players:
        if (person := game.people[player]).team is None:
            game = replace(game, people=game.people | {player: replace(person, team=smallest_team(game))})
    return game


def take_pack(game: Game, event: PackSupplied) -> Game:
    """Whoever supplied an earlier one may play, as none of that will be."""
    if not game.in_lobby:
        raise AgainstTheRules("that quiz has just started")
    setter, pack = event.who.id, event.pack
    return replace(
        game,
        setup=replace(game.setup, plan=pack.boards, intervals=pack.intervals, setter=setter),
        hosts=tuple(dict.fromkeys([*game.hosts, setter])),
        people=game.people | {setter: Person(event.who.name)},
    )


def without_its_pack(game: Game, plan: tuple[Board, ...]) -> Game:
    """Before any of it has been played."""
    setup = replace(game.setup, plan=plan, intervals=game.setup.intervals[: game.intervals_taken], setter=None)
    return replace(game, setup=setup, friendly=None)


def put_off_until(game: Game, moment: float) -> Game:
    """Only a scheduled lobby has a time to put off."""
    night = game.night_to_come
    if night is None or moment <= night.starts_at:
        return game
    return replace(game, night=replace(night, starts_at=moment, start_by=moment + clock.LATEST_START_SECONDS))


def smallest_team(game: Game) -> int:
    sizes = Counter(person.team for player, person in game.people.items() if player > 0)
    return min(game.setup.teams_by_number, key=sizes.__getitem__)


def has_answered(game: Game, player: int) -> bool:
    return any(player in each.answers for each in game.rounds)


def is_in_a_tie_break(game: Game) -> bool:
    return bool(game.rounds and game.round.contenders)


def _number_of(game: Game, name: str) -> int | None:
    key = name_key(name)
    return next((n for n, each in enumerate(game.setup.team_names, 1) if each and name_key(each) == key), None)


def _with_team_names(game: Game, names: Sequence[str]) -> Game:
    return replace(game, setup=replace(game.setup, teams=len(names), team_names=tuple(names)))
