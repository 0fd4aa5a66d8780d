"""Disputes: what the challenger and the channel are told, and the hosts' private queue."""

from bot.game.hosting.disputes import Dispute, open_disputes
from bot.game.hosting.rulings import open_until
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.records.erased_text import as_shown
from bot.game.state import Game
from bot.render.actions import DisputesPage, OpenDisputes, OpenValueForm, Settle, SubmitValue
from bot.render.kinds import in_public, wording_of
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Field, Form, Listing, Note, Page, Subheading
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.play.boards import round_name
from bot.render.scores.standings import mention
from solvers.phrases import phrase, plural
from solvers.wording import COLON, any_of, listed

DISPUTES_PER_PAGE = 3
ROOM = 1200  # characters of a page for the answers themselves
NAMES_SHOWN = 3


def disputes_button(game: Game) -> Button:
    return Button(phrase("Disputes"), OpenDisputes(game.id))


def disputed_card(game: Game) -> Card:
    if mode_of(game).runs_itself and (closing := open_until(game)):
        host, until = mention(game, game.hosts[0]), Moment(closing)
        over = phrase("⚖️ {host}: the quiz is over, and a near miss is waiting.", host=host)
        if game.appeals:
            over = phrase("⚖️ {host}: the quiz is over, and an answer has been challenged.", host=host)
        return Card(Text(over, " ", phrase("Disputes close {when}.", when=until)), Buttons(disputes_button(game)))
    return Card(phrase("⚖️ An answer has been challenged. A host can settle it here."), Buttons(disputes_button(game)))


def appeal_receipt(game: Game, round_number: int, player: int) -> Card:
    round_ = game.rounds[round_number - 1]
    said = rules_of(round_.board).said(round_.answers[player])
    return Card(
        phrase("⚖️ Sent to the hosts: {answer}", answer=Bold(said)),
        phrase("If they allow it, the scores are put right."),
    )


def queue_card(game: Game, number: int = 0) -> Card:
    disputes = open_disputes(game)
    if not disputes:
        return Card(colours.CORAL, phrase("⚖️ No disputes are waiting."))
    longest = max(len(each.said) + len(each.round.board.clue) + len(each.round.board.answer) for each in disputes)
    page = Page.of(number, max(1, min(DISPUTES_PER_PAGE, ROOM // (2 * longest))), len(disputes))
    return Card(
        colours.CORAL,
        Subheading(plural("⚖️ {n:,} dispute", "⚖️ {n:,} disputes", n=len(disputes))),
        *(_entry(game, disputes[index]) for index in page.span),
        page.pager(lambda wanted: DisputesPage(game.id, wanted)),
    )


def value_form(game: Game, dispute: Dispute) -> Form:
    round_, said = dispute.round, dispute.said
    field = Field(phrase("What does their working make?"), str(round_.board.target), 6, as_shown(said[:100]))
    title = phrase("Target {target}", target=round_.board.target)
    return Form(title, SubmitValue(game.id, round_.number, dispute.players[0]), field)


def _entry(game: Game, dispute: Dispute) -> Card:
    round_, answer, board = dispute.round, dispute.answer, dispute.round.board
    which, takes_working = (game.id, round_.number, dispute.players[0]), rules_of(board).takes_working
    names = listed([game.name(player) for player in dispute.players], NAMES_SHOWN)
    verdict = phrase("Read as {answer}.", answer=in_public(board, answer))
    if answer.fault:
        verdict = phrase("Refused: {fault:sentence}", fault=answer.fault)
    in_the_pack = phrase("The pack has: {answers}", answers=any_of(board.answer.split("|")))
    return Card(
        Text(round_name(game, round_), COLON, wording_of(board).tiles(board)),
        Listing([phrase("{answer} from {players}", answer=Bold(as_shown(dispute.said)), players=names)], quoted=True),
        Note(verdict),
        Note(in_the_pack) if board.answer and not board.tiles else None,
        Note(phrase("Allow takes it to make {target}.", target=board.target)) if takes_working else None,
        Buttons(
            Button(phrase("Allow"), Settle(*which, allow=True), "success"),
            Button(phrase("Other value"), OpenValueForm(*which)) if takes_working else None,
            Button(phrase("Reject"), Settle(*which, allow=False), "danger"),
        ),
    )
