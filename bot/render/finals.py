"""The end of a game: the winner, the podium and the awards."""

from bot.game.awards import Award, awards
from bot.game.maximum import game_maximum
from bot.game.results import has_a_winner, is_solo
from bot.game.scoring import leaders, player_standings, rulings_in_force, team_standings
from bot.game.state import Ending, Game
from bot.render.actions import MyResult, Rematch
from bot.render.cards import Button, Buttons, Card, Heading, Listing, Note, Podium, Tip
from bot.render.friendlies import friendly_line
from bot.render.kinds import wording_of
from bot.render.reveals import everyone_file
from bot.render.spans import Bold, Text, joined
from bot.render.standings import everyone_button, side_name, standings
from bot.render.text import listed

WINNERS_NAMED = 5
_HEADINGS = {
    Ending.FINISHED: "Game over",
    Ending.STOPPED: "Game stopped",
    Ending.ABANDONED: "Game over: nobody seems to be playing",
}


def final_card(game: Game) -> Card:
    if game.ending not in _HEADINGS:
        return Card("The duel was not accepted, so it is off.")
    top = Card(Heading(f"🏁 {_HEADINGS[game.ending]}"), _winners(game) if has_a_winner(game) else None)
    if not game.closed_rounds or not game.players:
        return Card(top, Tip("/game start begins another."))
    most = game_maximum(game)
    return Card(
        top,
        standings(game, with_shares=True),
        Listing(_award_line(game, award) for award in awards(game)),
        friendly_line(game),
        Note(f"Percentages are what the answers were worth, of a maximum of {most}.") if most else None,
        _podium(game) if game.setup.pictures else None,
        everyone_file(game, None),
        Buttons(
            Button("My result", MyResult(game.id, len(game.closed_rounds))),
            everyone_button(game),
            Button("Rematch", Rematch(game.id), "primary") if len(game.setup.seats) > 1 else None,
        ),
        _what_lasts(game),
    )


def _what_lasts(game: Game) -> Tip | None:
    if game.friendly:
        return None
    if is_solo(game):
        return Tip("Of your games alone or against the computer, the first each day counts on the leaderboard.")
    if any(ruling.official is False for ruling in rulings_in_force(game)):
        return Tip("Leaderboards, ratings and stats leave out the rulings that no official made.")
    return None


def _winners(game: Game) -> Text:
    names = [Bold(side_name(game, side)) for side in leaders(game)]
    if game.resigned is not None:
        return Text("🏆 ", names[0], f" wins, as {game.name(game.resigned)} stopped the duel.")
    if len(names) == 1:
        return Text("🏆 ", names[0], " wins!")
    unnamed = len(names) - WINNERS_NAMED
    first, last = (names[:WINNERS_NAMED], f"{unnamed:,} more") if unnamed > 0 else (names[:-1], names[-1])
    return Text("🏆 ", joined(", ", first), " and ", last, " share the win!")


def _podium(game: Game) -> Podium:
    top = team_standings(game) if game.setup.teams else player_standings(game)
    return Podium(tuple((each.place, side_name(game, each.side), each.points) for each in top[:3]))


def _award_line(game: Game, award: Award) -> str:
    names = listed([game.name(player) for player in award.winners], 3)
    return f"{wording_of(award.round.board).award(award)}, {names}"
