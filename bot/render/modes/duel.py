"""A duel's own messages: the challenge, and what one player proposes to the other."""

from bot.game.events import Control
from bot.game.modes.duel import Duel, rival_of
from bot.game.play import clock
from bot.game.state import Game, Phase, Proposal
from bot.render.actions import Agree, ReplyToDuel
from bot.render.hosting.rulings import decision
from bot.render.kinds.variants import variant_line
from bot.render.kit import colours
from bot.render.kit.cards import Button, Buttons, Card, Note, Subheading
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.kit.text import count
from bot.render.modes.channel import ChannelMessages, summary
from bot.render.scores.standings import mention

_WISHES = {Control.PAUSE: "to pause.", Control.SKIP: "to skip ahead."}


class DuelMessages(ChannelMessages):
    def opening(self, game: Game) -> Card:
        if game.phase is not Phase.INVITED:
            return super().opening(game)
        challenger, opponent = game.setup.seats[:2]
        name = game.name(opponent)
        return Card(
            colours.CORAL,
            Subheading(f"⚔️ {game.name(challenger)} challenges {name}"),
            game.setup.title,
            variant_line(game.setup.variant),
            Text(mention(game, opponent) if Duel.of(game).pings_the_rival else name, ", are you ready for a duel?"),
            Note(Text(f"{summary(game)} It lapses ", Moment(game.since + clock.INVITATION_SECONDS), ".")),
            Buttons(
                Button("Accept", ReplyToDuel(game.id, accept=True), "success"),
                Button("Decline", ReplyToDuel(game.id, accept=False)),
            ),
        )

    def proposal(self, game: Game, proposal: Proposal) -> Card:
        rival = Bold(game.name(rival_of(game, proposal.by)))
        return Card(
            Text(f"🤝 {game.name(proposal.by)} asks ", _wish(game, proposal)),
            Text("In a duel that takes both players, or an official. Nothing changes unless ", rival, " agrees."),
            Buttons(Button("Agree", Agree(game.id, proposal.number), "success")),
        )

    def stopped(self, game: Game, by: str) -> str:
        if game.resigned is None:
            return super().stopped(game, by)
        return f"🏳️ {by} stopped the duel, and so loses it."


def _wish(game: Game, proposal: Proposal) -> Text:
    if proposal.ruling:
        return Text("for a ruling that ", decision(game, proposal.ruling))
    if proposal.undo:
        return Text("to undo the ruling that ", decision(game, game.rulings[proposal.undo - 1]))
    if proposal.seconds:
        return Text(f"for {count(proposal.seconds, 'more second')}.")
    return Text(_WISHES[Control(proposal.control)])
