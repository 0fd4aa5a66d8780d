"""Each mode's messages."""

from bot.game.modes.channel import ChannelGame
from bot.game.modes.daily import Daily
from bot.game.modes.drill import Drill
from bot.game.modes.duel import Duel
from bot.game.modes.fixture import FixtureDuel, FixtureTurn
from bot.game.modes.later import LaterDuel, LaterTurn
from bot.game.modes.practice import Practice
from bot.game.modes.quiz import Quiz
from bot.game.modes.scheduled import Scheduled
from bot.game.modes.tournament import Tournament
from bot.game.state import Game, Mode
from bot.render.modes import channel, daily, drill, duel, fixture, later, practice, tournament

MESSAGES: dict[type[Mode], channel.ChannelMessages] = {
    ChannelGame: channel.ChannelMessages(),
    Daily: daily.DAILY,
    Drill: drill.DRILL,
    Duel: duel.DuelMessages(),
    FixtureDuel: fixture.FixtureMessages(),
    FixtureTurn: fixture.FixtureTurnMessages(),
    LaterDuel: later.LaterDuelMessages(),
    LaterTurn: later.TurnMessages(),
    Practice: practice.PracticeMessages(),
    Quiz: channel.ChannelMessages(),
    Scheduled: channel.ChannelMessages(),
    Tournament: tournament.TournamentMessages(),
}


def messages_of(game: Game) -> channel.ChannelMessages:
    return MESSAGES[type(game.mode)]
