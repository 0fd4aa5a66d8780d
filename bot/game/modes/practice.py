"""Practice: each puzzle is a game of one round with no clock, and its end brings the next."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from bot.game.events import Control, Controlled, HostEvent, ModeEvent
from bot.game.house_rules import HouseRules
from bot.game.kinds import RULES, check_it_has, in_a_new_order, kinds_in, planned
from bot.game.modes.channel import ChannelGame, Record
from bot.game.play import flow
from bot.game.play.judge import is_better, over_the_corner
from bot.game.rounds import Answer, Board, Kind, Mark, Round
from bot.game.state import Ending, Game, Setup
from bot.game.vocabulary import Vocabulary
from solvers.errors import AgainstTheRules
from solvers.languages import Language
from solvers.phrases import Words, phrase
from solvers.variants import Variant

SHUFFLE_TRIES = 20
INTEREST_SECONDS = 3600


class Help(StrEnum):
    HINT = "hint"
    SHUFFLE = "shuffle"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Practice(ChannelGame):
    mixed: bool = False  # it moves through the three kinds
    large: int | None = None  # in its numbers
    vocabulary: Vocabulary = Vocabulary.CASUAL  # for its letters

    name = "practice"
    has_a_clock = False
    has_final_scores = False
    is_hosted = False
    ends_when_silent = False
    is_a_contest = False
    verdicts_are_secret = False
    record = Record.PRACTICE
    idle_seconds = 5 * 60

    def house_rules(self, house: HouseRules) -> HouseRules:
        return replace(house, solvable_only=True)

    def next_setup(self, game: Game, seed: str) -> Setup | None:
        if game.ending is not Ending.FINISHED:
            return None
        setup, kind = game.setup, game.round.kind
        if self.mixed:
            kinds = kinds_in(setup.variant)
            kind = kinds[(kinds.index(kind) + 1) % len(kinds)]
        return replace(setup, plan=(self.puzzle(kind, setup.variant, setup.language),), seed=seed)

    def puzzle(self, kind: Kind, variant: Variant | None, language: Language) -> Board:
        rules = RULES[kind]
        large, vocabulary = self.large if rules.has_large_tiles else None, self.vocabulary if rules.has_levels else None
        return replace(planned(kind, variant, language), large=large, vocabulary=vocabulary)

    def replaces(self, round_: Round, new: Answer, old: Answer) -> bool:
        """The verdict is no secret, so the best answer stands."""
        return is_better(round_, new, old)

    def wins_outright(self, round_: Round, answer: Answer) -> bool:
        """A Spanish rack may have no word that scores, and then none wins."""
        is_too_short = round_.board.letters and answer.value < round_.board.language.rules.fewest_to_score
        return not (answer.fault or is_too_short) and over_the_corner(round_, answer) >= 0

    def own_mark(self, round_: Round, answer: Answer, *, first: bool) -> Mark:
        return Mark(points=int(first and self.wins_outright(round_, answer)), valid=True)

    def why_closed(self, game: Game, round_number: int) -> Words:
        return phrase("that puzzle is over") if game.over else phrase("the next puzzle is on its way")

    def lock_lapses_at(self, game: Game) -> float | None:
        """With no clock, the lock lasts only while somebody is working on the puzzle."""
        return None if game.over else max(game.since, game.attended_at) + INTEREST_SECONDS

    def check_it_has(self, event: HostEvent) -> None:
        if not (isinstance(event, Controlled) and event.control is Control.STOP):
            raise AgainstTheRules(
                phrase("this channel is practising, which has no clock or host; /practice stop ends it")
            )


@dataclass(frozen=True)
class AskedForHelp(ModeEvent):
    help: Help

    is_a_players = True

    def happen(self, game: Game, now: float) -> Game:
        if not is_practice(game) or not game.taking_answers:
            raise AgainstTheRules(phrase("that puzzle is over"))
        match self.help:
            case Help.HINT:
                return game  # it is shown to them alone, and only counts as a sign of life
            case Help.SHUFFLE:
                return game.with_round(shuffled(game.round, game.random(now)))
            case Help.REVEAL:
                return flow.close_round(game, now)


def practice_setup(
    kind: Kind | None,
    seed: str,
    variant: Variant | None = None,
    large: int | None = None,
    vocabulary: Vocabulary | None = None,
    language: Language = Language.EN,
) -> Setup:
    """No kind is mixed practice."""
    if kind:
        check_it_has(variant, kind)
    kinds = [kind] if kind else kinds_in(variant)
    if large is not None and not any(RULES[each].has_large_tiles for each in kinds):
        raise AgainstTheRules(phrase("large is for numbers, and that practice has none"))
    if vocabulary and not any(RULES[each].has_levels for each in kinds):
        raise AgainstTheRules(phrase("level is for letters, and that practice has none"))
    practice = Practice(kind is None, large, vocabulary or Vocabulary.CASUAL)
    return Setup((practice.puzzle(kinds[0], variant, language),), seed, practice, variant=variant, language=language)


def is_practice(game: Game) -> bool:
    return isinstance(game.mode, Practice)


def shuffled(round_: Round, rng: Random) -> Round:
    """In another order, if one can be found that does not spell the answer."""
    for _ in range(SHUFFLE_TRIES):
        moved = in_a_new_order(round_.board, rng)
        if moved != round_.board and moved.letters not in round_.corner.words:
            return replace(round_, board=moved)
    return round_
