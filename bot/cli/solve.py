"""The solver commands: letters, numbers, check and define."""

import json
import sys
from collections.abc import Callable, Iterable
from random import Random
from time import perf_counter

import click

import solvers
from bot.cli.options import json_option, language_option, plain_language_option, variant_option
from bot.cli.output import show_json
from bot.files.words.in_use import lexicon_in
from bot.render.kit import amounts
from bot.render.kit.cards import Card
from bot.render.solver.dictionary import entry_card
from bot.render.solver.letters import all_words, letters_card
from bot.render.solver.numbers import numbers_card
from bot.render.solver.targets import targets_card
from bot.settings import load_settings
from bot.terminal.printing import show
from bot.translation import load_catalogue
from solvers import BadInput, Method, NumbersSolution, Variant
from solvers.languages import Language
from solvers.letters.entries import look_up
from solvers.numbers.puzzle import SHOW_TARGETS
from solvers.numbers.reading import read_tiles
from solvers.phrases import ENGLISH, Catalogue, plural

STDIN = "-"
METHODS_SHOWN = 3
_FREE_TEXT = {"ignore_unknown_options": True}  # "-> 719" and "-7+100" are for the readers to judge


@click.command(context_settings=_FREE_TEXT)
@click.argument("rack", nargs=-1)
@click.option("--vowels", type=int, help="Deal a rack with this many vowels: 3 to 5, in English.")
@click.option("--all", "every", is_flag=True, help="List every word.")
@variant_option
@language_option
@json_option
def letters(
    rack: tuple[str, ...], vowels: int | None, every: bool, variant: Variant | None, language: Language, as_json: bool
) -> int:
    """Find the best words in a rack.

    RACK is 2 to 12 letters, with ? for a blank, or - to read one a line. With none, one is dealt.
    """
    if rack and vowels is not None:
        raise BadInput("give a rack, or --vowels to deal one, but not both")
    lexicon, catalogue = lexicon_in(language, load_settings().words), _catalogue(language, as_json)

    def solve(text: str) -> int:
        solution = solvers.solve_letters(text, lexicon, variant=variant)
        if as_json:
            fields = {name: getattr(solution, name) for name in ("rack", "best", "words", "obscure")}
            show_json(fields | {"elapsed_ms": round(solution.elapsed_ms, 3)})
        else:
            show(letters_card(solution, lexicon, is_wide=True), catalogue)
            if every:
                print()
                show(Card(all_words(solution)), catalogue)
        return 0

    given = _joined(rack) if rack else solvers.deal_rack(Random(), vowels, variant=variant, lexicon=lexicon)
    return _for_each(given, solve, catalogue, as_json)


@click.command(context_settings=_FREE_TEXT)
@click.argument("puzzle", nargs=-1)
@click.option("--large", type=int, help="Deal a game with this many large tiles, 0 to 4.")
@click.option("--all", "every", is_flag=True, help="List every distinct method.")
@click.option("--every-order", is_flag=True, help="List every sequence of steps.")
@click.option("--targets", is_flag=True, help="Show which of 100 to 999 the tiles can make. Give no target.")
@click.option("--running-total", is_flag=True, help="Only a left-to-right chain.")
@plain_language_option
@json_option
def numbers(
    puzzle: tuple[str, ...],
    large: int | None,
    every: bool,
    every_order: bool,
    targets: bool,
    running_total: bool,
    language: Language,
    as_json: bool,
) -> int:
    """Solve a numbers round.

    PUZZLE is the tiles and the target, or - to read one a line. With none, one is dealt.
    """
    if puzzle and large is not None:
        raise BadInput("give a puzzle, or --large to deal one, but not both")
    if every_order and (every or running_total):
        raise BadInput(f"--every-order cannot be used with {'--all' if every else '--running-total'}")
    if targets and (every or every_order):
        raise BadInput(f"--targets cannot be used with {'--all' if every else '--every-order'}")
    catalogue = _catalogue(language, as_json)

    def map_targets(text: str) -> int:
        tiles = read_tiles(text, language=language) if puzzle else solvers.deal_puzzle(Random(), large).tiles
        made = solvers.targets_made(tiles, running_total=running_total)
        if as_json:
            missed = sorted(set(SHOW_TARGETS) - set(made))
            show_json({"tiles": tiles, "count": len(made), "targets": made, "missed": missed})
        else:
            show(targets_card(tiles, made, running_total), catalogue)
        return 0

    def solve(text: str) -> int:
        read = solvers.read_puzzle(text, language=language) if puzzle else solvers.deal_puzzle(Random(), large)
        solution = solvers.solve_numbers(read, running_total=running_total)
        methods: Iterable[Method] = solution.methods if every else solution.methods[:METHODS_SHOWN]
        if every_order:
            methods = solvers.every_order(read)
        if as_json:
            _stream_json(solution, methods, every_order)
            return 0
        show(numbers_card(solution, running_total), catalogue)
        if every or every_order:
            listed = 0
            for listed, method in enumerate(methods, 1):
                steps = ", ".join(method.steps) or method.value
                print(f"{listed:>5}  {steps if every_order else method.expression}")
            sequences = plural("{n:,} sequence", "{n:,} sequences", n=listed)
            print(catalogue.words(sequences if every_order else amounts.methods(listed)), flush=True)
        return 0

    return _for_each(_joined(puzzle), map_targets if targets else solve, catalogue, as_json)


