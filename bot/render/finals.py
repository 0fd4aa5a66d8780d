"""The end of a game: the winner, the podium and the awards."""

from bot.game.awards import Award, awards
from bot.game.maximum import game_maximum
from bot.game.results import has_a_winner, is_solo
from bot.game.rounds import Kind
from bot.game.scoring import leaders, player_standings, rulings_in_force, team_standings
from bot.game.state import Ending, Game
from bot.render.answers import in_public
from bot.render.cards import Button, Card, Podium, rows
from bot.render.friendlies import friendly_line
from bot.render.reveals import everyone_file
from bot.render.standings import everyone_button, name, side_name, standings_text
from bot.render.text import count, lines, listed

_HEADINGS = {
    Ending.FINISHED: "Game over",
    Ending.STOPPED: "Game stopped",
    Ending.ABANDONED: "Game over: nobody seems to be playing",
}


def final_card(game: Game) -> Card:
    if game.ending not in _HEADINGS:
        return Card("The duel was not accepted, so it is off.")
    heading = f"## 🏁 {_HEADINGS[game.ending]}"
    if not game.closed_rounds or not game.players:
        return Card(lines(heading, _winners(game)), tip="/game start begins another.")
    most = game_maximum(game)
    text = lines(
        heading,
        _winners(game),
        standings_text(game, with_shares=True),
        *(_award_line(game, award) for award in awards(game)),
        friendly_line(game),
        f"-# Percentages are what the answers were worth, of a maximum of {most}." if most else None,
    )
    rematch = [Button("Rematch", ("rematch", game.id), "primary")] if len(game.setup.seats) > 1 else []
    buttons = [Button("My result", ("mine", game.id, len(game.closed_rounds))), *everyone_button(game, 0), *rematch]
    picture = _podium(game) if game.setup.pictures else None
    return Card(text, rows(buttons), picture, everyone_file(game, None), _what_lasts(game))


def _what_lasts(game: Game) -> str:
    if game.friendly:
        return ""
    if is_solo(game):
        return "Of your games alone or against the computer, the first each day counts on the leaderboard."
    if any(ruling.official is False for ruling in rulings_in_force(game)):
        return "Leaderboards, ratings and stats leave out the rulings that no official made."
    return ""


def _winners(game: Game) -> str | None:
    if not has_a_winner(game):
        return None
    names = [f"**{side_name(game, side)}**" for side in leaders(game)]
    if game.resigned is not None:
        return f"🏆 {names[0]} wins, as {name(game, game.resigned)} stopped the duel."
    return f"🏆 {listed(names, 5)} {'wins' if len(names) == 1 else 'share the win'}!"


def _podium(game: Game) -> Podium:
    if game.setup.teams:
        return Podium(tuple((s.place, f"Team {s.side}", s.points) for s in team_standings(game)[:3]))
    return Podium(tuple((s.place, game.name(s.side), s.points) for s in player_standings(game)[:3]))


def _award_line(game: Game, award: Award) -> str:
    board, first = award.round.board, next(iter(award.winners.values()))
    names = listed([name(game, player) for player in award.winners], 3)
    match board.kind:
        case Kind.LETTERS:
            words = list(dict.fromkeys(in_public(board, answer) for answer in award.winners.values()))
            return f"📏 Longest word: {listed(words, 3)} ({count(first.value, 'letter')}), {names}"
        case Kind.NUMBERS:
            return f"🧮 Hardest numbers solved: {board.target} in round {award.round.number}, {names}"
        case Kind.CONUNDRUM:
            return f"⚡ Quickest conundrum: {first.after:.1f} s, {names}"
