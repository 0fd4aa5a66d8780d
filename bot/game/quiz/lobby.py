"""What can change once a quiz has opened: its teams, which follow the server's own, its title and its pack."""

from dataclasses import dataclass, replace

from bot.game.events import ModeEvent, Who
from bot.game.modes.channel import mode_of
from bot.game.play import sides
from bot.game.quiz.teams import MOST_TEAMS, Rosters
from bot.game.rounds import Board, Pack
from bot.game.state import Game, Person
from solvers.errors import AgainstTheRules
from solvers.phrases import phrase


@dataclass(frozen=True)
class Founded(ModeEvent):
    team: str

    def happen(self, game: Game, now: float) -> Game:
        has_room = _follows_the_rosters(game) and len(game.setup.teams_by_number) < MOST_TEAMS
        is_new = not sides.number_of(game, self.team)
        return game.with_setup(teams=(*game.setup.teams, self.team)) if has_room and is_new else game


@dataclass(frozen=True)
class Enrolled(ModeEvent):
    """Somebody has joined one of the server's teams, which may be new. With no team, they have left theirs."""

    who: Who
    team: str
    is_an_officials_doing: bool = False

    def happen(self, game: Game, now: float) -> Game:
        who, name = self.who, self.team
        if not _follows_the_rosters(game):
            return game
        if name:
            game = Founded(name).happen(game, now)
        if sides.has_answered(game, who.id) or who.id == game.setup.setter or not (name or who.id in game.people):
            return game
        team = sides.number_of(game, name)
        has_room = self.is_an_officials_doing or mode_of(game).rosters.take_another(sides.sizes(game)[team])
        if team and team != game.side(who.id) and not has_room:  # as it may be tonight, with guests and leavers
            return game
        joined = game.people[who.id].joined if team and who.id in game.people else None
        return replace(game, people=game.people | {who.id: Person(who.name, joined, team)})


@dataclass(frozen=True)
class Disbanded(ModeEvent):
    """One of the server's teams has been removed. Once the quiz has begun, it sees the night out."""

    team: str

    def happen(self, game: Game, now: float) -> Game:
        gone = sides.number_of(game, self.team)
        return sides.without_team(game, gone) if gone and game.in_lobby else game


@dataclass(frozen=True)
class RostersChanged(ModeEvent):
    rosters: Rosters

    def happen(self, game: Game, now: float) -> Game:
        return game if game.over else game.with_mode(mode_of(game).with_rosters(self.rosters))


@dataclass(frozen=True)
class Retitled(ModeEvent):
    """Its schedule has been edited."""

    title: str
    season: str | None  # None leaves it

    def happen(self, game: Game, now: float) -> Game:
        if game.over:
            return game
        mode = game.mode if self.season is None else mode_of(game).with_season(self.season)
        return game.with_setup(title=self.title, mode=mode)


@dataclass(frozen=True)
class PackSupplied(ModeEvent):
    """Whoever supplied an earlier one may play, as none of that will be."""

    who: Who
    pack: Pack

    def happen(self, game: Game, now: float) -> Game:
        if not game.in_lobby:
            raise AgainstTheRules(phrase("that quiz has just started"))
        setter = self.who.id
        return replace(
            game.with_setup(
                plan=self.pack.boards,
                intervals=self.pack.intervals,
                setter=setter,
                pack_name=self.pack.name,
                language=self.pack.language,
            ),
            hosts=tuple(dict.fromkeys([*game.hosts, setter])),
            people=game.people | {setter: Person(self.who.name)},
        )


def without_its_pack(game: Game, plan: tuple[Board, ...]) -> Game:
    """Before any of it has been played."""
    game = game.with_setup(plan=plan, intervals=game.setup.intervals[: game.intervals_taken], setter=None, pack_name="")
    return replace(game.with_setup(language=plan[0].language), friendly=None)


def _follows_the_rosters(game: Game) -> bool:
    return mode_of(game).standing_teams and not (game.over or sides.are_fixed(game))
