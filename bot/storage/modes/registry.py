"""The modes that write more than their games."""

from bot.game.modes.daily import Daily
from bot.game.modes.drill import Drill
from bot.game.modes.fixture import FixtureDuel, FixtureTurn
from bot.game.modes.later import LaterTurn
from bot.game.modes.scheduled import Scheduled
from bot.game.state import Game, Mode
from bot.storage.modes import channel, daily, drill, fixture, later, scheduled

_ROWS: dict[type[Mode], channel.ChannelRows] = {
    Daily: daily.DailyRows(),
    Drill: drill.DrillRows(),
    FixtureDuel: fixture.FixtureRows(),
    FixtureTurn: fixture.FixtureTurnRows(),
    LaterTurn: later.LaterTurnRows(),
    Scheduled: scheduled.ScheduledRows(),
}
_NO_MORE = channel.ChannelRows()


def rows_of(game: Game) -> channel.ChannelRows:
    return _ROWS.get(type(game.mode), _NO_MORE)
