"""The daily's own messages: the private summary, and the result that may be shared."""

from bot.game.days import UTC
from bot.game.modes.daily import Daily
from bot.game.records.leaderboards import Leaderboard
from bot.game.scores.marks import marks
from bot.game.scores.maximum import game_maximum, maximum
from bot.game.scores.standings import player_standings
from bot.game.state import Game
from bot.render.actions import PlayDaily, ShareDaily
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from bot.render.modes.private import PrivateMessages
from bot.render.records.leaderboards import entry_lines, leaderboard_lines

SQUARES = 5


class DailyMessages(PrivateMessages):
    round_word = "Daily"
    locked_by = "today's daily, which you have not finished; /daily has it"

    def summary(self, game: Game, streak: int, table: Leaderboard, zone: str, *, is_an_old_one: bool = False) -> Card:
        played = game.closed_rounds
        points, corner = player_standings(game)[0].points, sum(each.corner.points for each in played)
        yardsticks = f" of a maximum of {game_maximum(game)}. Dictionary Corner had {corner}."
        return Card(
            colours.CORAL,
            self.reveal(game, played[-1]).without(Buttons) if played else None,
            Subheading(f"📅 Your daily for {Daily.of(game).day}"),
            Text(Bold(count(points, "point")), yardsticks),
            "🌟 You beat Dictionary Corner!" if points > corner else None,
            _squares(game, streak),
            Subheading("The day's table here"),
            leaderboard_lines(table, absent="You are on the table of the place where you played."),
            Tip("/daily has today's." if is_an_old_one else f"A new one comes at {midnight(zone)}."),
            Buttons(Button("Share", ShareDaily(game.id), "primary")),
        )

    def shared(self, game: Game, streak: int) -> Card:
        return Card(
            colours.CORAL,
            Text("📅 ", Bold(game.name(game.hosts[0])), f" played the Countdown daily for {Daily.of(game).day}"),
            _squares(game, streak),
            Tip("Squares are shares of the maximum."),
            Buttons(Button("Play the daily", PlayDaily(), "primary")),
        )


DAILY = DailyMessages()


def invitation(day: str, yesterday: Leaderboard) -> Card:
    """What a server has posted each day."""
    table = Card(
        Text(Bold("Yesterday's table")), entry_lines(yesterday), Note(f"{count(yesterday.total, 'player')} had a go.")
    )
    return Card(
        colours.CORAL,
        Subheading(f"📅 The daily for {day}"),
        "Letters, numbers and a conundrum, in private and against the clock.",
        table if yesterday.total else Note("Nobody here played yesterday's."),
        Buttons(Button("Play", PlayDaily(), "primary")),
    )


def midnight(zone: str) -> str:
    return "midnight UTC" if zone == UTC else f"midnight, {zone} time"


def _squares(game: Game, streak: int) -> Card:
    """A share of the maximum: points would tell how long the best word is."""
    bars = []
    for round_ in game.closed_rounds:
        got, best = sum(mark.worth for mark in marks(game, round_).values()), maximum(game, round_)
        filled = SQUARES * got // best if best else 0
        bars.append(f"{'🟦' * filled}{'⬜' * (SQUARES - filled)} {round_.kind.title()}")
    return Card(Listing(bars), f"🔥 Streak: {count(streak, 'day')}")
