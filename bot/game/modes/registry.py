"""Every mode, by the name that it is stored under."""

from bot.game.modes import channel, daily, drill, duel, fixture, later, practice, quiz, scheduled, tournament

_ALL: list[type[channel.ChannelGame]] = [
    channel.ChannelGame,
    daily.Daily,
    drill.Drill,
    duel.Duel,
    fixture.FixtureDuel,
    fixture.FixtureTurn,
    later.LaterDuel,
    later.LaterTurn,
    practice.Practice,
    quiz.Quiz,
    scheduled.Scheduled,
    tournament.Tournament,
]
MODES = {mode.name: mode for mode in _ALL}
CONTEST_MODES = [mode.name for mode in _ALL if mode.is_a_contest]
TURN_MODES = [mode.name for mode in _ALL if issubclass(mode, later.Turn)]
QUIZ_MODES = [mode.name for mode in _ALL if issubclass(mode, quiz.Quiz)]
