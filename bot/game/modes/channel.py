"""A game in a channel, from a solo to a quiz night. Every other mode says only how it differs from this."""

from enum import Enum, auto

from bot.game.days import DAY_SECONDS
from bot.game.events import HostEvent, Who
from bot.game.house_rules import HouseRules
from bot.game.rounds import Answer, Board, Mark, Round
from bot.game.state import Game, Setup


class Record(Enum):
    """What a finished one adds to."""

    GAMES = auto()
    PRACTICE = auto()
    DAILIES = auto()
    NOTHING = auto()


class ChannelGame:
    is_in_a_channel = True  # it holds one, and posts there. Otherwise it is played through private replies
    has_a_clock = True
    has_final_scores = True
    is_hosted = True  # somebody can resume it, so it pauses when it is in trouble
    ends_when_silent = True
    is_a_contest = True  # it has standings, tie-breaks, rulings and ratings, and can be rigged
    verdicts_are_secret = True  # until the reveal
    record = Record.GAMES
    patience = DAY_SECONDS  # how long it waits for somebody to move it on
    idle_seconds = 15 * 60  # after which its channel may be taken; see `game/making_way.py`
    stops_in_an_outage = False  # its clock does, as there is one go and nobody to give more time

    def house_rules(self, house: HouseRules) -> HouseRules:
        """What it deals by, in a server with these."""
        return house

    def next_setup(self, game: Game, seed: str) -> Setup | None:
        """For a game that starts by itself when this one ends."""
        return None

    # Answers

    def replaces(self, round_: Round, new: Answer, old: Answer) -> bool:
        """The latest answer that fits the tiles stands."""
        return (new.fits, new.stamp) >= (old.fits, old.stamp)

    def wins_outright(self, round_: Round, answer: Answer) -> bool:
        """Whether the answer ends its round at once."""
        return False

    def own_mark(self, round_: Round, answer: Answer, *, first: bool) -> Mark | None:
        """For a valid answer, if the mode does not score as the show does."""
        return None

    def why_closed(self, game: Game, round_number: int) -> str:
        if game.over:
            return "that game is over"
        if 0 < round_number <= len(game.closed_rounds):
            return f"round {round_number} is over"
        return "the round has not started yet"

    def boards_to_come(self, game: Game) -> tuple[Board, ...]:
        """Those that have not been shown, but that somebody else could have told its player."""
        return ()

    def lock_lapses_at(self, game: Game) -> float | None:
        """When the solver lock gives up on a round that has not ended."""
        return None

    # Running it. An official always may.

    def is_run_by(self, game: Game, who: Who) -> bool:
        """When every host has had their data erased, anyone may be one, unless the game needs none."""
        return who.id in game.hosts or (max(game.hosts) < 0 and not game.night)

    def who_runs(self, game: Game) -> str:
        return f"the host ({game.name(game.hosts[0])})"

    def check_it_has(self, event: HostEvent) -> None:
        """Raises AgainstTheRules for what nobody can do in this mode."""

    def needs_agreeing(self, game: Game, event: HostEvent) -> bool:
        """Whether it is only a proposal at first."""
        return False

    def confirmer(self, game: Game, proposer: int) -> int:
        """Who has to agree to a proposal."""
        return proposer

    def ruled(self, game: Game, *, official: bool) -> Game:
        """The game, once somebody has made a ruling in it."""
        return game
