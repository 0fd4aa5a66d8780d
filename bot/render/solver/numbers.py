"""What the numbers solver says."""

from collections.abc import Mapping, Sequence

from bot.render.actions import EveryTarget, MethodsPage, OpenPuzzleForm, SubmitPuzzle, in_an_id
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Heading, Listing, Note, Page, Tip
from bot.render.kit.spans import Bold
from bot.render.kit.text import as_typed, tiles_line
from bot.render.pictures import Tiles
from solvers.numbers.chance import Difficulty
from solvers.numbers.puzzle import numbers_points
from solvers.numbers.solve import NumbersSolution
from solvers.phrases import Joined, Phrase, phrase, phrase_as, plural

METHODS_PER_PAGE = 10
EXAMPLE = "100 8 1 8 2 10 719"
DIFFICULTIES: Mapping[str, Phrase] = {
    Difficulty.EASY: phrase_as("how hard some numbers are", "easy"),
    Difficulty.MEDIUM: phrase_as("how hard some numbers are", "medium"),
    Difficulty.HARD: phrase_as("how hard some numbers are", "hard"),
    Difficulty.FIENDISH: phrase_as("how hard some numbers are", "fiendish"),
}
_LEFT_TO_RIGHT = phrase("A running total goes left to right only, so it can miss solutions.")


def numbers_card(solution: NumbersSolution, running_total: bool) -> Card:
    puzzle, easiest, total = solution.puzzle, solution.methods[0], solution.method_count
    points, how_near = amounts.points(numbers_points(solution.distance)), distance(solution.value, puzzle.target)
    return Card(
        colours.AMBER,
        Tiles(tuple(map(str, puzzle.tiles)), colours.AMBER, puzzle.target),
        tiles_line(puzzle.tiles, puzzle.target),
        Heading(phrase("{value}: {distance}, {points}", value=solution.value, distance=how_near, points=points)),
        _out_of_reach(solution, running_total) if solution.distance else None,
        method_lines(easiest.steps, easiest.expression, easiest.value),
        difficulty(solution.difficulty, solution.solve_chance),
        _LEFT_TO_RIGHT if running_total else None,
        Note(_tally(solution)),
        Buttons(
            Button(phrase("All methods"), _go_to(solution, running_total, 0)) if total and total > 1 else None,
            Button(phrase("Every target"), EveryTarget(in_an_id(puzzle.tiles), running_total)),
        ),
    )


def as_dealt(solved: Card, running_total: bool, spoiler: bool) -> Card:
    """Discord drops tiles that are typed without their option's name, so the asker may think that they gave some."""
    return Card(
        solved,
        phrase("🎲 No tiles reached me, so I dealt these."),
        Tip(phrase("To type your own: {command}", command=as_typed("numbers", tiles=EXAMPLE))),
        Buttons(Button(phrase("Enter my own"), OpenPuzzleForm(running_total, spoiler))),
    )


def puzzle_form(running_total: bool, spoiler: bool) -> Form:
    field = Field(phrase("Tiles and target"), EXAMPLE, 200, phrase("2 to 8 tiles, and then the target"))
    return Form(phrase("Numbers solver"), SubmitPuzzle(running_total, spoiler), field)


def methods_page(solution: NumbersSolution, running_total: bool, number: int) -> Card:
    page = Page.of(number, METHODS_PER_PAGE, len(solution.methods))
    methods = phrase("{methods} for {value}", methods=amounts.methods(page.total), value=solution.value)
    return Card(
        colours.AMBER,
        tiles_line(solution.puzzle.tiles, solution.puzzle.target),
        phrase("{methods}, easiest first", methods=Bold(methods)),
        Listing((solution.methods[index].expression for index in page.span), first=page.span.start + 1),
        page.pager(lambda wanted: _go_to(solution, running_total, wanted)),
    )


def method_lines(steps: Sequence[str], expression: str, value: int) -> Card:
    if not steps:
        return Card(phrase("{value} is one of the tiles.", value=value))
    return Card(Listing(steps, quoted=True), phrase("In one line: {method}", method=Bold(expression)))


def distance(value: int, target: int) -> Phrase:
    return phrase("{distance:,} away", distance=abs(value - target)) if value != target else phrase("spot on")


def difficulty(name: str | None, chance: float | None) -> Phrase | None:
    if not name or chance is None:
        return None
    never_certain = min(max(chance, 0.01), 0.99)
    return phrase(
        "Difficulty: {difficulty}. On TV a contestant would get it about {chance:.0%} of the time.",
        difficulty=Bold(DIFFICULTIES[name]),
        chance=never_certain,
    )


def _tally(solution: NumbersSolution) -> Phrase:
    if solution.method_count is None:
        return phrase("One method with the fewest tiles, found in {ms:.1f} ms", ms=solution.elapsed_ms)
    return plural(
        "{n:,} distinct method, found in {ms:.1f} ms",
        "{n:,} distinct methods, found in {ms:.1f} ms",
        n=solution.method_count,
        ms=solution.elapsed_ms,
    )


def _out_of_reach(solution: NumbersSolution, running_total: bool) -> Phrase:
    cannot = (
        phrase("{target} cannot be made as a running total.") if running_total else phrase("{target} cannot be made.")
    )
    tie = phrase("{value} is just as close.", value=solution.tied_value) if solution.tied_value else None
    return Joined(" ", (cannot.of(target=solution.puzzle.target), tie))


def _go_to(solution: NumbersSolution, running_total: bool, page: int) -> MethodsPage:
    return MethodsPage(in_an_id(solution.puzzle.tiles), solution.puzzle.target, running_total, page)
