"""Announcing a host's ruling."""

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import mask
from bot.game.rounds import Round
from bot.game.scores.marks import ruling_covers
from bot.game.scores.standings import side_standings
from bot.game.state import Friendly, Game, Ruling
from bot.render.actions import UndoRuling
from bot.render.hosting.friendlies import friendly_line
from bot.render.kit.cards import Button, Buttons, Card, Tip
from bot.render.kit.spans import Bold, Text
from bot.render.kit.text import count
from bot.render.play.boards import round_name
from bot.render.scores.standings import side_name
from solvers.wording import listed

_UNOFFICIAL = Tip("Leaderboards, ratings and stats take only an official's rulings.")


def ruling_card(game: Game, number: int) -> Card:
    """Announces a ruling, or its undoing, in a line. The results that it changes are corrected where they are."""
    ruling = game.rulings[number - 1]
    if ruling.undone_by is not None:
        undone = f"↩️ {game.name(ruling.undone_by)} has undone the ruling that "
        return Card(Text(undone, decision(game, ruling), _the_lead(game)))
    return Card(
        Text(f"⚖️ {game.name(ruling.by)} ", decision(game, ruling), _the_lead(game)),
        _UNOFFICIAL if not (ruling.official or game.friendly) else None,
        friendly_line(game) if game.friendly is Friendly.RULING else None,
        Buttons(Button("Undo", UndoRuling(game.id, number))),
    )


def decision(game: Game, ruling: Ruling) -> Text:
    if ruling.only_in:
        return _on_one_answer(game, ruling, game.rounds[ruling.only_in - 1])
    if ruling.word:
        from_now_on = ", for this server from now on" if ruling.remembered else None
        return Text("allows " if ruling.allow else "rejects ", Bold(_in_public(game, ruling.word)), from_now_on, ".")
    whom = game.team_name(ruling.team or 0) if ruling.player is None else game.name(ruling.player)
    verb, way = ("gives", "to") if ruling.points > 0 else ("takes", "from")
    stop = None if ruling.reason.endswith((".", "?", "!")) else "."
    return Text(f"{verb} ", Bold(count(abs(ruling.points), "point")), f" {way} {whom}: ", ruling.reason, stop)


def _on_one_answer(game: Game, ruling: Ruling, round_: Round) -> Text:
    """Working, or a wrong answer to a question, may be any text at all, so the channel is told only whose it was."""
    verb, where = "allows " if ruling.allow else "rejects ", f" in {round_name(game, round_).lower()}"
    takes_working = rules_of(round_.board).takes_working
    if ruling.allow and not takes_working:
        return Text(verb, Bold(_in_public(game, ruling.word)), where, ".")
    names = listed([game.name(player) for player in ruling_covers(ruling, round_)], 3)
    value = Text(", as making ", Bold(str(ruling.value))) if ruling.value is not None else None
    return Text(verb, f"the {'working' if takes_working else 'answer'} of {names}", where, value, ".")


def _the_lead(game: Game) -> str | None:
    top = side_standings(game)[:2]
    if len(top) < 2 or mode_of(game).has_its_own_table:  # which is corrected where it is
        return None
    if top[0].place == top[1].place:
        return f" The lead is shared, on {top[0].points}."
    return f" {side_name(game, top[0].side)} is first, on {top[0].points}."


def _in_public(game: Game, word: str) -> str:
    answers = (answer for round_ in game.rounds for answer in round_.answers.values())
    return mask(word) if any(answer.offensive and answer.read_as == word for answer in answers) else word
