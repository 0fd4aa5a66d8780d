"""A duel's own messages: the challenge, and what one player proposes to the other."""

from bot.game.events import Control
from bot.game.modes.duel import Duel, rival_of
from bot.game.play import clock
from bot.game.state import Game, Phase, Proposal
from bot.render.actions import Agree, ReplyToDuel
from bot.render.hosting.rulings import ASKED_FOR, ASKED_TO_UNDO, about
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.modes.channel import ChannelMessages
from bot.render.play.openings import summary
from bot.render.scores.standings import mention
from solvers.phrases import Phrase, Words, phrase, plural

_WISHES = {Control.PAUSE: phrase("{who} asks to pause."), Control.SKIP: phrase("{who} asks to skip ahead.")}


class DuelMessages(ChannelMessages):
    def opening(self, game: Game) -> Card:
        if game.phase is not Phase.INVITED:
            return super().opening(game)
        challenger, opponent = game.setup.seats[:2]
        name, lapses = game.name(opponent), Moment(game.since + clock.INVITATION_SECONDS)
        called = mention(game, opponent) if Duel.of(game).pings_the_rival else name
        return Card(
            colours.CORAL,
            Subheading(phrase("⚔️ {challenger} challenges {opponent}", challenger=game.name(challenger), opponent=name)),
            game.setup.title,
            variant_line(game.setup.variant),
            phrase("{opponent}, are you ready for a duel?", opponent=called),
            Note(Text(summary(game), " ", phrase("It lapses {when}.", when=lapses))),
            Buttons(
                Button(phrase("Accept"), ReplyToDuel(game.id, accept=True), "success"),
                Button(phrase("Decline"), ReplyToDuel(game.id, accept=False)),
            ),
        )

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        rival = Bold(game.name(rival_of(game, proposal.by)))
        return Card(
            Text("🤝 ", _wish(game, proposal)),
            phrase(
                "In a duel that takes both players, or an official. Nothing changes unless {rival} agrees.", rival=rival
            ),
            Buttons(Button(phrase("Agree"), Agree(game.id, proposal.number), "success")),
        )

    def stopped(self, game: Game, by: Words) -> Phrase:
        if game.resigned is None:
            return super().stopped(game, by)
        return phrase("🏳️ {who} stopped the duel, and so loses it.", who=by)


def _wish(game: Game, proposal: Proposal) -> Phrase:
    if proposal.ruling:
        return about(game, proposal.ruling, ASKED_FOR, proposal.by)
    if proposal.undo:
        return about(game, game.rulings[proposal.undo - 1], ASKED_TO_UNDO, proposal.by)
    who, seconds = game.name(proposal.by), proposal.seconds
    if seconds:
        return plural("{who} asks for {n:,} more second.", "{who} asks for {n:,} more seconds.", who=who, n=seconds)
    return _WISHES[Control(proposal.control)].of(who=who)
