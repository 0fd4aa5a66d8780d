"""The numbers round, in words."""

from collections.abc import Sequence

from bot.game.awards import Award
from bot.game.judge import face_value
from bot.game.kinds.numbers import FURTHER, TOO_FAR
from bot.game.rounds import Answer, Board, Corner, Round
from bot.render.cards import Card, Field
from bot.render.kinds.wording import NearestMiss, PickWording, Wording
from bot.render.numbers import difficulty, distance, method_lines
from bot.render.spans import Bold, Text
from bot.render.text import count
from solvers.numbers.puzzle import LARGE_TILES
from solvers.numbers.working import MAX_LENGTH

REASONS = {FURTHER: "beaten by a closer answer", TOO_FAR: "more than 10 away"}


class NumberPickWording(PickWording):
    question = "how many large numbers (25, 50, 75, 100)?"
    prompt = "Large numbers, 0 to 4: "
    rows = ({str(large): f"{large} large" for large in range(len(LARGE_TILES) + 1)},)
    leading = ()

    def so_far(self, round_: Round) -> None:
        return None

    def read_choice(self, typed: str) -> str:
        return typed


class NumbersWording(Wording):
    task = "Reach the target with + − × ÷, using each tile at most once. Show your working."
    reasons = REASONS
    picks = NumberPickWording()
    gives_typing_back = True  # working is slow to type on a phone

    def form_title(self, board: Board) -> str:
        return f"Target {board.target}"

    def field(self, board: Board) -> Field:
        example = "Your working, such as (75+5)x10-3, or one step to a line"
        return Field(f"{' '.join(board.tiles)} → {board.target}", example, MAX_LENGTH, multiline=True)

    def hints(self, round_: Round) -> list[str]:
        steps = round_.corner.steps
        opening = [f"{order}: {step}" for order, step in zip(("First step", "Then"), steps[:-1], strict=False)]
        return [*opening, f"It can be done with {count(len(steps) + 1, 'tile')}."]

    def in_public(self, board: Board, answer: Answer) -> str:
        if not answer.fits or answer.read_as == str(answer.value):
            return answer.read_as
        return f"{answer.read_as} = {answer.value}"

    def measure(self, board: Board, answer: Answer) -> str:
        return distance(answer.value, board.target)

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> str:
        is_a_near_miss = answer.value != board.target and face_value(board, answer) > 0
        working = self.in_public(board, answer)
        return f"{working}, {self.measure(board, answer)}" if is_a_near_miss else working

    def corner(self, round_: Round, maximum: int) -> Card:
        target, corner = round_.board.target, round_.corner
        closest = Text(f"{target} cannot be made. The closest is ", Bold(str(corner.value)), ".")
        return Card(
            closest if corner.value != target else None,
            method_lines(corner.steps, corner.expression, corner.value),
            difficulty(corner.difficulty, corner.solve_chance),
        )

    def missed(self, round_: Round, maximum: int, nearest: NearestMiss) -> Card:
        corner = round_.corner
        way = "The easiest way to" if corner.value == round_.board.target else "The closest possible was"
        return Card(f"{way} {corner.value}:", method_lines(corner.steps, corner.expression, corner.value))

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
