"""What hosts, officials and duellists ask of the game in their channel, and of their server's settings."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace

from bot.game import duels, events
from bot.game.events import Control, HostEvent, Who
from bot.game.hosting import is_host
from bot.game.house import HouseRules
from bot.game.rulings import ruling_to_undo
from bot.game.scoring import rulings_in_force
from bot.game.state import Game, Mode, Ruling
from bot.render.cards import Card
from bot.render.controls import control_card, proposal_card
from bot.render.export import export_file
from bot.render.rulings import ruling_card
from bot.render.settings import settings_card
from bot.render.standings import scores_card
from bot.render.text import count
from bot.services.live_game import LiveGame
from bot.services.live_games import LiveGames
from bot.storage import games, servers
from bot.storage.database import take_turns
from solvers import AgainstTheRules
from solvers.letters.rack import fits

log = logging.getLogger(__name__)


class Hosting:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context, self._database = live_games, live_games.context, live_games.context.database

    async def current(self, channel: int) -> LiveGame:
        if live := await self._live_games.in_channel(channel):
            return live
        raise AgainstTheRules("there is no game in this channel; /game start begins one")

    async def latest(self, channel: int) -> LiveGame:
        """The channel's game, or the last one that it had."""
        return await self._live_games.get(await self._latest_id(channel))

    async def scores(self, channel: int, who: Who) -> tuple[Card, bool]:
        """The standings, and whether they are for the asker alone."""
        game = await self._live_games.read(await self._latest_id(channel))
        return scores_card(game), not is_host(game, await self._recognised(game, who))

    async def act(self, live: LiveGame, event: HostEvent) -> Card:
        """Do it and announce it. In a duel it may only be proposed."""
        event = replace(event, who=await self._recognised(live.game, event.who))
        before = live.game
        if isinstance(event, events.Undone):
            event = replace(event, number=ruling_to_undo(before, event.number))
        if isinstance(event, events.Ruled) and event.ruling.remembered:  # find out now if the server has no room
            (await self._context.house_rules(before.home)).with_ruling(event.ruling.word, event.ruling.allow)
        game = await live.submit(event)
        if game.proposal and duels.takes_both(game, event):
            return proposal_card(game, game.proposal)
        if isinstance(event, events.Ruled):
            return await self._announce_ruling(live, game, len(game.rulings))
        if isinstance(event, events.Undone):
            assert event.number
            return await self._announce_ruling(live, game, event.number)
        return control_card(before, game, event)

    async def agree(self, live: LiveGame, who: Who, number: int) -> Card:
        return await self.act(live, duels.agreement(live.game, who, number))

    async def stop_practice(self, channel: int, who: Who) -> Card:
        live = await self._live_games.in_channel(channel)
        if live is None or live.game.mode is not Mode.PRACTICE:
            raise AgainstTheRules("this channel is not practising")
        return await self.act(live, events.Controlled(who, Control.STOP))

    async def export(self, channel: int) -> Card:
        game = await self._live_games.read(await self._latest_id(channel))
        if not game.closed_rounds:
            raise AgainstTheRules("no round has finished yet, so there is nothing to export")
        file = await asyncio.to_thread(export_file, game)
        return Card(f"Every answer from {count(len(game.closed_rounds), 'finished round')}.", files=(file,))

    async def change_settings(self, home: int, change: Callable[[HouseRules], HouseRules]) -> Card:
        async with self._database.write() as connection:
            await take_turns(connection, home)
            house = change(await servers.house_rules(connection, home))
            await servers.save_house_rules(connection, home, house)
        return settings_card(house)

    async def _latest_id(self, channel: int) -> str:
        async with self._database.read() as connection:
            game_id = await games.latest_in(connection, channel)
        if game_id is None:
            raise AgainstTheRules("there has been no game in this channel; /game start begins one")
        return game_id

    async def _recognised(self, game: Game, who: Who) -> Who:
        if who.moderator or not who.roles:
            return who
        return (await self._context.house_rules(game.home)).recognise(who)

    async def _announce_ruling(self, live: LiveGame, game: Game, number: int) -> Card:
        ruling = game.rulings[number - 1]
        if ruling.remembered:
            allow = ruling.allow if ruling.undone_by is None else _as_it_was(game, ruling)
            await self.change_settings(game.home, lambda house: house.with_ruling(ruling.word, allow))
        verb = "allow" if ruling.allow else "reject"
        what = f"{verb} {ruling.word}" if ruling.word else f"adjust by {ruling.points:+d}"
        log.info("Game %s: ruling %d (%s) %s", game.id, number, what, "made" if ruling.undone_by is None else "undone")
        await live.marked()
        return ruling_card(game, number)


def _as_it_was(game: Game, undone: Ruling) -> bool | None:
    """What the server remembered of the word before that ruling."""
    standing = [each.allow for each in rulings_in_force(game) if each.remembered and each.word == undone.word]
    at_the_deal = [
        each.corner.rulings.get(undone.word) for each in game.rounds if fits(undone.word, each.board.letters)
    ]
    return standing[-1] if standing else at_the_deal[0]
