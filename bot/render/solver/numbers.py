"""What the numbers solver says."""

from collections.abc import Sequence

from bot.render.actions import EveryTarget, MethodsPage, OpenPuzzleForm, SubmitPuzzle, in_an_id
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Heading, Listing, Note, Page, Tip
from bot.render.kit.spans import Bold, Code, Text
from bot.render.kit.text import count, tiles_line
from bot.render.pictures import Tiles
from solvers.numbers.puzzle import numbers_points
from solvers.numbers.solve import NumbersSolution

METHODS_PER_PAGE = 10


def numbers_card(solution: NumbersSolution, running_total: bool) -> Card:
    puzzle, easiest, total = solution.puzzle, solution.methods[0], solution.method_count
    points = count(numbers_points(solution.distance), "point")
    tally = "One method with the fewest tiles" if total is None else count(total, "distinct method")
    return Card(
        colours.AMBER,
        Tiles(tuple(map(str, puzzle.tiles)), colours.AMBER, puzzle.target),
        tiles_line(puzzle.tiles, puzzle.target),
        Heading(f"{solution.value}: {distance(solution.value, puzzle.target)}, {points}"),
        _out_of_reach(solution, running_total) if solution.distance else None,
        method_lines(easiest.steps, easiest.expression, easiest.value),
        difficulty(solution.difficulty, solution.solve_chance),
        "A running total goes left to right only, so it can miss solutions." if running_total else None,
        Note(f"{tally}, found in {solution.elapsed_ms:.1f} ms"),
        Buttons(
            Button("All methods", _go_to(solution, running_total, 0)) if total and total > 1 else None,
            Button("Every target", EveryTarget(in_an_id(puzzle.tiles), running_total)),
        ),
    )


def as_dealt(solved: Card, running_total: bool, spoiler: bool) -> Card:
    """Discord drops tiles that are typed without their option's name, so the asker may think that they gave some."""
    return Card(
        solved,
        "🎲 No tiles reached me, so I dealt these.",
        Tip(Text("To type your own: ", Code("/numbers tiles:100 8 1 8 2 10 719"))),
        Buttons(Button("Enter my own", OpenPuzzleForm(running_total, spoiler))),
    )


def puzzle_form(running_total: bool, spoiler: bool) -> Form:
    field = Field("Tiles and target", "100 8 1 8 2 10 719", 200, "2 to 8 tiles, and then the target")
    return Form("Numbers solver", SubmitPuzzle(running_total, spoiler), field)


def methods_page(solution: NumbersSolution, running_total: bool, number: int) -> Card:
    page = Page.of(number, METHODS_PER_PAGE, len(solution.methods))
    return Card(
        colours.AMBER,
        tiles_line(solution.puzzle.tiles, solution.puzzle.target),
        Text(Bold(f"{count(page.total, 'method')} for {solution.value}"), ", easiest first"),
        Listing((solution.methods[index].expression for index in page.span), first=page.span.start + 1),
        page.pager(lambda wanted: _go_to(solution, running_total, wanted)),
    )


def method_lines(steps: Sequence[str], expression: str, value: int) -> Card:
    if not steps:
        return Card(f"{value} is one of the tiles.")
    return Card(Listing(steps, quoted=True), Text("In one line: ", Bold(expression)))


def distance(value: int, target: int) -> str:
    return f"{abs(value - target):,} away" if value != target else "spot on"


def difficulty(name: str | None, chance: float | None) -> Text | None:
    if not name or chance is None:
        return None
    never_certain = min(max(chance, 0.01), 0.99)
    return Text("Difficulty: ", Bold(name), f". On TV a contestant would get it about {never_certain:.0%} of the time.")


def _out_of_reach(solution: NumbersSolution, running_total: bool) -> str:
    how = " as a running total" if running_total else ""
    tie = f" {solution.tied_value} is just as close." if solution.tied_value else ""
    return f"{solution.puzzle.target} cannot be made{how}.{tie}"


def _go_to(solution: NumbersSolution, running_total: bool, page: int) -> MethodsPage:
    return MethodsPage(in_an_id(solution.puzzle.tiles), solution.puzzle.target, running_total, page)
