"""Judge typed working: try each way it can be read, and say which was taken."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from solvers.errors import AgainstTheRules, BadInput, Unreadable
from solvers.languages import Language, read_language
from solvers.numbers.puzzle import Puzzle
from solvers.numbers.variants import number_rules
from solvers.numbers.working import refusals
from solvers.numbers.working.doubts import Doubts, Guess
from solvers.numbers.working.phrases import arithmetic_only
from solvers.numbers.working.retelling import numbers_within
from solvers.numbers.working.steps import Page, read_steps
from solvers.numbers.working.sums import Sum
from solvers.numbers.working.tidy import tidy
from solvers.numbers.working.tokens import tokenise
from solvers.numbers.working.tracing import trace
from solvers.numbers.working.words import translate
from solvers.phrases import Template, coded, phrase
from solvers.wording import clip

MAX_LENGTH = 500
MAX_METHODS = 3

# How many characters may be read again. Only a long text that is doubtful in many ways runs out.
_REREADING = 4 * MAX_LENGTH

_OR = re.compile(r"\b(?:or|alternatively)\b")

# These change what the signs mean, so they count only when a stated result or the target bears them out.
_BOLD_GUESSES = (Guess.AND_CARRIES_ON, Guess.DASH_IS_BULLET, Guess.LEFT_TO_RIGHT)

ORDER_MATTERS = coded(
    "order-matters", phrase("× and ÷ come before + and −, so if you meant {value}, use brackets: {method}")
)
NEVER_USED = coded("never-used", phrase("{step} makes {value}, which is never used"))


@dataclass(frozen=True)
class Working:
    """Legal working: what it makes, and the whole method as one expression over the tiles."""

    value: int
    read_as: str
    advice: Template | None = None
    """For the player, where they may have meant something else."""

    @property
    def hint(self) -> str | None:
        """The advice in English."""
        return str(self.advice) if self.advice else None


class _Reading(NamedTuple):
    method: Sum
    spare: list[Sum]
    """Results that lead nowhere."""
    stated: bool
    """Whether the player gave this result themselves."""


def read_working(text: str, puzzle: Puzzle, *, variant: str | None = None, language: str | None = None) -> Working:
    """Check a player's working against the tiles. It need not reach the target.

    Raises Unreadable or AgainstTheRules, with a reason that names the step.
    """
    rules = number_rules(variant)
    methods = _offered(text, puzzle, read_language(language))
    offered = [working for working in methods if rules.allows(working.read_as, puzzle.tiles)]
    if not offered:
        raise AgainstTheRules(refusals.FIRST_IS_LOCKED.of(tile=puzzle.tiles[0]))
    return min(offered, key=lambda working: abs(working.value - puzzle.target))


def _offered(text: str, puzzle: Puzzle, language: Language) -> list[Working]:
    """One method, or several with "or" between them."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(refusals.TOO_LONG.of(most=MAX_LENGTH))
    text, missed = translate(tidy(text, language))
    methods = [part for part in _OR.split(text) if re.search(r"\d", part)]
    try:
        return [_judge(text, puzzle, language, missed=missed)]
    except AgainstTheRules:
        if not 2 <= len(methods) <= MAX_METHODS or any(part.count("(") != part.count(")") for part in methods):
            raise
    return [_judge(method, puzzle, language, missed=missed) for method in methods]


def _judge(text: str, puzzle: Puzzle, language: Language, *, missed: bool) -> Working:
    doubts = Doubts()
    try:
        usual = _read(text, puzzle, language, doubts, missed=missed)
    except BadInput as refusal:
        return _rescue(refusal, _other_readings(text, puzzle, language, doubts, missed=missed), puzzle.target)
    if usual.method.value == puzzle.target and not usual.spare:
        return _working(usual)

    def distance(reading: _Reading) -> int:
        return abs(reading.method.value - puzzle.target)

    others = _other_readings(text, puzzle, language, doubts, missed=missed)
    in_order = others.pop(Guess.LEFT_TO_RIGHT, None)
    modest = [reading for guess, reading in others.items() if guess not in _BOLD_GUESSES]
    best = min([usual, *modest], key=lambda reading: (distance(reading), len(reading.spare)))
    if in_order and distance(in_order) < distance(best):
        return _working(best, ORDER_MATTERS.of(value=in_order.method.value, method=str(in_order.method)))
    return _working(best)


