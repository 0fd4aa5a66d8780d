"""The daily: its board, the private summary, and the result that may be shared."""

from dataclasses import replace

from bot.game.maximum import game_maximum, maximum
from bot.game.records import Leaderboard
from bot.game.rounds import Round
from bot.game.scoring import marks, player_standings
from bot.game.state import Game
from bot.render.boards import board_card
from bot.render.cards import Button, Card, rows
from bot.render.records import leaderboard_text
from bot.render.reveals import reveal_card
from bot.render.standings import name
from bot.render.text import count, lines

SQUARES = 5


def daily_board(game: Game, now: float) -> Card:
    card = board_card(game, game.round, now)
    buttons = rows([card.buttons[0][0], Button("Pass", ("pass", game.id, game.round.number))])
    return replace(card, buttons=buttons, tip="Your first answer that fits the tiles is final.")


def finished_board(game: Game, round_: Round) -> Card:
    return Card(board_card(game, round_, 0).text)


def time_is_up(outcome: Card) -> Card:
    return replace(outcome, text=lines("⏰ **Time is up.**", outcome.text))


def daily_summary(game: Game, streak: int, table: Leaderboard) -> Card:
    last_round = reveal_card(game, game.closed_rounds[-1]).text if game.closed_rounds else None
    points, corner = player_standings(game)[0].points, sum(each.corner.points for each in game.closed_rounds)
    text = lines(
        last_round,
        f"## 📅 Your daily for {game.setup.day}",
        f"**{count(points, 'point')}** of a maximum of {game_maximum(game)}. Dictionary Corner had {corner}.",
        "🌟 You beat Dictionary Corner!" if points > corner else None,
        _score(game, streak),
        "### The day's table here",
        leaderboard_text(table, absent="You are on the table of the place where you played."),
    )
    return Card(text, rows([Button("Share", ("share", game.id), "primary")]), tip="A new one comes at midnight UTC.")


def shared_daily(game: Game, streak: int) -> Card:
    heading = f"📅 **{name(game, game.hosts[0])}** played the Countdown daily for {game.setup.day}"
    return Card(
        lines(heading, _score(game, streak)), tip="Squares are shares of the maximum. /daily to play it yourself."
    )


def _score(game: Game, streak: int) -> str:
    """A share of the maximum, as squares: points would tell how long the best word is."""
    bars = []
    for round_ in game.closed_rounds:
        got, best = sum(mark.worth for mark in marks(game, round_).values()), maximum(game, round_)
        filled = SQUARES * got // best if best else 0
        bars.append(f"{'🟦' * filled}{'⬜' * (SQUARES - filled)} {round_.kind.title()}")
    return lines(*bars, f"🔥 Streak: {count(streak, 'day')}")
