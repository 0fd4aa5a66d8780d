"""What hosts, officials and duellists ask of the game in their channel."""

import logging
from dataclasses import replace

from bot.game import events
from bot.game.events import HostEvent, Who
from bot.game.hosting import proposals
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.scores.marks import rulings_in_force
from bot.game.state import Game, Ruling
from bot.render.hosting.controls import control_card
from bot.render.hosting.rulings import ruling_card
from bot.render.kit.cards import Card
from bot.render.modes.registry import messages_of
from bot.services.house_rules import HouseRuleBook
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from solvers import AgainstTheRules
from solvers.phrases import phrase

log = logging.getLogger(__name__)


class Controls:
    def __init__(self, live_games: LiveGames, house_rules: HouseRuleBook) -> None:
        self._live_games, self._context, self._house_rules = live_games, live_games.context, house_rules

    async def current(self, channel: int) -> LiveGame:
        if live := await self._live_games.in_channel(channel):
            return live
        raise AgainstTheRules(phrase("there is no game in this channel; /game start begins one"))

    async def latest(self, channel: int) -> LiveGame:
        """The channel's game, or the last one that it had."""
        return await self._live_games.get(await self._live_games.latest_in(channel))

    async def act(self, live: LiveGame, event: HostEvent) -> Card:
        """Do it and announce it. In a duel it may only be proposed."""
        event = replace(event, who=await self._context.recognise(live.game.home, event.who))
        before = live.game
        if isinstance(event, events.Undone):
            event = replace(event, number=before.ruling_to_undo(event.number))
        if isinstance(event, events.Ruled) and event.ruling.remembered:  # find out now if the server has no room
            (await self._context.house_rules(before.home)).with_ruling(event.ruling.word, event.ruling.allow)
        game = await live.submit(event)
        if game.proposal and mode_of(game).needs_agreeing(game, event):
            return messages_of(game).proposal(game, game.proposal)
        if isinstance(event, events.Ruled):
            return await self._announce_ruling(live, game, len(game.rulings))
        if isinstance(event, events.Undone):
            assert event.number
            return await self._announce_ruling(live, game, event.number)
        return control_card(before, game, event)

    async def agree(self, live: LiveGame, who: Who, number: int) -> Card:
        return await self.act(live, proposals.agreement(live.game, who, number))

    async def _announce_ruling(self, live: LiveGame, game: Game, number: int) -> Card:
        ruling = game.rulings[number - 1]
        if ruling.remembered:
            allow = ruling.allow if ruling.undone_by is None else _as_it_was(game, ruling)
            await self._house_rules.change(game.home, lambda house: house.with_ruling(ruling.word, allow))
        what = _for_the_log(ruling)
        log.info("Game %s: ruling %d (%s) %s", game.id, number, what, "made" if ruling.undone_by is None else "undone")
        await live.marked()
        return ruling_card(game, number)


def _for_the_log(ruling: Ruling) -> str:
    verb = "allow" if ruling.allow else "reject"
    answer = f"an answer in round {ruling.only_in}" if ruling.only_in else ruling.word  # that may be any text
    return f"{verb} {answer}" if ruling.word else f"adjust by {ruling.points:+d}"


def _as_it_was(game: Game, undone: Ruling) -> bool | None:
    """What the server remembered of the word before that ruling."""
    standing = [each.allow for each in rulings_in_force(game) if each.remembered and each.word == undone.word]
    if standing:
        return standing[-1]
    fitting = (
        each for each in game.rounds if each.board.letters and rules_of(each.board).allows(each.board, undone.word)
    )
    return next(fitting).corner.rulings.get(undone.word)
