"""What makes each mode different is in its own file here, and its words are in `render/modes`."""

from bot.game.modes import channel, daily, drill, duel, later, practice, tournament
from bot.game.state import Game, Mode

MODES: dict[Mode, channel.ChannelGame] = {
    Mode.GAME: channel.ChannelGame(),
    Mode.DUEL: duel.Duel(),
    Mode.PRACTICE: practice.Practice(),
    Mode.DAILY: daily.Daily(),
    Mode.TOURNAMENT: tournament.Tournament(),
    Mode.LATER: later.Turn(),
    Mode.DRILL: drill.Drill(),
}
CONTEST_MODES = [mode.value for mode, rules in MODES.items() if rules.is_a_contest]


def mode_of(game: Game) -> channel.ChannelGame:
    return MODES[game.mode]
