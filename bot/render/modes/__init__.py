"""The messages of each mode. Its rules are in `game/modes`."""

from bot.game.state import Game, Mode
from bot.render.modes import channel, daily, drill, duel, later, practice, tournament

MESSAGES: dict[Mode, channel.ChannelMessages] = {
    Mode.GAME: channel.ChannelMessages(),
    Mode.DUEL: duel.DuelMessages(),
    Mode.PRACTICE: practice.PracticeMessages(),
    Mode.DAILY: daily.DAILY,
    Mode.TOURNAMENT: tournament.TournamentMessages(),
    Mode.LATER: later.TURN,
    Mode.DRILL: drill.DRILL,
}


def messages_of(game: Game) -> channel.ChannelMessages:
    return MESSAGES[game.mode]
