"""The card for each notice that a league owes its channel. It is made when it is sent, so it says what is true then."""

from bot.game.league.leagues import OPENING, LeaguePhase
from bot.game.league.weeks import yet_to_play
from bot.game.quiz.notices import News, Notice
from bot.render.kit.cards import Card
from bot.render.league.news import CALLED_OFF, extension_card, opening_card, reminder_card, week_card
from bot.services.context import Context
from bot.storage.league import leagues


async def league_news(context: Context, notice: Notice) -> Card | None:
    """None if there is no longer anything to say."""
    async with context.database.read() as connection:
        league = await leagues.load(connection, notice.home, notice.league)
        if league is None or league.phase is LeaguePhase.CALLED_OFF:
            return CALLED_OFF if (notice.news, notice.week) == (News.CORRECTION, OPENING) else None
        roll, finished = await leagues.roll_of(connection, league), await leagues.turns(connection, league, over=True)
    if notice.week == OPENING:
        return opening_card(league)
    if notice.news in (News.LEAGUE_WEEK, News.CORRECTION):
        card = week_card(league, roll, notice.week, pictures=not (await context.house_rules(league.home)).text_only)
        return await context.painted(card, league.home, context.languages.for_the_channel(league.home), is_owed=True)
    if (league.phase, league.week) != (LeaguePhase.PLAYING, notice.week):
        return None
    if notice.news is News.LEAGUE_EXTENDED:
        return extension_card(league)
    seats = (seat for seat in yet_to_play(league, finished) if seat in roll.members)
    able = [seat for seat in seats if not await context.suspension_of(league.home, roll.members[seat].id)]
    return reminder_card(league, roll, able) if able else None
