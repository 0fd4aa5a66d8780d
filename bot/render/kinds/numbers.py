"""The numbers round, in words."""

import re
from collections.abc import Sequence

from bot.game.play.judge import face_value
from bot.game.records.erased_text import as_shown
from bot.game.rounds import Answer, Board, Corner, Round
from bot.game.scores.awards import Award
from bot.render.kinds import variants
from bot.render.kinds.wording import InBrief, PartlyFilled, PickWording, Wording
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Card, Field
from bot.render.kit.spans import Bold, Text
from bot.render.solver.numbers import DIFFICULTIES, difficulty, distance, method_lines
from solvers.numbers.puzzle import LARGE_TILES
from solvers.numbers.variants import number_rules
from solvers.numbers.working import MAX_LENGTH
from solvers.phrases import Joined, Phrase, Words, phrase, plural
from solvers.variants import Variant

_OPENING_STEPS = (phrase("First step: {step}"), phrase("Then: {step}"))


def large_tiles_in_brief(large: int) -> Phrase:
    return plural("{n} large", "{n} large", n=large)


class NumberPickWording(PickWording):
    prompt = phrase("Large numbers, 0 to 4: ")
    rows = ({str(large): large_tiles_in_brief(large) for large in range(len(LARGE_TILES) + 1)},)
    leading = ()

    def __init__(self, large_tiles: Sequence[int]) -> None:
        question = phrase("{picker}, how many large numbers ({tiles})?")
        self.question = PartlyFilled(question, tiles=", ".join(map(str, large_tiles)))

    def so_far(self, round_: Round) -> None:
        return None

    def read_choice(self, typed: str) -> str:
        return typed


class NumbersWording(Wording):
    task = phrase("Reach the target with + − × ÷.")
    briefing = phrase("Each tile once; you need not use all. Near misses score: 7 within five, 5 within ten.")
    colour = colours.AMBER
    variants = variants.NUMBERS
    gives_typing_back = True  # working is slow to type on a phone

    def __init__(self, variant: Variant | None = None) -> None:
        self.picks = NumberPickWording(number_rules(variant).large_tiles)

    def form_title(self, board: Board) -> Words:
        return phrase("Target {target}", target=board.target)

    def field(self, board: Board) -> Field:
        example = phrase("Your working, such as (75+5)x10-3, or one step to a line")
        return Field(
            f"{' '.join(board.tiles)} → {board.target}", example, MAX_LENGTH, self.rule(board) or None, multiline=True
        )

    def hints(self, round_: Round) -> list[Words]:
        corner = round_.corner
        away, tiles = abs(corner.value - round_.board.target), amounts.tiles(len(corner.steps) + 1)
        if away:
            how_near = phrase("The closest is {distance:,} away, with {tiles}.", distance=away, tiles=tiles)
        else:
            how_near = phrase("It can be done with {tiles}.", tiles=tiles)
        return [how_near, *(hint.of(step=step) for hint, step in zip(_OPENING_STEPS, corner.steps[:-1], strict=False))]

    def in_public(self, board: Board, answer: Answer) -> Words:
        working = as_shown(answer.read_as)
        if not answer.fits or working == str(answer.value):
            return working
        return Joined(" = ", (working, str(answer.value)))

    def measure(self, board: Board, answer: Answer) -> Words:
        return distance(answer.value, board.target)

    def what_it_lacks(self, board: Board, answer: Answer) -> Words | None:
        bare = re.fullmatch(r"\D*(\d{1,4})\D*", answer.typed)
        if bare and bare[1] not in board.tiles:
            return phrase("How did you make {value}? It counts only with its working.", value=bare[1])
        return None

    def in_results(self, board: Board, answer: Answer, *, first: bool) -> InBrief:
        is_a_near_miss = answer.value != board.target and face_value(board, answer) > 0
        working = self.in_public(board, answer)
        made = phrase("made {value}", value=str(answer.value))
        if is_a_near_miss:
            return InBrief(made, Joined(", ", (working, self.measure(board, answer))))
        return InBrief(made, working if working != str(answer.value) else "")

    def corner(self, round_: Round, maximum: int) -> Card:
        target, corner = round_.board.target, round_.corner
        value = Bold(str(corner.value))
        closest = phrase("{target} cannot be made. The closest is {value}.", target=target, value=value)
        return Card(
            closest if corner.value != target else phrase("The easiest way to {target}:", target=target),
            method_lines(corner.steps, corner.expression, corner.value),
            difficulty(corner.difficulty, corner.solve_chance),
        )

    def corner_in_brief(self, round_: Round, maximum: int) -> InBrief:
        corner = round_.corner
        value = Bold(str(corner.value))
        made = value if corner.value == round_.board.target else phrase("{value}, the closest", value=value)
        return InBrief(Text(made), corner.expression if corner.steps else "")

    def award(self, award: Award, names: Words) -> Words:
        return phrase("🧮 Hardest numbers: {target}, {names}", target=award.round.board.target, names=names)

    def best_answers(self, corner: Corner) -> Sequence[str]:
        return [corner.expression]

    def preview(self, corner: Corner) -> Words:
        method = f"{corner.expression} = {corner.value}"
        if not corner.difficulty:
            return method
        return phrase("{method} ({difficulty})", method=method, difficulty=DIFFICULTIES[corner.difficulty])

    def warnings(self, board: Board, corner: Corner) -> list[Words]:
        if corner.value == board.target:
            return []
        unsolvable = phrase("unsolvable: {target} cannot be made, and the closest is {value}")
        return [unsolvable.of(target=board.target, value=corner.value)]
