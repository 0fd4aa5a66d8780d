"""What the daily, a turn at a later duel and a drill have in common: one seat, and no channel of their own."""

from bot.game.modes.channel import ChannelGame, Record


class PrivateGame(ChannelGame):
    is_in_a_channel = False
    is_hosted = False
    ends_when_silent = False
    is_a_contest = False
    record = Record.NOTHING
