"""The daily: the same three boards for everyone, played alone and in private."""

from bot.game.house import HouseRules
from bot.game.modes.channel import ChannelGame, Record
from bot.game.rounds import Board
from bot.game.state import Game, Mode, Setup

SECONDS = 60
DEALT_BY = HouseRules(solvable_only=True)


class Daily(ChannelGame):
    is_in_a_channel = False
    is_hosted = False
    is_a_contest = False
    record = Record.DAILIES

    def house_rules(self, house: HouseRules) -> HouseRules:
        return DEALT_BY


def is_daily(game: Game) -> bool:
    return game.mode is Mode.DAILY


def daily_setup(boards: tuple[Board, ...], day: str, player: int, seed: str, *, pictures: bool) -> Setup:
    return Setup(boards, seed, Mode.DAILY, SECONDS, host_paced=True, seats=(player,), pictures=pictures, day=day)
