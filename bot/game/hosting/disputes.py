"""Refused answers that wait for a host. The queue is worked out from the game, and holds only finished rounds."""

from collections import defaultdict
from dataclasses import dataclass, replace

from bot.game.events import Appealed
from bot.game.hosting.rulings import check_scores_are_open
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.play import flow
from bot.game.play.judge import face_value, judge
from bot.game.rounds import Answer, Round
from bot.game.scores.marks import deciding_rulings, remembered, ruling_scope
from bot.game.state import Appeal, Game, Ruling, Topic
from solvers.errors import AgainstTheRules
from solvers.letters.lexicon import Lexicon
from solvers.letters.rack import read_word
from solvers.phrases import phrase


@dataclass(frozen=True)
class Dispute:
    round: Round
    players: tuple[int, ...]  # all who gave it, whether they challenged or not

    @property
    def answer(self) -> Answer:
        return self.round.answers[self.players[0]]

    @property
    def said(self) -> str:
        return rules_of(self.round.board).said(self.answer)

    def ruling(self, by: int, *, allow: bool, value: int | None = None) -> Ruling:
        return Ruling(by, self.said, allow, only_in=ruling_scope(self.round), value=value)


def open_disputes(game: Game) -> list[Dispute]:
    """The oldest round first. A ruling either way settles one, and undoing it brings the dispute back."""
    return [dispute for round_ in game.closed_rounds for dispute in disputes_in(game, round_)]


def disputes_in(game: Game, round_: Round) -> list[Dispute]:
    appellants = {each.player for each in game.appeals if each.round == round_.number}
    groups = remembered(round_, "disputes", (appellants, game.rulings), lambda: _groups(game, round_, appellants))
    return [Dispute(round_, players) for players in groups]


def dispute_over(game: Game, round_number: int, player: int) -> Dispute:
    for dispute in open_disputes(game):
        if dispute.round.number == round_number and player in dispute.players:
            return dispute
    raise AgainstTheRules(phrase("that has been settled already"))


def appeal(game: Game, event: Appealed, now: float) -> Game:
    """A second press changes nothing. The channel is told that there is a queue, but not what is in it."""
    check_scores_are_open(game, now, official=False)
    if not 0 < event.round <= len(game.closed_rounds):
        raise AgainstTheRules(phrase("that round is not over"))
    round_, new = game.closed_rounds[event.round - 1], Appeal(event.round, event.who.id)
    _check_it_can_be_appealed(game, round_, event.who.id)
    if new in game.appeals:
        return game
    is_known = disputes_in(game, round_) or any(post.topic is Topic.DISPUTED for post in game.outbox.posts)
    game = replace(game, appeals=(*game.appeals, new))
    return game if is_known or mode_of(game).is_run_by(game, event.who) else flow.owe(game, Topic.DISPUTED)


def left_for_the_host(game: Game) -> Game:
    """For one that has just ended. Whoever scheduled it may not be there, so they are called to any that wait."""
    is_needed = mode_of(game).runs_itself and game.next_post and open_disputes(game)
    return flow.owe(game, Topic.DISPUTED) if is_needed else game


def ruling_on(game: Game, text: str, ruling: Ruling, lexicon: Lexicon) -> Ruling:
    """The ruling, on what a host typed: a word, or the answer to the latest question that was given it.

    If the ruling names a round, that is the question.
    """
    if ruling.only_in and ruling.only_in > len(game.closed_rounds):
        raise AgainstTheRules(phrase("that game has no finished round {number}", number=ruling.only_in))
    for round_ in [game.rounds[ruling.only_in - 1]] if ruling.only_in else reversed(game.closed_rounds):
        rules = rules_of(round_.board)
        said = "" if rules.takes_working else judge(round_.board, round_.corner, text, lexicon).read_as
        if said and any(answer.read_as == said for answer in round_.answers.values()):
            return replace(ruling, word=said, only_in=ruling_scope(round_))
    if ruling.only_in and rules_of(game.rounds[ruling.only_in - 1].board).takes_working:
        raise AgainstTheRules(phrase("working is ruled on only when it is challenged, so adjust their score instead"))
    if ruling.only_in:
        raise AgainstTheRules(phrase("nobody gave that answer in round {number}", number=ruling.only_in))
    if any(not round_.board.tiles for round_ in game.closed_rounds):  # so it need not be a word
        raise AgainstTheRules(phrase("nobody has given that answer in a finished round of this game"))
    return replace(ruling, word=read_word(text, game.setup.language))


def _groups(game: Game, round_: Round, appellants: set[int]) -> list[tuple[int, ...]]:
    """The players of each dispute. The round remembers these, so they must not refer back to it."""
    rules, answers = rules_of(round_.board), round_.answers
    raised = {
        rules.said(each) for player, each in answers.items() if player in appellants or rules.is_for_the_hosts(each)
    }
    if not raised:
        return []
    ruled, alike = deciding_rulings(game, round_).keys() | game.taken_out, defaultdict(list)
    for player, answer in answers.items():
        if player > 0 and player not in ruled and rules.said(answer) in raised and _is_open_to_doubt(round_, answer):
            alike[rules.said(answer)].append(player)
    return [tuple(players) for players in alike.values()]


def _is_open_to_doubt(round_: Round, answer: Answer) -> bool:
    """Working that is worth nothing may have been misread."""
    return bool(answer.fault) or (rules_of(round_.board).takes_working and not face_value(round_.board, answer))


def _check_it_can_be_appealed(game: Game, round_: Round, player: int) -> None:
    answer, rules = round_.answers.get(player), rules_of(round_.board)
    if answer is None:
        raise AgainstTheRules(
            phrase("you gave no answer in round {number}, so there is nothing to challenge", number=round_.number)
        )
    if player in game.taken_out:
        raise AgainstTheRules(phrase("an official has taken you out of this game"))
    if ruling := deciding_rulings(game, round_).get(player):
        said = phrase("{host} has allowed it already") if ruling.allow else phrase("{host} has rejected it already")
        raise AgainstTheRules(said.of(host=game.name(ruling.by)))
    if not _is_open_to_doubt(round_, answer):
        raise AgainstTheRules(phrase("your answer was accepted, so there is nothing to challenge"))
    if answer.fault and not answer.fits and not (rules.takes_working and rules.said(answer)):
        raise AgainstTheRules(phrase("no host can allow that: {reason}", reason=answer.fault))
