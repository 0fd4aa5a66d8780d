"""Announcing a host's ruling."""

from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play.judge import mask
from bot.game.records.erased_text import as_shown
from bot.game.rounds import Round
from bot.game.scores.marks import ruling_covers
from bot.game.scores.standings import side_standings
from bot.game.state import Friendly, Game, Ruling
from bot.render.actions import UndoRuling
from bot.render.hosting.friendlies import friendly_line
from bot.render.kit import amounts
from bot.render.kit.cards import Button, Buttons, Card, Tip
from bot.render.kit.spans import Bold, Moment
from bot.render.play.boards import round_name
from bot.render.scores.standings import side_name
from solvers.letters.accents import spelt
from solvers.phrases import Joined, Phrase, Template, Words, phrase, sentence
from solvers.wording import listed

_UNOFFICIAL = Tip(phrase("Leaderboards, ratings and stats take only an official's rulings."))
_MADE = phrase("⚖️ {who} {decision}")
_UNDONE = phrase("↩️ {who} has undone the ruling that {decision}")
ASKED_FOR = phrase("{who} asks for a ruling that {decision}")
ASKED_TO_UNDO = phrase("{who} asks to undo the ruling that {decision}")


def ruling_card(game: Game, number: int) -> Card:
    """Announces a ruling, or its undoing, in a line. The results that it changes are corrected where they are."""
    ruling = game.rulings[number - 1]
    if ruling.undone_by is not None:
        return Card(Joined(" ", [about(game, ruling, _UNDONE, ruling.undone_by), _the_lead(game)]))
    return Card(
        Joined(" ", [about(game, ruling, _MADE, ruling.by), _the_lead(game)]),
        _UNOFFICIAL if not (ruling.official or game.friendly) else None,
        friendly_line(game) if game.friendly is Friendly.RULING else None,
        Buttons(Button(phrase("Undo"), UndoRuling(game.id, number))),
    )


def late_ruling_card(game: Game, number: int) -> Card:
    """For one that was made from elsewhere, when the channel may have moved on to other games."""
    title, when = game.setup.title, Moment(mode_of(game).known_by(game), in_full=True)
    if title:
        which = phrase("In {game} of {when}:", game=Bold(title), when=when)
    else:
        which = phrase("In the game of {when}:", when=when)
    return Card(which if game.over else None, ruling_card(game, number))


def about(game: Game, ruling: Ruling, news: Template, who: int) -> Phrase:
    """One of the sentences above. It has no stop of its own, as a host's reason may bring one."""
    return sentence(news.of(who=game.name(who), decision=decision(game, ruling)))


def decision(game: Game, ruling: Ruling) -> Phrase:
    """A whole verb phrase, whose subject is a host or the ruling itself."""
    if ruling.only_in:
        return _on_one_answer(game, ruling, game.rounds[ruling.only_in - 1])
    if ruling.word:
        return _on_a_word(ruling).of(word=Bold(_in_public(game, ruling.word)))
    whom = game.team_name(ruling.team or 0) if ruling.player is None else game.name(ruling.player)
    if ruling.takes_out:
        return phrase("takes {whom} out of the game, so that none of their answers counts", whom=whom)
    gives, takes = phrase("gives {points} to {whom}: {reason}"), phrase("takes {points} from {whom}: {reason}")
    points = Bold(amounts.points(abs(ruling.points)))
    return (gives if ruling.points > 0 else takes).of(points=points, whom=whom, reason=as_shown(ruling.reason))


def _on_a_word(ruling: Ruling) -> Template:
    if not ruling.remembered:
        return phrase("allows {word}") if ruling.allow else phrase("rejects {word}")
    if ruling.allow:
        return phrase("allows {word}, for this server from now on")
    return phrase("rejects {word}, for this server from now on")


def _on_one_answer(game: Game, ruling: Ruling, round_: Round) -> Phrase:
    """Working, or a wrong answer to a question, may be any text at all, so the channel is told only whose it was."""
    where, takes_working = round_name(game, round_), rules_of(round_.board).takes_working
    if ruling.allow and not takes_working:
        return phrase("allows {word} in {round:clause}", word=Bold(_in_public(game, ruling.word)), round=where)
    if not takes_working:
        said = phrase("rejects the answer of {players} in {round:clause}")
    elif not ruling.allow:
        said = phrase("rejects the working of {players} in {round:clause}")
    elif ruling.value is None:
        said = phrase("allows the working of {players} in {round:clause}")
    else:
        said = phrase("allows the working of {players} in {round:clause}, as making {value}")
    names = listed([game.name(player) for player in ruling_covers(ruling, round_)], 3)
    return said.of(players=names, round=where, value=Bold(str(ruling.value)))


def _the_lead(game: Game) -> Phrase | None:
    top = side_standings(game)[:2]
    if len(top) < 2 or mode_of(game).has_its_own_table:  # which is corrected where it is
        return None
    if top[0].place == top[1].place:
        return phrase("The lead is shared, on {points}.", points=top[0].points)
    return phrase("{leader} is first, on {points}.", leader=side_name(game, top[0].side), points=top[0].points)


def _in_public(game: Game, word: str) -> Words:
    answers = (answer for round_ in game.rounds for answer in round_.answers.values())
    return (
        mask(word)
        if any(answer.offensive and answer.read_as == word for answer in answers)
        else as_shown(spelt(word, game.setup.language))
    )
