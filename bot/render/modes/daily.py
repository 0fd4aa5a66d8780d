"""The daily's own messages: the private summary, and the result that may be shared."""

import calendar
from datetime import date

from bot.game.days import UTC
from bot.game.modes.daily import Daily
from bot.game.play.judge import over_the_corner
from bot.game.records.leaderboards import DailyStanding, Everyone, Leaderboard
from bot.game.rounds import Round
from bot.game.scores.marks import marks, valid_answers
from bot.game.scores.maximum import game_maximum, maximum
from bot.game.scores.standings import player_standings
from bot.game.state import Game
from bot.render.actions import LeaderboardPage, PlayDaily, Recap, ShareDaily
from bot.render.kit import amounts, colours
from bot.render.kit.cards import Button, Buttons, Card, Listing, Note, Subheading, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import meaning, ordinal
from bot.render.modes.private import PrivateMessages
from bot.render.records.leaderboards import entry_lines, last_weeks_line, leaderboard_lines
from solvers.letters.accents import spelt
from solvers.phrases import Phrase, Words, capital, phrase, phrase_as, plural
from solvers.wording import listed

SQUARES = 5
WORDS_MISSED = 3


class DailyMessages(PrivateMessages):
    round_title = phrase("Daily {number} of {rounds}: {kind}")
    round_label = phrase("Daily {number}")
    locked_by = phrase("today's daily, which you have not finished; /daily has it")

    def summary(self, game: Game, standing: DailyStanding, zone: str, *, is_an_old_one: bool = False) -> Card:
        played = game.closed_rounds
        points, corner = player_standings(game)[0].points, sum(each.corner.points for each in played)
        score = phrase(
            "{points} of a maximum of {most}. Dictionary Corner had {corner}.",
            points=Bold(amounts.points(points)),
            most=game_maximum(game),
            corner=corner,
        )
        next_one = phrase("A new one comes at {midnight}.", midnight=midnight(zone))
        return Card(
            colours.CORAL,
            self.reveal(game, played[-1]).without(Buttons) if played else None,
            Subheading(phrase("📅 Your daily for {day}", day=_date_of(game))),
            score,
            phrase("🌟 You beat Dictionary Corner!") if points > corner else None,
            _against_everyone(standing.everyone) if played else None,
            _squares(game, standing.streak),
            *(_missed(game, round_) for round_ in played[:-1]),  # the last one's answer is above
            Subheading(phrase("The day's table here")),
            leaderboard_lines(standing.day, absent=phrase("You are on the table of the place where you played.")),
            _that_week(standing.week),
            Tip(phrase("/daily has today's.") if is_an_old_one else next_one),
            Buttons(
                Button(phrase_as("a button", "Share"), ShareDaily(game.id), "primary"),
                Button(phrase("Recap"), Recap(game.id)) if played else None,
                Button(phrase("This week"), LeaderboardPage("week", "daily", 0)),
            ),
        )

    def in_a_history(self, game: Game) -> Words:
        return phrase("Daily, {day}", day=_date_of(game))

    def in_a_recap(self, game: Game) -> Words:
        return self.in_a_history(game)

    def shared(self, game: Game, streak: int) -> Card:
        player = Bold(game.name(game.hosts[0]))
        return Card(
            colours.CORAL,
            phrase("📅 {player} played the Countdown daily for {day}", player=player, day=_date_of(game)),
            _squares(game, streak),
            Tip(phrase("Squares are shares of the maximum.")),
            Buttons(Button(phrase("Play the daily"), PlayDaily(), "primary")),
        )


DAILY = DailyMessages()


def invitation(day: str, yesterday: Leaderboard, last_week: Leaderboard) -> Card:
    """What a server has posted each day. Monday's has the week that has just ended."""
    had_a_go = plural("{n:,} player had a go.", "{n:,} players had a go.", n=yesterday.total)
    table = Card(Text(Bold(phrase("Yesterday's table"))), entry_lines(yesterday), Note(had_a_go))
    return Card(
        colours.CORAL,
        Subheading(phrase("📅 The daily for {day}", day=date.fromisoformat(day))),
        phrase("Letters, numbers and a conundrum, in private and against the clock."),
        table if yesterday.total else Note(phrase("Nobody here played yesterday's.")),
        last_weeks_line(last_week) if date.fromisoformat(day).weekday() == calendar.MONDAY else None,
        Buttons(Button(phrase_as("a button", "Play"), PlayDaily(), "primary")),
    )


def midnight(zone: str) -> Phrase:
    return phrase("midnight UTC") if zone == UTC else phrase("midnight, {zone} time", zone=zone)


def _against_everyone(everyone: Everyone) -> Phrase:
    if everyone.players < 2:
        return phrase("🌍 You are the first to play it.")
    return phrase(
        "🌍 You are {place} of {players:,} who have played it, in every server. They average {average:.0f}.",
        place=Bold(ordinal(everyone.place)),
        players=everyone.players,
        average=everyone.average,
    )


def _missed(game: Game, round_: Round) -> Card:
    """Dictionary Corner's words, if theirs fell short."""
    corner, theirs = round_.corner, valid_answers(game, round_).get(game.starter)
    if not corner.words or (theirs and over_the_corner(round_, theirs) >= 0):
        return Card()
    words = [spelt(word, game.setup.language) for word in corner.words[:WORDS_MISSED]]
    return Card(
        phrase("📖 You missed {words}.", words=listed(list(map(Bold, words)))), meaning(words, corner.definition)
    )


def _that_week(week: Leaderboard) -> Phrase | None:
    if week.mine is None:
        return None
    return phrase(
        "For the week, you are {place} of {players:,} with {score:,}.",
        place=Bold(ordinal(week.mine.place)),
        players=week.total,
        score=week.mine.score,
    )


def _squares(game: Game, streak: int) -> Card:
    """A share of the maximum: points would tell how long the best word is."""
    bars = []
    for round_ in game.closed_rounds:
        got, best = sum(mark.worth for mark in marks(game, round_).values()), maximum(game, round_)
        filled = SQUARES * got // best if best else 0
        bars.append(Text("🟦" * filled, "⬜" * (SQUARES - filled), " ", capital(round_.kind.said)))
    return Card(Listing(bars), phrase("🔥 Streak: {days}", days=amounts.days(streak)))


def _date_of(game: Game) -> date:
    return date.fromisoformat(Daily.of(game).day)
