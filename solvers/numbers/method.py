"""Methods as players read them: one line, and steps in the order a person says them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

from solvers.numbers.part import Part
from solvers.numbers.saying import Said, say_part, say_step


@dataclass(frozen=True)
class Method:
    """One way to make `value`. Every step gives a positive whole number; a lone tile has no steps."""

    value: int
    expression: str
    steps: tuple[str, ...] = ()

    @property
    def tile_count(self) -> int:
        return len(self.steps) + 1


def tile_method(tile: int) -> Method:
    return Method(tile, str(tile))


def take_step(left: Method, sign: str, right: Method) -> Method:
    """Work out the left, then the right, then the step that joins them."""
    return _finished(say_step(_reopened(left), sign, _reopened(right)))


def say(part: Part, running_total: bool = False) -> Method:
    return _finished(say_part(part, running_total))


def _finished(said: Said) -> Method:
    return Method(said.value, said.expression, said.steps)


def _reopened(method: Method) -> Said:
    return Said(method.value, method.expression, method.steps)


@dataclass(frozen=True)
class Methods(Sequence[Method]):
    """Methods that are put into words only when read: a game can have a thousand, and few are shown."""

    parts: tuple[Part, ...]
    running_total: bool = False

    def __len__(self) -> int:
        return len(self.parts)

    @overload
    def __getitem__(self, index: int) -> Method: ...
    @overload
    def __getitem__(self, index: slice) -> list[Method]: ...
    def __getitem__(self, index: int | slice) -> Method | list[Method]:
        if isinstance(index, slice):
            return [say(part, self.running_total) for part in self.parts[index]]
        return say(self.parts[index], self.running_total)
