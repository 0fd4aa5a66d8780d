"""The evening's honours, earned from its answers."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.game.rounds import Answer, Kind, Round
from bot.game.scoring import valid_answers
from bot.game.state import Game


@dataclass(frozen=True)
class Award:
    round: Round
    winners: dict[int, Answer]


def _length(_: Round, answer: Answer) -> float | None:
    return answer.value


def _hardness(round_: Round, answer: Answer) -> float | None:
    chance = round_.corner.solve_chance
    return -(1 if chance is None else chance) if answer.value == round_.board.target else None


def _speed(_: Round, answer: Answer) -> float | None:
    return -answer.after


_MEASURES: dict[Kind, Callable[[Round, Answer], float | None]] = {
    Kind.LETTERS: _length,
    Kind.NUMBERS: _hardness,
    Kind.CONUNDRUM: _speed,
}


def awards(game: Game) -> list[Award]:
    """The longest word, the hardest numbers solved and the quickest conundrum. The earlier round wins a tie."""
    best: dict[Kind, tuple[float, Award]] = {}
    for round_ in game.closed_rounds:
        valid = valid_answers(game, round_)
        scores = {p: s for p, answer in valid.items() if (s := _MEASURES[round_.kind](round_, answer)) is not None}
        top = max(scores.values(), default=None)
        if top is not None and (round_.kind not in best or top > best[round_.kind][0]):
            best[round_.kind] = top, Award(round_, {p: valid[p] for p in scores if scores[p] == top})
    return [best[kind][1] for kind in Kind if kind in best]
