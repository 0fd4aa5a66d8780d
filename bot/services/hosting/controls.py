"""What hosts, officials and duellists ask of the game in their channel."""

import logging
from dataclasses import replace

from bot.game import events
from bot.game.console.changes import Change, Deed
from bot.game.events import HostEvent, Who
from bot.game.hosting import proposals
from bot.game.kinds import rules_of
from bot.game.modes.channel import mode_of
from bot.game.names import check_it_is_decent
from bot.game.scores.marks import rulings_in_force
from bot.game.state import Game, Ruling
from bot.render.hosting.controls import control_card
from bot.render.hosting.rulings import ruling_card
from bot.render.kit.cards import Buttons, Card
from bot.render.modes.registry import messages_of
from bot.services.console.desks import Desk, Desks
from bot.services.context import GameRemoved
from bot.services.house_rules import HouseRuleBook
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from solvers import AgainstTheRules
from solvers.phrases import phrase

log = logging.getLogger(__name__)


class Controls:
    def __init__(self, live_games: LiveGames, house_rules: HouseRuleBook, desks: Desks) -> None:
        self._desks = desks
        self._live_games, self._context, self._house_rules = live_games, live_games.context, house_rules

    async def current(self, channel: int) -> LiveGame:
        if live := await self._live_games.in_channel(channel):
            return live
        raise AgainstTheRules(phrase("there is no game in this channel; /game start begins one"))

    async def latest(self, channel: int) -> LiveGame:
        """The channel's game, or the last one that it had."""
        return await self._live_games.get(await self._live_games.latest_in(channel))

    async def act(self, live: LiveGame, event: HostEvent, *, is_elsewhere: bool = False) -> Card:
        """Do it and announce it. In a duel it may only be proposed.

        If the reply will not be in the game's channel, a ruling is announced there by a notice.
        """
        event = replace(event, who=await self._context.recognise(live.game.home, event.who))
        if not event.who.is_official:
            await self._context.check_may_play(live.game.guild, event.who)
        before = live.game
        if is_elsewhere and mode_of(before).needs_agreeing(before, event):
            raise AgainstTheRules(phrase("you are a player in that duel, so ask another official"))
        if isinstance(event, events.Undone):
            event = replace(event, number=before.ruling_to_undo(event.number))
        if isinstance(event, events.Ruled):  # the game knows only its own language, which may not be the channel's
            check_it_is_decent(event.ruling.reason, phrase("a reason"), self._context.languages.played_in(before.home))
        if isinstance(event, events.Ruled) and event.ruling.remembered:  # find out now if the server has no room
            (await self._context.house_rules(before.home)).with_ruling(
                event.ruling.word, event.ruling.allow, before.setup.language
            )
        game = await live.submit(event)
        if game.proposal and mode_of(game).needs_agreeing(game, event):
            return messages_of(game).proposal(game, game.proposal)
        if isinstance(event, events.Ruled):
            return await self._announce_ruling(live, game, len(game.rulings), event.who, is_elsewhere=is_elsewhere)
        if isinstance(event, events.Undone):
            assert event.number
            return await self._announce_ruling(live, game, event.number, event.who, is_elsewhere=is_elsewhere)
        return control_card(before, game, event)

    async def in_the_server(self, desk: Desk, game_id: str) -> LiveGame:
        live = await self._live_games.get(game_id)
        if live.game.home != desk.home:
            raise GameRemoved
        return live

    async def from_the_console(self, desk: Desk, game_id: str, event: events.Ruled | events.Undone) -> Card:
        live = await self.in_the_server(desk, game_id)
        return (await self.act(live, event, is_elsewhere=True)).without(Buttons)

    async def agree(self, live: LiveGame, who: Who, number: int) -> Card:
        return await self.act(live, proposals.agreement(live.game, who, number))

    async def _announce_ruling(self, live: LiveGame, game: Game, number: int, who: Who, *, is_elsewhere: bool) -> Card:
        ruling = game.rulings[number - 1]
        if ruling.remembered:
            allow = ruling.allow if ruling.undone_by is None else _as_it_was(game, ruling)
            await self._house_rules.change(
                game.home, lambda house: house.with_ruling(ruling.word, allow, game.setup.language)
            )
        what = _for_the_log(ruling)
        log.info("Game %s: ruling %d (%s) %s", game.id, number, what, "made" if ruling.undone_by is None else "undone")
        if who.is_official and game.guild:
            desk = Desk(game.home, who, language=self._context.languages.played_in(game.home))
            async with self._desks.changing(desk) as changing:
                await changing.record(*_as_a_change(game, number), tell=game.channel if is_elsewhere else None)
        await live.marked()
        return ruling_card(game, number)


def _as_a_change(game: Game, number: int) -> tuple[Change, Who | None]:
    """With the member whom it takes out, if it does."""
    ruling = game.rulings[number - 1]
    change = Change(Deed.RULED, game.setup.title, number=number, when=mode_of(game).known_by(game), game=game.id)
    if ruling.undone_by is not None:
        return replace(change, deed=Deed.RULING_UNDONE), None
    if ruling.takes_out and ruling.player and ruling.player > 0:
        return replace(change, deed=Deed.TAKEN_OUT), Who(ruling.player, game.people[ruling.player].name)
    return change, None


def _for_the_log(ruling: Ruling) -> str:
    if ruling.takes_out:
        return "take a player out"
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
