"""A game in a channel. Every other mode is a subclass, which adds its own fields and says only how it differs.

So this is also the list of all that a mode can change. Other code asks `mode_of(game)`, and never which mode that is.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import cast

from bot.game.days import DAY_SECONDS
from bot.game.events import Event, HostEvent, Who
from bot.game.house_rules import HouseRules
from bot.game.quiz.teams import ANY_ROSTERS, Rosters
from bot.game.records.leaderboards import Meeting
from bot.game.rounds import Answer, Board, Bout, Mark, Round
from bot.game.scores.places import Score
from bot.game.state import Game, Mode, Ruling, Setup
from solvers.phrases import Words, phrase


class Record(Enum):
    """What a finished one adds to."""

    GAMES = auto()
    PRACTICE = auto()
    DAILIES = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class ChannelGame(Mode):
    name = "game"

    is_in_a_channel = True  # it holds one, and posts there. Otherwise it is played through private replies
    has_a_clock = True
    has_final_scores = True
    is_hosted = True  # somebody can resume it, so it pauses when it is in trouble
    ends_when_silent = True
    is_a_contest = True  # it has standings, tie-breaks, rulings and ratings, and can be rigged
    verdicts_are_secret = True  # until the reveal
    record = Record.GAMES
    patience = DAY_SECONDS  # how long it waits for somebody to move it on
    idle_seconds = 15 * 60  # after which its channel may be taken; see `play/making_way.py`
    stops_in_an_outage = False  # its clock does, as there is one go and nobody to give more time
    runs_itself = False  # it starts at a set time, and carries on by itself, as its host may not be there
    for_the_season = False  # an official started it as a quiz
    season = ""  # which one it counts for; see `quiz/seasons.py`
    rosters = ANY_ROSTERS
    standing_teams = False  # it is played in the server's own, and follows changes to them
    has_its_own_table = False  # which goes by more than points
    follows_its_player = False  # it is private, and may be answered from any channel of its server
    uses_up_answers = True  # so that its conundrums are not dealt again in that server

    # Starting

    def has_a_lobby(self, setup: Setup) -> bool:
        return bool(setup.teams)

    def started_by(self, host: Who) -> Mode:
        return self

    def with_rosters(self, rosters: Rosters) -> Mode:
        """The server's, for a mode that is played in its teams."""
        return self

    def with_season(self, season: str) -> Mode:
        """For a mode that can count for one."""
        return self

    def slot(self, game: Game) -> str | None:
        """No two stored games can have the same."""
        return channel_slot(game.channel) if self.is_in_a_channel and not game.over else None

    def admit(self, game: Game, who: Who) -> Game:
        """As somebody taps Join. It may refuse them."""
        return game

    def close_lobby(self, game: Game) -> Game:
        """As the game begins. It may refuse to."""
        return game

    def for_a_rematch(self, setup: Setup) -> Setup:
        """Without whatever belonged to the last game alone."""
        return setup

    def house_rules(self, house: HouseRules) -> HouseRules:
        """What it deals by, in a server with these."""
        return house

    def next_setup(self, game: Game, seed: str) -> Setup | None:
        """For a game that starts by itself when this one ends."""
        return None

    # From round to round

    def after_a_round(self, game: Game) -> Game:
        return game

    def has_another_round(self, game: Game) -> bool | None:
        """None leaves it to the plan, and then to any tie-breaks."""
        return None

    def needs_planning(self, game: Game) -> bool:
        """Whether the plan has run out for now. The table is posted, and at the host's Next a worker adds to it."""
        return False

    def planning(self, game: Game) -> Callable[[], Event]:
        """That worker's job."""
        raise NotImplementedError

    def ended(self, game: Game) -> Game:
        """Its final scores are owed already."""
        return game

    # Waiting

    def break_seconds(self, game: Game) -> int | None:
        """None leaves it as usual."""
        return None

    def breaks_passed(self, game: Game) -> int:
        """With the number of rounds, it tells each break from the next, so that an old Next does nothing."""
        return game.intervals_here

    def waits_until(self, game: Game) -> float | None:
        """For a wait that ends at a set time."""
        return None

    def put_off_until(self, game: Game, moment: float) -> Game:
        """For one that waits for a set time to start."""
        return game

    def has_been_missed(self, game: Game, now: float) -> bool:
        return False

    def after_an_outage(self, game: Game, now: float) -> Game:
        return game

    # Answers

    def is_in(self, round_: Round, player: int) -> bool:
        """Whether the round is for them."""
        return True

    def why_not_in(self, game: Game, who: Who) -> Words:
        raise NotImplementedError

    def replaces(self, round_: Round, new: Answer, old: Answer) -> bool:
        """The latest answer that fits the tiles stands."""
        return (new.fits, new.stamp) >= (old.fits, old.stamp)

    def wins_outright(self, round_: Round, answer: Answer) -> bool:
        """Whether the answer ends its round at once."""
        return False

    def own_mark(self, round_: Round, answer: Answer, *, first: bool) -> Mark | None:
        """For a valid answer, if the mode does not score as the show does."""
        return None

    def why_closed(self, game: Game, round_number: int) -> Words:
        if game.over:
            return phrase("that game is over")
        if 0 < round_number <= len(game.closed_rounds):
            return phrase("round {number} is over", number=round_number)
        return phrase("the round has not started yet")

    def boards_to_come(self, game: Game) -> tuple[Board, ...]:
        """Those that have not been shown, but that somebody else could have told its player."""
        return ()

    def lock_lapses_at(self, game: Game) -> float | None:
        """When the solver lock gives up on a round that has not ended."""
        return None

    # Scores and records

    def matches(self, round_: Round) -> Mapping[int, tuple[int, ...]] | None:
        """Who is marked against whom, by player. None is the whole room against each other."""
        return None

    def is_one_race(self, round_: Round) -> bool:
        """Whether a race is over for everyone, once anyone has won it."""
        return True

    def own_scores(self, game: Game, tie_breaks_won: Mapping[int | None, int]) -> Mapping[int, Score] | None:
        """Each player's, if it `has_its_own_table`."""
        return None

    def bouts(self, game: Game) -> list[Bout] | None:
        """None if the whole game is one."""
        return None

    def meetings(self, game: Game) -> Iterable[Meeting] | None:
        """None if everyone meets everyone."""
        return None

    def round_name(self, round_: Round) -> Words:
        return phrase("Round {number}", number=round_.number)

    def known_by(self, game: Game) -> float:
        """The time that people would say it was at."""
        return game.started_at

    def rounds_planned(self, game: Game) -> int:
        return len(game.setup.plan)

    def first_round(self, game: Game, player: int) -> int:
        return game.people[player].joined or 1

    def up_to(self, rounds: int) -> Mode:
        """As it was after that many."""
        return self

    # People. A mode whose fields name anybody needs all of these.

    def with_ids_swapped(self, swap: Callable[[int], int]) -> Mode:
        """For an erasure."""
        return self

    def is_absent(self, player: int) -> bool:
        return False

    def opponents(self, player: int) -> dict[int, int | None]:
        """In each match that they were drawn in, by its number."""
        return {}

    # Running it. An official always may.

    def is_run_by(self, game: Game, who: Who) -> bool:
        """When every host has had their data erased, anyone may be one, unless the game needs none."""
        return who.id in game.hosts or (max(game.hosts) < 0 and not self.runs_itself)

    def who_runs(self, game: Game) -> Words:
        return phrase("the host ({host})", host=game.name(game.hosts[0]))

    def check_it_has(self, event: HostEvent) -> None:
        """Raises AgainstTheRules for what nobody can do in this mode."""

    def check_adjustment(self, game: Game, ruling: Ruling) -> None:
        """Raises AgainstTheRules for points that cannot be given just now."""

    def needs_agreeing(self, game: Game, event: HostEvent) -> bool:
        """Whether it is only a proposal at first."""
        return False

    def confirmer(self, game: Game, proposer: int) -> int:
        """Who has to agree to a proposal."""
        return proposer

    def ruled(self, game: Game, *, official: bool) -> Game:
        """The game, once somebody has made a ruling in it."""
        return game


def mode_of(game: Game) -> ChannelGame:
    return cast(ChannelGame, game.setup.mode)


def channel_slot(channel: int) -> str:
    return f"channel {channel}"