@click.command(context_settings=_FREE_TEXT)
@click.argument("puzzle")
@click.argument("answer", required=False)
@variant_option
@language_option
@json_option
def check(puzzle: str, answer: str | None, variant: Variant | None, language: Language, as_json: bool) -> int:
    """Judge a word, or working.

    PUZZLE is a rack, or the tiles and the target, in quotes. - reads {"puzzle": …, "answer": …} a line.
    """
    from bot.game.kinds import read_board
    from bot.game.play.judge import face_value, judge_alone
    from bot.render.play.answers import check_card

    if (puzzle == STDIN) != (answer is None):
        raise BadInput("give a puzzle and an answer, each in quotes, or just - to read them from standard input")
    lexicon, catalogue = lexicon_in(language, load_settings().words), _catalogue(language, as_json)

    def decide(text: str) -> int:
        tiles, typed = _puzzle_and_answer(text) if answer is None else (text, answer)
        board, verdict = judge_alone(read_board(tiles, variant, language), typed, lexicon)
        if not as_json:
            show(check_card(board, verdict, variant), catalogue)
        elif verdict.fault:
            show_json({"ok": False, "reason": str(verdict.fault)})
        else:
            points = face_value(board, verdict)
            fields = {"ok": True, "value": verdict.value, "read_as": verdict.read_as, "points": points}
            show_json(fields | {"hint": str(verdict.hint)} if verdict.hint else fields)
        return int(bool(verdict.fault))

    return _for_each(puzzle, decide, catalogue, as_json)


@click.command(context_settings=_FREE_TEXT)
@click.argument("word")
@language_option
def define(word: str, language: Language) -> int:
    """Say what a word means and what its anagrams are, or why it is not accepted."""
    entry = look_up(solvers.read_word(word, language), lexicon_in(language, load_settings().words))
    show(entry_card(entry), _catalogue(language))
    return int(not entry.accepted)


def _catalogue(language: Language, as_json: bool = False) -> Catalogue:
    """JSON is for programs, so it stays in English."""
    return ENGLISH if as_json else load_catalogue(language, load_settings().messages)


def _joined(words: tuple[str, ...]) -> str:
    """A puzzle may start with a dash, so a mistyped option arrives here and not at the parser."""
    if unknown := [word for word in words if word.startswith("--") and word[2:3].isalpha()]:
        raise BadInput(f"no such option: {unknown[0]}")
    return " ".join(words)


def _for_each(given: str, handle: Callable[[str], int], catalogue: Catalogue, as_json: bool) -> int:
    """Handle what was given, or each line of standard input. Returns the worst exit code."""
    if given != STDIN:
        return handle(given)
    worst = 0
    for line in sys.stdin.buffer:
        try:
            worst = max(worst, handle(line.decode("utf-8-sig", "replace").strip()))
        except BadInput as error:
            worst = 2
            if as_json:
                show_json({"error": str(error)})
            else:
                print("countdown:", "\n".join(map(catalogue.words, error.lines)), file=sys.stderr)
    return worst


def _puzzle_and_answer(line: str) -> tuple[str, str]:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    match fields:
        case {"puzzle": str(puzzle), "answer": str() | int() as answer}:
            return puzzle, str(answer)
    raise BadInput('each line must be a JSON object such as {"puzzle": "stpbuaers", "answer": "pastures"}')


def _stream_json(solution: NumbersSolution, methods: Iterable[Method], searching: bool) -> None:
    """One line, written a method at a time, since some games have very many."""
    head = {"tiles": solution.puzzle.tiles, "target": solution.puzzle.target}
    names = ("value", "distance", "tied_value", "fewest_tiles", "method_count", "solve_chance", "difficulty")
    began = perf_counter()
    sys.stdout.write(json.dumps(head | {name: getattr(solution, name) for name in names})[:-1] + ', "methods": [')
    for index, method in enumerate(methods):
        fields = {"expression": method.expression, "steps": method.steps}
        sys.stdout.write((", " if index else "") + json.dumps(fields, ensure_ascii=False))
    elapsed = solution.elapsed_ms + (1000 * (perf_counter() - began) if searching else 0)
    print(f'], "elapsed_ms": {elapsed:.3f}}}', flush=True)
