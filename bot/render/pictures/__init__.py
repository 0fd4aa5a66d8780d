"""What each picture shows. A picture says nothing that its card's text does not.

The other files here draw them. That runs in the workers, never on the event loop.
"""

from dataclasses import dataclass

from bot.render.kit.cards import Colour, Picture
from solvers.phrases import Words


@dataclass(frozen=True)
class Tiles(Picture):
    tiles: tuple[str, ...]
    colour: Colour
    target: int = 0
    locked: tuple[int, ...] = ()  # the places of those that must be used
    has_a_gap: bool = False  # for a letter of the player's own


@dataclass(frozen=True)
class Word(Picture):
    word: str
    colour: Colour


@dataclass(frozen=True)
class Runner:
    place: int
    name: Words
    totals: tuple[int, ...]  # after each round


@dataclass(frozen=True)
class Scoreboard(Picture):
    runners: tuple[Runner, ...]


@dataclass(frozen=True)
class Rung:
    place: int
    name: Words
    points: int
    wins: Words = ""  # in a tournament


@dataclass(frozen=True)
class Ladder(Picture):
    headline: Words
    rungs: tuple[Rung, ...]
    name: str = "season"  # of its file


@dataclass(frozen=True)
class Podium(Picture):
    headline: Words
    rungs: tuple[Rung, ...]  # at most three, the best first. Those who share a place share its step


@dataclass(frozen=True)
class FormChart(Picture):
    shares: tuple[float, ...]  # of the maximum, oldest first


@dataclass(frozen=True)
class TargetMap(Picture):
    made: frozenset[int]
