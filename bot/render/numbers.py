"""What the numbers solver says."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.cards import Button, Card, Field, Form, Page, Tiles, rows
from bot.render.text import count, difficulty, distance, lines, tiles_line
from solvers.numbers.puzzle import numbers_points
from solvers.numbers.solve import NumbersSolution

METHODS_PER_PAGE = 10


def numbers_card(solution: NumbersSolution, running_total: bool) -> Card:
    puzzle, easiest, total = solution.puzzle, solution.methods[0], solution.method_count
    points = count(numbers_points(solution.distance), "point")
    tally = "One method with the fewest tiles" if total is None else count(total, "distinct method")
    text = lines(
        tiles_line(puzzle.tiles, puzzle.target),
        f"## {solution.value}: {distance(solution.value, puzzle.target)}, {points}",
        _out_of_reach(solution, running_total) if solution.distance else None,
        method_lines(easiest.steps, easiest.expression, easiest.value),
        difficulty(solution.difficulty, solution.solve_chance),
        "A running total goes left to right only, so it can miss solutions." if running_total else None,
        f"-# {tally}, found in {solution.elapsed_ms:.1f} ms",
    )
    buttons = [Button("All methods", (*_action(solution, running_total), 0))] if (total or 0) > 1 else []
    return Card(text, rows(buttons), Tiles(tuple(map(str, puzzle.tiles)), puzzle.target))


def as_dealt(solved: Card, running_total: bool) -> Card:
    """Discord drops tiles that are typed without their option's name, so the asker may think that they gave some."""
    own = Button("Enter my own", ("own", int(running_total)), "primary")
    text = lines("🎲 No tiles reached me, so I dealt these.", solved.text)
    buttons = rows([*(button for row in solved.buttons for button in row), own])
    return replace(solved, text=text, buttons=buttons, tip="To type your own: `/numbers tiles:100 8 1 8 2 10 719`")


def puzzle_form(running_total: bool) -> Form:
    field = Field("Tiles and target", "100 8 1 8 2 10 719", 200, "2 to 8 tiles, and then the target")
    return Form("Numbers solver", ("puzzle", int(running_total)), field)


def method_lines(steps: Sequence[str], expression: str, value: int) -> str:
    if not steps:
        return f"{value} is one of the tiles."
    return lines(*(f"> {step}" for step in steps), f"In one line: **{expression}**")


def methods_page(solution: NumbersSolution, running_total: bool, number: int) -> Card:
    page = Page.of(number, METHODS_PER_PAGE, len(solution.methods))
    text = lines(
        tiles_line(solution.puzzle.tiles, solution.puzzle.target),
        f"**{count(page.total, 'method')} for {solution.value}**, easiest first",
        *(f"{index + 1}. {solution.methods[index].expression}" for index in page.span),
    )
    return page.card(text, *_action(solution, running_total))


def _out_of_reach(solution: NumbersSolution, running_total: bool) -> str:
    tie = f" {solution.tied_value} is just as close." if solution.tied_value else ""
    return f"{solution.puzzle.target} cannot be made{' as a running total' if running_total else ''}.{tie}"


def _action(solution: NumbersSolution, running_total: bool) -> tuple[object, ...]:
    return "methods", ",".join(map(str, solution.puzzle.tiles)), solution.puzzle.target, int(running_total)