def _rescue(refusal: BadInput, others: dict[Guess, _Reading], target: int) -> Working:
    """Take another reading of working that the usual one refuses."""
    for guess, reading in sorted(others.items(), key=lambda other: other[0] in _BOLD_GUESSES):
        if guess not in _BOLD_GUESSES or reading.stated or reading.method.value == target:
            return _working(reading)
    if in_order := others.get(Guess.LEFT_TO_RIGHT):
        meant = in_order.method
        raise type(refusal)(refusals.WITH_BRACKETS.of(refusal=refusal.cause, value=meant.value, method=str(meant)))
    raise refusal


def _working(reading: _Reading, advice: Template | None = None) -> Working:
    if advice is None and reading.spare:
        spare = reading.spare[0]
        advice = NEVER_USED.of(step=str(spare), value=spare.value)
    return Working(reading.method.value, str(reading.method), advice)


def _other_readings(
    text: str, puzzle: Puzzle, language: Language, doubts: Doubts, *, missed: bool
) -> dict[Guess, _Reading]:
    """A less usual reading must account for everything typed: it may leave no step spare."""
    found = {}
    for guess in list(doubts)[: _REREADING // max(len(text), 1)]:
        try:
            reading = _read(text, puzzle, language, Doubts(guess), missed=missed)
        except BadInput:
            continue
        if not reading.spare:
            found[guess] = reading
    return found


def _read(text: str, puzzle: Puzzle, language: Language, doubts: Doubts, *, missed: bool) -> _Reading:
    tokens, stray = arithmetic_only(tokenise(text, puzzle, doubts, language), doubts)
    page = read_steps(tokens, doubts)
    results = trace(page.steps, puzzle) if page.steps else [_lone_tile(page, puzzle)]
    method = _answer(results, page, puzzle.target)
    spare = [result for result in results if result is not method]
    if spare and stray:
        raise Unreadable(refusals.UNCLEAR_WORD.of(typed=clip(stray)))
    stated = method.value in page.stated or method.value in page.declared
    reached = {method.value, *(step[0].value for step in page.steps)}
    if stated or missed:  # then the target is only a heading
        reached.add(puzzle.target)
    if page.declared and (stated or method.value == puzzle.target):  # and a number within it is only a plan
        reached |= numbers_within(method).difference(Counter(puzzle.tiles) - Counter(method.numbers()))
    for number in page.declared:
        if number in reached:
            continue
        if number in puzzle.tiles:
            raise Unreadable(refusals.NO_SIGN_BESIDE.of(number=number))
        raise AgainstTheRules(refusals.WRONG_RESULT.of(step=str(method), value=method.value, stated=number))
    return _Reading(method, spare, stated)


def _lone_tile(page: Page, puzzle: Puzzle) -> Sum:
    if not page.declared:
        raise Unreadable(refusals.NO_WORKING)
    for number in page.declared:
        if number in puzzle.tiles:
            return Sum(number)
    raise Unreadable(refusals.NOT_A_TILE.of(number=page.declared[0]))


def _answer(results: list[Sum], page: Page, target: int) -> Sum:
    """The last result counts, unless an earlier one is the target, was declared, or is what it explains."""
    answer = results[-1]
    for earlier in reversed(results[:-1]):
        closer = abs(earlier.value - target) < abs(answer.value - target)
        singled_out = earlier.value == target or earlier.value in page.declared
        if closer and (singled_out or answer.value in earlier.numbers()):
            answer = earlier
    return answer
