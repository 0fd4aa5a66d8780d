"""Announcing a host's ruling."""

from bot.game.judge import mask
from bot.game.state import Game, Ruling
from bot.render.cards import Button, Card, rows
from bot.render.standings import everyone_button, name, standings_text
from bot.render.text import count, escape, lines


def ruling_card(game: Game, number: int) -> Card:
    """Announces a ruling, or its undoing, with the recount."""
    ruling = game.rulings[number - 1]
    if ruling.undone_by is None:
        news = f"⚖️ {name(game, ruling.by)} {decision(game, ruling)}"
        buttons = [Button("Undo", ("undo", game.id, number))]
    else:
        news = f"↩️ {name(game, ruling.undone_by)} has undone the ruling that {decision(game, ruling)}"
        buttons = []
    text = lines(news, "### Standings, recounted", standings_text(game))
    is_unofficial = ruling.official is False and ruling.undone_by is None and not game.friendly
    tip = "This settles the game. Leaderboards, ratings and stats take only an official's rulings."
    return Card(text, rows(buttons + everyone_button(game, 0)), tip=tip if is_unofficial else "")


def decision(game: Game, ruling: Ruling) -> str:
    from_now_on = ", for this server from now on" if ruling.remembered else ""
    if ruling.word:
        answers = (answer for round_ in game.rounds for answer in round_.answers.values())
        word = mask(ruling.word) if any(a.offensive and a.read_as == ruling.word for a in answers) else ruling.word
        return f"{'allows' if ruling.allow else 'rejects'} **{word}**{from_now_on}."
    to = f"Team {ruling.team}" if ruling.player is None else name(game, ruling.player)
    points = f"**{count(abs(ruling.points), 'point')}**"
    return f"{f'gives {points} to' if ruling.points > 0 else f'takes {points} from'} {to}: {escape(ruling.reason)}"
