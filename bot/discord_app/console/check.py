"""The console's Check. `countdown doctor` tries what needs no person, and this tries the rest."""

from bot.discord_app.ask import Ask
from bot.discord_app.commands.game import is_locked_to_the_bot, pack_in, permissions_needed
from bot.discord_app.commands.quiz import can_ping
from bot.discord_app.console.routing import managed, opens, takes
from bot.discord_app.forms import Filled
from bot.game.house_rules import NO_GAMES_HERE
from bot.game.state import Obstacle
from bot.render.console import check as cards
from bot.render.console.actions import Fill, Submit, Trial
from bot.render.kit.cards import Card, Form
from bot.services.console.desks import Desk
from bot.services.stage import CannotPost, ChannelGone, Urgency
from solvers import AgainstTheRules


async def check(ask: Ask, desk: Desk) -> Card:
    guild = ask.interaction.guild
    obstacle = Obstacle.LOCKED if is_locked_to_the_bot(ask) else None
    if not ask.services.context.coverage.is_in(desk.home):
        obstacle = Obstacle.NO_BOT
    here = (each for each in await ask.services.schedules.of_home(desk.home) if each.place.channel == ask.channel)
    roles = filter(None, (guild.get_role(each.role) for each in here if guild and each.role))
    unheard = dict.fromkeys(role.id for role in roles if not can_ping(ask, role.id, is_mentionable=role.mentionable))
    found = cards.Findings(
        ask.channel, permissions_needed(ask), ask.place.pictures, obstacle, desk.channel is not None, list(unheard)
    )
    return cards.check_page(found)


@opens("trial")
async def trial_form(_ask: Ask, _desk: Desk, _: Fill) -> Form:
    return cards.trial_form()


@takes("trial")
async def take_trial_form(ask: Ask, desk: Desk, _: Submit, filled: Filled) -> Card:
    rounds = len((await pack_in(ask, file)).boards) if (file := filled.file) else None
    return Card(cards.form_arrived(filled["text"], rounds), await check(ask, desk))


@managed(Trial)
async def trial(ask: Ask, desk: Desk, action: Trial) -> Card:
    tried = cards.tap_arrived(ask.services.context.now() - ask.stamp) if action.of == "tap" else await _ping(ask, desk)
    return Card(tried, await check(ask, desk))


async def _ping(ask: Ask, desk: Desk) -> Card:
    """It goes as a game's messages do, which is another way than a reply's."""
    stage = ask.services.context.stage
    if desk.channel is None:
        raise AgainstTheRules(NO_GAMES_HERE)
    try:
        async with stage.cue(Urgency.NOTICE):
            await stage.post(
                desk.channel,
                cards.ping_card(desk.who),
                str(ask.interaction.id),
                ask.services.context.languages.for_the_channel(desk.home),
            )
    except CannotPost as refusal:
        return cards.ping_outcome(refusal.obstacle)
    except ChannelGone:
        return cards.ping_outcome(Obstacle.HIDDEN)
    return cards.ping_outcome(None)
