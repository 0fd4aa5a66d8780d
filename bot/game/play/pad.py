"""Working that is tapped, a key at a time. The pad only builds it: the judge reads it like any other."""

from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import NamedTuple

from bot.game.kinds import rules_of
from bot.game.play.judge import merit
from bot.game.rounds import Round
from solvers.numbers.method import Method, take_step, tile_method
from solvers.numbers.part import ADD, DIVIDE, MULTIPLY, SUBTRACT, outcomes
from solvers.phrases import Phrase, Words, phrase

# A key is one character: a number's place on the pad, or one of these. They are in buttons' ids, so never change them.
SIGNS = {"+": ADD, "-": SUBTRACT, "*": MULTIPLY, "/": DIVIDE}
UNDO, CLEAR = "u", "c"
TRAIL_TAPS = 8


class Step(NamedTuple):
    """Its result takes the place of its second number, under the thumb. So a double tap does no harm."""

    first: int
    sign: str
    second: int
    made: Method


class Heard(NamedTuple):
    """A tap that reached the pad. A phone drops one that is made before the last has been answered."""

    label: str
    keys_before: str
    follows_a_gap: bool  # it makes sense only after a tap that never came, or as a change of mind


@dataclass(frozen=True)
class Pad:
    tiles: tuple[int, ...]
    steps: tuple[Step, ...] = ()
    selected: int | None = None
    sign: str = ""  # waiting for its second number
    refusal: Words = ""  # of the latest tap
    trail: tuple[Heard, ...] = field(default=(), compare=False)  # the latest taps, since any Undo or Clear

    @cached_property
    def numbers(self) -> list[Method | None]:
        """What is in each place. None has been used."""
        numbers: list[Method | None] = list(map(tile_method, self.tiles))
        for step in self.steps:
            numbers[step.first], numbers[step.second] = None, step.made
        return numbers

    @property
    def held(self) -> Method | None:
        return None if self.selected is None else self.numbers[self.selected]

    @cached_property
    def keys(self) -> str:
        """Those that take a clear pad to this one."""
        steps = "".join(f"{step.first}{step.sign}{step.second}" for step in self.steps)
        return steps if self.selected is None else f"{steps}{self.selected}{self.sign}"

    @cached_property
    def first_gap(self) -> Heard | None:
        return next((tap for tap in self.trail if tap.follows_a_gap), None)

    def after(self, keys: str) -> "Pad":
        return reduce(Pad._tap, keys, self)

    def tapped(self, key: str) -> "Pad":
        """The same as `after`, for a player's own tap, which leaves a trail."""
        after = self.after(key)
        number = self.numbers[int(key)] if key.isdigit() else None
        if not (number or key in SIGNS):
            return replace(after, trail=self.trail if after.refusal else ())
        heard = Heard(str(number.value) if number else SIGNS[key], self.keys, self._needs_a_tap_before(key))
        return replace(after, trail=(*self.trail, heard)[-TRAIL_TAPS:])

    def _needs_a_tap_before(self, key: str) -> bool:
        """Two signs running, or two numbers, unless the first is a result: that is how a side sum starts."""
        if key in SIGNS:
            return bool(self.sign) and not self.refusal
        is_a_result = bool(self.steps) and self.selected == self.steps[-1].second
        return self.selected not in (None, int(key)) and not self.sign and not is_a_result

    def _tap(self, key: str) -> "Pad":
        if key == CLEAR:
            return Pad(self.tiles)
        if key == UNDO:
            return self._undo()
        if key not in SIGNS:
            return self._tap_number(int(key))
        if self.selected is None:
            return replace(self, refusal=phrase("Tap a number first."))
        return Pad(self.tiles, self.steps, self.selected, key)

    def _tap_number(self, place: int) -> "Pad":
        first, second = self.held, self.numbers[place]
        if second is None:
            return replace(self, refusal=phrase("That number has been used."))
        if first is None or self.selected is None or not self.sign:
            return Pad(self.tiles, self.steps, place)
        if place == self.selected:
            return self._tap_its_twin(first)
        if fault := _fault(first.value, SIGNS[self.sign], second.value):
            return replace(self, refusal=fault)
        step = Step(self.selected, self.sign, place, take_step(first, SIGNS[self.sign], second))
        return Pad(self.tiles, (*self.steps, step), place)

    def _tap_its_twin(self, held: Method) -> "Pad":
        """For 8 × 8, either 8 will do."""
        for place, other in enumerate(self.numbers):
            if other and other.value == held.value and place != self.selected:
                return self._tap_number(place)
        return replace(self, refusal=phrase("There is only one {number}.", number=held.value))

    def _undo(self) -> "Pad":
        """Take back the sign, or else the start of a side sum, or else the last step."""
        if self.sign:
            return Pad(self.tiles, self.steps, self.selected)
        if not self.steps:
            return Pad(self.tiles)
        last = self.steps[-1]
        if self.selected != last.second:
            return Pad(self.tiles, self.steps, last.second)
        return Pad(self.tiles, self.steps[:-1], last.first)


def worth_saving(pad: Pad, round_: Round, player: int) -> str:
    """The pad's closest working, if that is closer than the player's answer. A lone tile must also score."""
    board, saved = round_.board, round_.saved_answer(player)
    made = [step.made for step in pad.steps]
    if pad.held and rules_of(board).worth(board, pad.held.value):
        made.append(pad.held)
    made = [method for method in made if rules_of(board).allows(board, method.expression)]
    if saved:
        made = [method for method in made if merit(board, method.value) > merit(board, saved.value)]
    return max(made, key=lambda method: merit(board, method.value)).expression if made else ""


def _fault(first: int, sign: str, second: int) -> Phrase | None:
    if sign in dict(outcomes(first, second)):
        return None
    fault = phrase("{step} is not whole.") if sign == DIVIDE else phrase("{step} is not above zero.")
    return fault.of(step=f"{first} {sign} {second}")
