"""The console's Quizzes."""

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import pack_in, request_to_start
from bot.discord_app.commands.options import format_given
from bot.discord_app.commands.quiz import can_ping
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled
from bot.discord_app.routing import pressed
from bot.game.modes.quiz import quiz_options
from bot.game.play.clock import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.render.actions import Wake
from bot.render.console import actions, quiz_forms
from bot.render.console.actions import Fill, Submit
from bot.render.console.parts import read_number
from bot.render.console.quizzes import cancelling_question, pack_question
from bot.render.kit.cards import Card, Form
from bot.render.quiz.schedules import CANNOT_PING
from bot.services.console.desks import Desk
from bot.services.quiz.changing_plans import Edit
from bot.services.quiz.schedules import Booking
from solvers.phrases import phrase


@managed(actions.QuizPage)
async def quiz_page(ask: Ask, desk: Desk, action: actions.QuizPage) -> Card:
    return await ask.services.pages.quiz(desk, action.schedule)


@opens("schedule")
async def schedule_form(ask: Ask, desk: Desk, _: Fill) -> Form:
    return quiz_forms.schedule_form(await ask.services.seasons.of_home(desk.home), await ask.services.pages.zone(desk))


@takes("schedule")
async def schedule(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    request = request_to_start(ask)
    repeat, teams = quiz_forms.read_how(filled["how"])
    role, is_heard = _role(ask, filled)
    pack = await pack_in(ask, file) if (file := filled.file) else None
    options = quiz_options(
        filled["title"].strip() or None, pack, None, None, teams=teams, season=filled["season"] or None
    )
    receipt = await ask.services.schedules.schedule(request, Booking(filled["when"], repeat, role, is_heard), options)
    return Card(receipt, await ask.services.pages.quizzes(desk))


@opens("quiz", edits=True)
async def edit_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    plans = await ask.services.schedules.plans(desk.home, action.subject)
    seasons = await ask.services.seasons.of_home(desk.home)
    return quiz_forms.edit_form(plans.schedule, seasons, await ask.services.pages.zone(desk))


@takes("quiz")
async def edit(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    edited = Edit(
        filled["when"], filled["title"], *quiz_forms.read_how(filled["how"]), quiz_forms.read_season(filled["season"])
    )
    return await _then_its_page(ask, desk, action.subject, await ask.services.plans.edit(desk, action.subject, edited))


@opens("options", edits=True)
async def options_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    return quiz_forms.options_form((await ask.services.schedules.plans(desk.home, action.subject)).schedule)


@takes("options")
async def set_options(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    (role, is_heard), format_ = _role(ask, filled), format_given(ask, filled["format"].strip() or None)
    seconds = read_number(filled["seconds"], phrase("the seconds"), SHORTEST_CLOCK, LONGEST_CLOCK)
    done = await ask.services.plans.set_options(desk, action.subject, role, format_, seconds)
    return await _then_its_page(ask, desk, action.subject, Card(done, None if is_heard else CANNOT_PING))


@opens("move")
async def move_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    plans = await ask.services.schedules.plans(desk.home, action.subject)
    return quiz_forms.move_form(plans, await ask.services.pages.zone(desk))


@takes("move")
async def move(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    done = await ask.services.plans.move(desk, action.subject, int(filled["night"]), filled["when"])
    return await _then_its_page(ask, desk, action.subject, done)


@managed(actions.SkipNight)
async def skip(ask: Ask, desk: Desk, action: actions.SkipNight) -> Card:
    change = ask.services.plans.skip if action.skip else ask.services.plans.put_back
    return await _then_its_page(ask, desk, action.schedule, await change(desk, action.schedule, action.at))


@opens("pack")
async def pack_form(ask: Ask, desk: Desk, action: Fill) -> Form:
    plans = await ask.services.schedules.plans(desk.home, action.subject)
    return quiz_forms.pack_form(plans, await ask.services.pages.zone(desk))


@takes("pack")
async def attach(ask: Ask, desk: Desk, action: Submit, filled: Filled) -> Card:
    (at, may_replace), file = quiz_forms.read_night(filled["night"]), filled.file
    assert file
    done = await ask.services.plans.attach(desk, action.subject, at, await pack_in(ask, file), may_replace=may_replace)
    return await _then_its_page(ask, desk, action.subject, done)


@managed(actions.RemovePack)
async def remove_pack(ask: Ask, desk: Desk, action: actions.RemovePack) -> Card:
    if not action.is_sure:
        plans = await ask.services.schedules.plans(desk.home, action.schedule)
        return pack_question(plans, action.at, await ask.services.pages.zone(desk))
    done = await ask.services.plans.remove_pack(desk, action.schedule, action.at)
    return await _then_its_page(ask, desk, action.schedule, done)


@managed(actions.CancelQuiz)
async def cancel(ask: Ask, desk: Desk, action: actions.CancelQuiz) -> Card:
    if not action.is_sure:
        return cancelling_question(await ask.services.schedules.plans(desk.home, action.schedule))
    return Card(await ask.services.plans.cancel(desk, action.schedule), await ask.services.pages.quizzes(desk))


@pressed(Wake, "private")
async def wake(ask: Ask, action: Wake) -> Card:
    return await ask.services.plans.wake(await ask.desk(phrase("only an official can wake a quiz")), action.schedule)


def _role(ask: Ask, filled: Filled) -> tuple[int | None, bool]:
    """Whichever was chosen, and whether it will hear."""
    if filled.role is None:
        return None, True
    role, is_mentionable = filled.role
    return role, can_ping(ask, role, is_mentionable=is_mentionable)


async def _then_its_page(ask: Ask, desk: Desk, schedule_id: str, done: Card) -> Card:
    return Card(done, await ask.services.pages.quiz(desk, schedule_id))
