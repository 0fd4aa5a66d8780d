"""New games of every mode."""

from dataclasses import dataclass, replace

from bot.game import flow
from bot.game.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.game.events import Who
from bot.game.formats import read_format
from bot.game.house import HouseRules
from bot.game.rounds import Board, Kind
from bot.game.state import COMPUTER, Ending, Friendly, Game, Level, Mode, Person, Phase, Scoring, Setup, Topic
from solvers.errors import AgainstTheRules

MOST_TEAMS = 20
DAILY_SECONDS = 60


@dataclass(frozen=True)
class Place:
    guild: int  # 0 in a DM
    channel: int
    pictures: bool = True  # the bot may attach files there

    @property
    def home(self) -> int:
        return self.guild or self.channel


@dataclass(frozen=True)
class Options:
    """What a host asked for. None leaves it to the server's settings, or to the kind of game."""

    format: str | None = None
    seconds: int | None = None
    scoring: Scoring | None = None
    players_pick: bool | None = None
    host_paced: bool | None = None
    opponent: Who | None = None
    computer: Level | None = None
    teams: int = 0
    pack: tuple[Board, ...] = ()


def game_setup(options: Options, host: Who, place: Place, house: HouseRules, seed: str) -> Setup:
    _check(options, host, place)
    seats = _seats(options, host, place)
    return Setup(
        plan=options.pack or read_format(options.format or house.format),
        seed=seed,
        seconds=options.seconds or house.seconds,
        scoring=options.scoring or (Scoring.SHOW if len(seats) > 1 else house.scoring),
        players_pick=not options.pack if options.players_pick is None else options.players_pick,
        host_paced=bool(options.pack) if options.host_paced is None else options.host_paced,
        teams=options.teams,
        seats=seats,
        computer=options.computer,
        setter=host.id if options.pack else None,
    )


def practice_setup(kind: Kind | None, seed: str) -> Setup:
    """No kind is mixed practice."""
    return Setup((Board(kind or Kind.LETTERS),), seed, Mode.PRACTICE, mixed=not kind)


def daily_setup(boards: tuple[Board, ...], day: str, player: Who, place: Place, seed: str) -> Setup:
    seats = (player.id,)
    return Setup(
        boards, seed, Mode.DAILY, DAILY_SECONDS, host_paced=True, seats=seats, pictures=place.pictures, day=day
    )


def new_game(game_id: str, place: Place, setup: Setup, host: Who, now: float, opponent: Who | None = None) -> Game:
    named = [host, opponent] if opponent else [host]
    people = {who.id: Person(who.name, joined=1 if who.id in setup.seats else None) for who in named}
    if setup.computer:
        people[COMPUTER] = Person(f"Computer ({setup.computer})", joined=1)
    game = Game(game_id, place.guild, place.channel, setup, (host.id,), now, now, people=people)
    if setup.setter is not None and not host.is_official:
        game = replace(game, friendly=Friendly.PACK)
    game = game.with_post(Topic.OPENING)
    if opponent:
        return replace(game, phase=Phase.INVITED)
    return game if setup.teams else flow.begin_round(game, now)  # teams first need time to form


def next_practice(game: Game, game_id: str, seed: str, now: float) -> Game | None:
    """Each practice puzzle is a game of one round, and the end of one brings the next."""
    if game.mode is not Mode.PRACTICE or game.ending is not Ending.FINISHED:
        return None
    kinds = list(Kind)
    kind = kinds[(kinds.index(game.round.kind) + game.setup.mixed) % len(kinds)]
    setup = replace(game.setup, plan=(Board(kind),), seed=seed)
    people = {host: Person(game.name(host)) for host in game.hosts}
    return flow.begin_round(Game(game_id, game.guild, game.channel, setup, game.hosts, now, now, people=people), now)


def _seats(options: Options, host: Who, place: Place) -> tuple[int, ...]:
    rivals = [options.opponent.id] if options.opponent else []
    if options.computer and not options.pack:
        rivals.append(COMPUTER)
    return (host.id, *rivals) if rivals or not place.guild else ()


def _check(options: Options, host: Who, place: Place) -> None:
    if options.seconds is not None and not SHORTEST_CLOCK <= options.seconds <= LONGEST_CLOCK:
        raise AgainstTheRules(f"the clock can be {SHORTEST_CLOCK} to {LONGEST_CLOCK} seconds")
    if options.opponent and options.opponent.id == host.id:
        raise AgainstTheRules("you can't duel yourself; try the computer option")
    if options.teams and (options.opponent or options.computer):
        raise AgainstTheRules("a game has teams or an opponent, but not both")
    if options.pack and options.format:
        raise AgainstTheRules("a pack sets its own rounds, so leave the format out")
    if options.pack and options.opponent:
        raise AgainstTheRules("whoever supplies a pack cannot score, so it can't be a duel")
    if not place.guild and (options.opponent or options.teams or options.pack):
        raise AgainstTheRules("duels, teams and packs need a server; /game preview shows a pack here")
