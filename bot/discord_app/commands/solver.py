"""/letters, /numbers, /check and /define."""

from typing import Literal

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.options import LANGUAGE, VARIANT, LanguageChoice, VariantChoice
from bot.discord_app.commands.scopes import anywhere
from bot.discord_app.forms import typed_in
from bot.discord_app.routing import pressed, slash
from bot.game.kinds import read_board, read_rack_board
from bot.render import actions
from bot.render.kit.cards import Card, Tip
from bot.render.solver.letters import panel_card, rack_form
from bot.render.solver.numbers import puzzle_form
from bot.render.solver.spoilers import try_form
from solvers import AgainstTheRules, Puzzle
from solvers.letters.variants import check_it_is_played_in
from solvers.phrases import phrase

PRIVATE = "Show the answer only to you"
SPOILER = "Keep the answer behind a Reveal button, with hints: for playing along with the TV"


@anywhere
@app_commands.command(description="Find the best words in a rack of letters")
@app_commands.describe(
    rack="2 to 12 letters, with ? for a blank. Leave it out for a panel",
    private=PRIVATE,
    spoiler=SPOILER,
    variant=VARIANT,
    language=LANGUAGE,
)
@slash(example="/letters rack:stpbuaers")
async def letters(
    ask: Ask,
    rack: str | None = None,
    private: bool = False,
    spoiler: bool = False,
    variant: VariantChoice | None = None,
    language: LanguageChoice | None = None,
) -> Card:
    language = language or ask.language
    check_it_is_played_in(language, variant)
    if rack:
        return await ask.services.solving.letters(ask, rack, spoiler, variant, language)
    return panel_card(ask.user, spoiler=spoiler, variant=variant, language=language)


@pressed(actions.WordsPage, "page")
async def all_words(ask: Ask, action: actions.WordsPage) -> Card:
    board = read_rack_board(action.rack, action.variant, action.language)
    return await ask.services.solving.words(ask, board, action.page)


@pressed(actions.UsePanel, "update")
async def panel(ask: Ask, action: actions.UsePanel) -> Card | None:
    owner, spoiler, variant, language = action.owner, action.spoiler, action.variant, action.language
    if ask.user != owner:
        raise AgainstTheRules(phrase("that panel is somebody else's; /letters opens your own"))
    match action.control:
        case "enter":
            await ask.open(rack_form(owner, spoiler, variant, language))
            return None
        case "random":
            dealt = await ask.services.solving.letters(ask, None, variant=variant, language=language)
            return panel_card(owner, dealt, spoiler=spoiler, variant=variant, language=language)
        case "reset":
            return panel_card(owner, spoiler=spoiler, variant=variant, language=language)
        case "close":
            return Card(phrase("Closed."), Tip(phrase("/letters opens the panel again.")))


@pressed(actions.SubmitRack, "update", example="STPBUAERS")
async def panel_rack(ask: Ask, action: actions.SubmitRack) -> Card:
    solved = await ask.services.solving.letters(
        ask, typed_in(ask.interaction), action.spoiler, action.variant, action.language
    )
    return panel_card(action.owner, solved, spoiler=action.spoiler, variant=action.variant, language=action.language)


@anywhere
@app_commands.command(description="Solve a numbers round, with the method a person would find")
@app_commands.describe(
    tiles="The tiles, and the target too if you like: 100 8 1 8 2 10 719. Leave it out to deal a game",
    target="The target, if it is not with the tiles",
    large="When dealing, how many large numbers",
    style="A running total goes left to right only",
    private=PRIVATE,
    spoiler=SPOILER,
)
@slash(example="/numbers tiles:100 8 1 8 2 10 719")
async def numbers(
    ask: Ask,
    tiles: str | None = None,
    target: int | None = None,
    large: app_commands.Range[int, 0, 4] | None = None,
    style: Literal["any", "running-total"] = "any",
    private: bool = False,
    spoiler: bool | None = None,
) -> Card:
    return await ask.services.solving.numbers(
        ask, tiles, target=target, large=large, running_total=style == "running-total", spoiler=spoiler
    )


@pressed(actions.OpenPuzzleForm, "private")
async def own_numbers(ask: Ask, action: actions.OpenPuzzleForm) -> None:
    await ask.open(puzzle_form(action.running_total, action.spoiler))


@pressed(actions.SubmitPuzzle, "public", example="100 8 1 8 2 10 719")
async def entered_numbers(ask: Ask, action: actions.SubmitPuzzle) -> Card:
    pressed_on = ask.interaction.message
    ask.private = bool(pressed_on and pressed_on.flags.ephemeral)
    tiles = typed_in(ask.interaction)
    return await ask.services.solving.numbers(ask, tiles, running_total=action.running_total, spoiler=action.spoiler)


@pressed(actions.MethodsPage, "page")
async def all_methods(ask: Ask, action: actions.MethodsPage) -> Card:
    puzzle = Puzzle(actions.from_an_id(action.tiles), action.target)
    return await ask.services.solving.methods(ask, puzzle, action.running_total, action.page)


@pressed(actions.EveryTarget, "private")
async def every_target(ask: Ask, action: actions.EveryTarget) -> Card:
    tiles = actions.from_an_id(action.tiles)
    return await ask.services.solving.every_target(ask, tiles, action.running_total)


@anywhere
@app_commands.command(description="Judge a word against a rack, or working against a numbers puzzle")
@app_commands.describe(
    puzzle="The letters, or the tiles and the target",
    answer="The word, or the working",
    variant=VARIANT,
    language=LANGUAGE,
)
@slash(example="/check puzzle:100 8 1 8 2 10 719 answer:(100-10)x8-1")
async def check(
    ask: Ask, puzzle: str, answer: str, variant: VariantChoice | None = None, language: LanguageChoice | None = None
) -> Card:
    return await ask.services.solving.check(ask, puzzle, answer, variant, language or ask.language)


@anywhere
@app_commands.command(description="Give a word's meanings and anagrams, or say why it is not accepted")
@app_commands.describe(word="The word to look up", language=LANGUAGE)
@slash(example="/define word:abstruse")
async def define(ask: Ask, word: str, language: LanguageChoice | None = None) -> Card:
    return await ask.services.solving.define(ask, word, language or ask.language)


@pressed(actions.ShowHints, "private")
async def hints(ask: Ask, action: actions.ShowHints) -> Card:
    ask.update = action.hints > 1  # the first makes a private card, and the rest are added to it
    board = read_board(action.puzzle, action.variant, action.language)
    return await ask.services.solving.hints(ask, board, action.running_total, action.hints)


@pressed(actions.OpenTryForm, "private")
async def open_try_form(ask: Ask, action: actions.OpenTryForm) -> None:
    await ask.open(try_form(read_board(action.puzzle, action.variant, action.language), action.running_total))


@pressed(actions.SubmitTry, "private")
async def attempt(ask: Ask, action: actions.SubmitTry) -> Card:
    board = read_board(action.puzzle, action.variant, action.language)
    return await ask.services.solving.attempt(ask, board, action.running_total, typed_in(ask.interaction))


@pressed(actions.ShowSolution, "private")
async def reveal(ask: Ask, action: actions.ShowSolution) -> Card:
    return await ask.services.solving.solve(
        ask, read_board(action.puzzle, action.variant, action.language), action.running_total
    )
