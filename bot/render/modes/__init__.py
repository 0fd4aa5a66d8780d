"""The messages of each mode. Its rules are in `game/modes`."""

from bot.game.state import Game, Mode
from bot.render.modes import channel, daily, duel, practice

MESSAGES: dict[Mode, channel.ChannelMessages] = {
    Mode.GAME: channel.ChannelMessages(),
    Mode.DUEL: duel.DuelMessages(),
    Mode.PRACTICE: practice.PracticeMessages(),
    Mode.DAILY: daily.DAILY,
}


def messages_of(game: Game) -> channel.ChannelMessages:
    return MESSAGES[game.mode]
