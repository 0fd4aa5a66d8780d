"""Announcing a host's ruling."""

from bot.game.judge import mask
from bot.game.state import Game, Ruling
from bot.render.actions import UndoRuling
from bot.render.cards import Button, Buttons, Card, Subheading, Tip
from bot.render.spans import Bold, Text
from bot.render.standings import everyone_button, standings
from bot.render.text import count

_UNOFFICIAL = Tip("This settles the game. Leaderboards, ratings and stats take only an official's rulings.")


def ruling_card(game: Game, number: int) -> Card:
    """Announces a ruling, or its undoing, with the recount."""
    ruling = game.rulings[number - 1]
    recount = Card(Subheading("Standings, recounted"), standings(game))
    if ruling.undone_by is not None:
        news = Text(f"↩️ {game.name(ruling.undone_by)} has undone the ruling that ", decision(game, ruling))
        return Card(news, recount, Buttons(everyone_button(game)))
    return Card(
        Text(f"⚖️ {game.name(ruling.by)} ", decision(game, ruling)),
        recount,
        Buttons(Button("Undo", UndoRuling(game.id, number)), everyone_button(game)),
        _UNOFFICIAL if ruling.official is False and not game.friendly else None,
    )


def decision(game: Game, ruling: Ruling) -> Text:
    if ruling.word:
        from_now_on = ", for this server from now on" if ruling.remembered else None
        return Text("allows " if ruling.allow else "rejects ", Bold(_in_public(game, ruling.word)), from_now_on, ".")
    whom = f"Team {ruling.team}" if ruling.player is None else game.name(ruling.player)
    verb, way = ("gives", "to") if ruling.points > 0 else ("takes", "from")
    return Text(f"{verb} ", Bold(count(abs(ruling.points), "point")), f" {way} {whom}: {ruling.reason}")


def _in_public(game: Game, word: str) -> str:
    answers = (answer for round_ in game.rounds for answer in round_.answers.values())
    return mask(word) if any(answer.offensive and answer.read_as == word for answer in answers) else word
