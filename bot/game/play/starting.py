"""New games: what a host may ask for, and how any game begins."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.game.events import Who
from bot.game.house_rules import HouseRules
from bot.game.kinds import DEALT_KINDS
from bot.game.modes.channel import ChannelGame, mode_of
from bot.game.modes.duel import Duel
from bot.game.names import is_decent, read_name
from bot.game.play import flow, sides
from bot.game.play.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.game.play.formats import plan_of
from bot.game.quiz.teams import Team
from bot.game.rounds import Board, Pack
from bot.game.state import COMPUTER, Friendly, Game, Level, Person, Phase, Scoring, Setup, Topic
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import phrase
from solvers.variants import Variant
from solvers.wording import clip


@dataclass(frozen=True)
class Place:
    guild: int  # 0 in a DM
    channel: int
    pictures: bool = True  # the bot may attach files there

    @property
    def home(self) -> int:
        return self.guild or self.channel

    def shows_pictures(self, house: HouseRules) -> bool:
        return self.pictures and not house.text_only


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
    pack: Pack | None = None
    title: str | None = None
    mode: ChannelGame = field(default_factory=ChannelGame)  # with an opponent it is a duel
    is_later: bool = False  # a duel in its players' own time
    variant: Variant | None = None  # a pack has been read in it already
    season: str | None = None  # for a quiz, as it was typed
    language: Language | None = None  # a pack has been read in it already, too


def game_setup(options: Options, host: Who, place: Place, house: HouseRules, seed: str) -> Setup:
    _check(options, house.recognise(host), place, house)
    language = options.pack.language if options.pack else options.language or house.language
    seats = _seats(options, host, place)
    return Setup(
        plan=options.pack.boards
        if options.pack
        else plan_of(options.format or house.format, options.variant, language),
        seed=seed,
        mode=Duel() if options.opponent else options.mode.started_by(house.recognise(host)),
        seconds=options.seconds or house.seconds,
        scoring=options.scoring or (Scoring.SHOW if len(seats) > 1 else house.scoring),
        players_pick=_chosen(options.players_pick, otherwise=not options.pack),
        host_paced=_chosen(options.host_paced, otherwise=bool(options.pack)),
        teams=("",) * options.teams,
        seats=seats,
        computer=options.computer,
        setter=host.id if options.pack else None,
        title="" if options.title is None else read_name(options.title, phrase("a title"), house.language),
        intervals=options.pack.intervals if options.pack else (),
        variant=options.variant,
        language=language,
    )


def rematch_setup(game: Game, asker: Who, seed: str) -> Setup:
    """The same game again. A pack's answers are known now, so its rounds are dealt afresh and anyone can score."""
    old = game.setup
    if old.seats and asker.id not in old.seats:
        raise AgainstTheRules(phrase("only those who played can ask for a rematch"))
    others = [seat for seat in old.seats if seat != asker.id]
    if any(seat < COMPUTER for seat in others):
        raise AgainstTheRules(phrase("your opponent has deleted their data; /game start begins a new game"))
    old = mode_of(game).for_a_rematch(old)
    dealt = (board for board in old.plan if board.kind in DEALT_KINDS)
    plan = tuple(
        Board(board.kind, seconds=board.seconds, variant=board.variant, language=old.language) for board in dealt
    )
    if old.plan and not plan:
        raise AgainstTheRules(
            phrase("that game was all questions, and I have none of my own; /game start begins another")
        )
    seats = (asker.id, *others) if old.seats else ()
    return replace(old, plan=plan, seed=seed, seats=seats, setter=None, intervals=(), pack_name="")


def new_game(
    game_id: str,
    place: Place,
    setup: Setup,
    host: Who,
    now: float,
    opponent: Who | None = None,
    teams: Sequence[Team] = (),
) -> Game:
    named = [host, opponent] if opponent else [host]
    people = {who.id: Person(who.name, joined=1 if who.id in setup.seats else None) for who in named}
    if setup.computer:
        people[COMPUTER] = Person("", joined=1)
    game = Game(game_id, place.guild, place.channel, setup, (host.id,), now, now, people=people)
    game = replace(game, has_an_official_host=host.is_official)
    if setup.setter is not None and not host.is_official:
        game = replace(game, friendly=Friendly.PACK)
    game = flow.owe(sides.with_teams(game, teams) if mode_of(game).standing_teams else game, Topic.OPENING)
    if opponent:
        return replace(game, phase=Phase.INVITED)
    return replace(game, phase=Phase.LOBBY) if mode_of(game).has_a_lobby(setup) else flow.begin_round(game, now)


def successor(game: Game, game_id: str, seed: str, now: float) -> Game | None:
    """The game that starts by itself now that this one has ended, if its mode has one."""
    setup = mode_of(game).next_setup(game, seed)
    if setup is None:
        return None
    people = {host: Person(game.people[host].name) for host in game.hosts}
    return flow.begin_round(Game(game_id, game.guild, game.channel, setup, game.hosts, now, now, people=people), now)


def _chosen(choice: bool | None, otherwise: bool) -> bool:
    return otherwise if choice is None else choice


def _seats(options: Options, host: Who, place: Place) -> tuple[int, ...]:
    rivals = [options.opponent.id] if options.opponent else []
    if options.computer and not options.pack:
        rivals.append(COMPUTER)
    return (host.id, *rivals) if rivals or not place.guild else ()


def _check(options: Options, host: Who, place: Place, house: HouseRules) -> None:
    if options.seconds is not None and not SHORTEST_CLOCK <= options.seconds <= LONGEST_CLOCK:
        raise AgainstTheRules(
            phrase("the clock can be {least} to {most} seconds", least=SHORTEST_CLOCK, most=LONGEST_CLOCK)
        )
    if options.opponent and options.opponent.id == host.id:
        raise AgainstTheRules(phrase("you can't duel yourself; try the computer option"))
    if options.teams and (options.opponent or options.computer):
        raise AgainstTheRules(phrase("a game has teams or an opponent, but not both"))
    if options.is_later and options.computer:
        raise AgainstTheRules(phrase("pace:later is for a duel between two people, so leave the computer out"))
    if options.is_later and options.players_pick:
        raise AgainstTheRules(phrase("in your own time you both get the same tiles, so nobody picks them"))
    if options.pack and options.format:
        raise AgainstTheRules(phrase("a pack sets its own rounds, so leave the format out"))
    if options.pack and options.opponent:
        raise AgainstTheRules(phrase("whoever supplies a pack cannot score, so it can't be a duel"))
    if options.pack and not host.is_official:
        written = [text for board in options.pack.boards for text in (board.clue, board.answer, *board.choices)]
        for text in filter(None, [*written, *(each.message for each in options.pack.intervals)]):
            if not all(is_decent(text, language) for language in {house.language, options.pack.language}):
                raise AgainstTheRules(
                    phrase(
                        'a pack that is not an official\'s, as in "{text}", cannot have an offensive word in it',
                        text=clip(text),
                    )
                )
    if not place.guild and (options.opponent or options.teams or options.pack):
        raise AgainstTheRules(phrase("duels, teams and packs need a server; /game preview shows a pack here"))
