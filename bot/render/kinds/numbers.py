"""The numbers round, in words."""

import re
from collections.abc import Sequence

from bot.game.play.judge import face_value
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief, PickWording, Wording
from bot.render.kit import colours
from bot.render.kit.cards import Card, Field
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from bot.render.solver.numbers import difficulty, distance, method_lines
from solvers.numbers.puzzle import LARGE_TILES
from solvers.numbers.variants import number_rules
from solvers.numbers.working import MAX_LENGTH
from solvers.variants import Variant


class NumberPickWording(PickWording):
    prompt = "Large numbers, 0 to 4: "
    rows = ({str(large): f"{large} large" for large in range(len(LARGE_TILES) + 1)},)
    leading = ()

    def __init__(self, large_tiles: Sequence[int]) -> None:
        self.question = f"how many large numbers ({', '.join(map(str, large_tiles))})?"

    def so_far(self, round_: Round) -> None:
        return None

    def read_choice(self, typed: str) -> str:
        return typed


class NumbersWording(Wording):
    task = "Reach the target with + − × ÷."
    colour = colours.AMBER
    variants = variants.NUMBERS
    gives_typing_back = True  # working is slow to type on a phone

    def __init__(self, variant: Variant | None = None) -> None:
        self.picks = NumberPickWording(number_rules(variant).large_tiles)

    def form_title(self, board: Board) -> str:
        return f"Target {board.target}"

    def field(self, board: Board) -> Field:
        example = "Your working, such as (75+5)x10-3, or one step to a line"
        return Field(
            f"{' '.join(board.tiles)} → {board.target}", example, MAX_LENGTH, self.rule(board) or None, multiline=True
        )

    def hints(self, round_: Round) -> list[str]:
        corner, target = round_.corner, round_.board.target
        how_near = "It can be done" if corner.value == target else f"The closest is {distance(corner.value, target)},"
        opening = [f"{order}: {step}" for order, step in zip(("First step", "Then"), corner.steps[:-1], strict=False)]
        return [f"{how_near} with {count(len(corner.steps) + 1, 'tile')}.", *opening]

    def in_public(self, board: Board, answer: Answer) -> str:
        if not answer.fits or answer.read_as == str(answer.value):
            return answer.read_as
        return f"{answer.read_as} = {answer.value}"

    def measure(self, board: Board, answer: Answer) -> str:
        return distance(answer.value, board.target)

    def what_it_lacks(self, board: Board, answer: Answer) -> str | None:
        bare = re.fullmatch(r"\D*(\d{1,4})\D*", answer.typed)
        if bare and bare[1] not in board.tiles:
            return f"How did you make {bare[1]}? It counts only with its working."
        return None

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> InBrief:
        is_a_near_miss = answer.value != board.target and face_value(board, answer) > 0
        working = self.in_public(board, answer)
        if is_a_near_miss:
            return InBrief(str(answer.value), f"{working}, {self.measure(board, answer)}")
        return InBrief(str(answer.value), working if working != str(answer.value) else "")

    def corner(self, round_: Round, maximum: int) -> Card:
        target, corner = round_.board.target, round_.corner
        closest = Text(f"{target} cannot be made. The closest is ", Bold(str(corner.value)), ".")
        return Card(
            closest if corner.value != target else f"The easiest way to {target}:",
            method_lines(corner.steps, corner.expression, corner.value),
            difficulty(corner.difficulty, corner.solve_chance),
        )

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        corner = round_.corner
        out_of_reach = "" if corner.value == round_.board.target else ", the closest"
        return InBrief(Text(Bold(str(corner.value)), out_of_reach), corner.expression if corner.steps else "")

    def award(self, award: Award) -> str:
        return f"🧮 Hardest numbers solved: {award.round.board.target} in round {award.round.number}"

    def best_answers(self, corner: Corner) -> Sequence[str]:
        return [corner.expression]

    def preview(self, corner: Corner) -> str:
        method = f"{corner.expression} = {corner.value}"
        return f"{method} ({corner.difficulty})" if corner.difficulty else method

    def warnings(self, board: Board, corner: Corner) -> list[str]:
        if corner.value == board.target:
            return []
        return [f"unsolvable: {board.target} cannot be made, and the closest is {corner.value}"]
