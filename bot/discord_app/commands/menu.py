"""/countdown, /manage and /help: the ways in."""

from typing import cast

from discord import app_commands

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import as_an_opponent, request_to_start, start_it
from bot.discord_app.commands.scopes import anywhere
from bot.discord_app.routing import Client, pressed, slash
from bot.discord_app.widgets import chosen_member
from bot.game.events import Who
from bot.game.play.starting import Options
from bot.render import actions
from bot.render.help import PUZZLE, help_card
from bot.render.kit.cards import Card
from bot.render.menu import HOST_MENU, PRACTICE_MENU, duel_menu, menu


@app_commands.command(description="Play Countdown: a game, the daily, practice, a duel or a quiz night")
@slash()
async def countdown(ask: Ask) -> Card:
    return menu(ask.language)


# It cannot be hidden from members, as Discord hides commands by permission and a role can make an official.
@app_commands.command(description="Officials: run the quizzes, seasons and teams, and mend anything")
@app_commands.allowed_contexts(guilds=True)
@slash("private")
async def manage(ask: Ask) -> Card:
    return await ask.services.pages.home(await ask.desk())


@pressed(actions.OpenMenu, "private")
async def open_menu(ask: Ask, action: actions.OpenMenu) -> Card:
    match action.page:
        case "practice":
            return PRACTICE_MENU
        case "duel":
            return await _duel_menu(ask, actions.DuelMenu(is_later=False, format=""))
        case "host":
            return HOST_MENU
        case "quizzes":
            is_official = (await ask.services.context.recognise(ask.home, ask.member)).is_official
            return await ask.services.pages.quizzes(await ask.desk()) if is_official else _help(ask, "quizzes")


@pressed(actions.StartGame, "public")
async def start_game(ask: Ask, action: actions.StartGame) -> None:
    options = Options(format=action.format or None, host_paced=action.hosted, teams=action.teams)
    await ask.services.starting.game(request_to_start(ask), options)


@pressed(actions.PlayComputer, "public")
async def play_computer(ask: Ask, action: actions.PlayComputer) -> None:
    options = Options(format=action.format or None, variant=action.variant, computer=action.level)
    await ask.services.starting.game(request_to_start(ask), options)


@pressed(actions.DuelMenu, "update")
async def choose_terms(ask: Ask, action: actions.DuelMenu) -> Card:
    return await _duel_menu(ask, action)


@pressed(actions.ChallengeAnyone, "public")
async def challenge_anyone(ask: Ask, action: actions.ChallengeAnyone) -> None:
    await start_it(ask, Options(format=action.format or None, variant=action.variant, is_later=True))


@pressed(actions.ChooseOpponent, "public")
async def choose_opponent(ask: Ask, action: actions.ChooseOpponent) -> None:
    user, name, is_a_bot = chosen_member(ask.interaction)
    opponent = as_an_opponent(Who(user, name), is_a_bot=is_a_bot)
    options = Options(format=action.format or None, variant=action.variant, opponent=opponent, is_later=action.is_later)
    await start_it(ask, options)


@anywhere
@app_commands.command(name="help", description="The rules and the commands")
@slash("private")
async def help_(ask: Ask) -> Card:
    return _help(ask, "start")


@pressed(actions.HelpPage, "page")
async def help_page(ask: Ask, action: actions.HelpPage) -> Card:
    return _help(ask, action.topic)


@pressed(actions.TryExample, "private")
async def try_example(ask: Ask, action: actions.TryExample) -> Card:
    solving, language = ask.services.solving, ask.language
    rack, answer, word = language.rules.examples
    match action.command:
        case "letters":
            return await solving.letters(ask, rack, language=language)
        case "numbers":
            return await solving.numbers(ask, PUZZLE)
        case "check":
            return await solving.check(ask, rack, answer, language=language)
        case "define":
            return await solving.define(ask, word, language)


async def _duel_menu(ask: Ask, terms: actions.DuelMenu) -> Card:
    house, waiting = await ask.services.context.house_rules(ask.home), await ask.services.later.open_to(ask)
    return duel_menu(terms, house.format, waiting, house.language, in_a_server=bool(ask.place.guild))


def _help(ask: Ask, topic: actions.HelpTopic) -> Card:
    client = cast(Client, ask.interaction.client)
    return help_card(topic, client.command_ids, client.application.privacy_policy_url, ask.language)
