"""What hosts and moderators ask of the game in their channel, and of their server's settings."""

import logging
from collections.abc import Callable

from bot.game import events
from bot.game.events import Control, Who
from bot.game.hosting import is_host, ruling_to_undo
from bot.game.house import HouseRules
from bot.game.scoring import rulings_in_force
from bot.game.state import Game, Mode, Phase, Ruling
from bot.render.cards import Card
from bot.render.export import export_file
from bot.render.rulings import ruling_card
from bot.render.settings import settings_card
from bot.render.standings import scores_card
from bot.render.text import count, escape
from bot.services.live_game import LiveGame
from bot.services.studio import Studio
from bot.storage import games, servers
from bot.storage.database import take_turns
from solvers import AgainstTheRules
from solvers.letters.rack import fits

log = logging.getLogger(__name__)

_NEWS = {
    Control.PAUSE: "⏸️ {} paused the game. `/game resume` carries on.",
    Control.RESUME: "▶️ {} resumed the game.",
    Control.SKIP: "⏭️ {} skipped ahead.",
    Control.STOP: "⏹️ {} stopped the game.",
}


class Hosting:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._database = studio, studio.context.database

    async def current(self, channel: int) -> LiveGame:
        if live := await self._studio.in_channel(channel):
            return live
        raise AgainstTheRules("there is no game in this channel; /game start begins one")

    async def latest(self, channel: int) -> LiveGame:
        """The channel's game, or the last one that it had."""
        async with self._database.read() as connection:
            game_id = await games.latest_in(connection, channel)
        if game_id is None:
            raise AgainstTheRules("there has been no game in this channel; /game start begins one")
        return await self._studio.get(game_id)

    async def scores(self, channel: int, who: Who) -> tuple[Card, bool]:
        """The standings, and whether they are for the asker alone."""
        game = (await self.latest(channel)).game
        return scores_card(game), not is_host(game, who)

    async def control(self, channel: int, who: Who, control: Control) -> Card:
        game = await (await self.current(channel)).submit(events.Controlled(who, control))
        if game.mode is Mode.PRACTICE:
            return Card(f"⏹️ {escape(who.name)} closed practice here.")
        counted = (
            " The answers that are in still count." if control is Control.SKIP and game.phase is Phase.OPEN else ""
        )
        return Card(_NEWS[control].format(escape(who.name)) + counted)

    async def stop_practice(self, channel: int, who: Who) -> Card:
        live = await self._studio.in_channel(channel)
        if live is None or live.game.mode is not Mode.PRACTICE:
            raise AgainstTheRules("this channel is not practising")
        return await self.control(channel, who, Control.STOP)

    async def extend(self, channel: int, who: Who, seconds: int) -> Card:
        await (await self.current(channel)).submit(events.Extended(who, seconds))
        return Card(f"⏱️ {escape(who.name)} added {count(seconds, 'second')}.")

    async def name_host(self, channel: int, named: events.HostNamed) -> Card:
        await (await self.current(channel)).submit(named)
        return Card(f"🎙️ {escape(named.host.name)} is now {'the host' if named.hand_over else 'a co-host'}.")

    async def rule(self, channel: int, who: Who, ruling: Ruling) -> Card:
        live = await self.latest(channel)
        if ruling.remembered:  # find out now if the server has no room for it
            (await self._studio.context.house_rules(live.game.home)).with_ruling(ruling.word, ruling.allow)
        game = await live.submit(events.Ruled(who, ruling))
        if ruling.remembered:
            await self.change_settings(game.home, lambda house: house.with_ruling(ruling.word, ruling.allow))
        return _announced(game, len(game.rulings))

    async def undo(self, live: LiveGame, who: Who, number: int | None) -> Card:
        number = ruling_to_undo(live.game, number)
        game = await live.submit(events.Undone(who, number))
        ruling = game.rulings[number - 1]
        if ruling.remembered:
            standing = [r.allow for r in rulings_in_force(game) if r.remembered and r.word == ruling.word]
            at_the_deal = [r.corner.rulings.get(ruling.word) for r in game.rounds if fits(ruling.word, r.board.letters)]
            earlier = standing[-1] if standing else at_the_deal[0]
            await self.change_settings(game.home, lambda house: house.with_ruling(ruling.word, earlier))
        return _announced(game, number)

    async def export(self, channel: int) -> Card:
        game = (await self.latest(channel)).game
        if not game.closed_rounds:
            raise AgainstTheRules("no round has finished yet, so there is nothing to export")
        return Card(
            f"Every answer from {count(len(game.closed_rounds), 'finished round')}.", files=(export_file(game),)
        )

    async def change_settings(self, home: int, change: Callable[[HouseRules], HouseRules]) -> Card:
        async with self._database.write() as connection:
            await take_turns(connection, home)
            house = change(await servers.house_rules(connection, home))
            await servers.save_house_rules(connection, home, house)
        return settings_card(house)


def _announced(game: Game, number: int) -> Card:
    ruling = game.rulings[number - 1]
    what = f"{'allow' if ruling.allow else 'reject'} {ruling.word}" if ruling.word else f"adjust by {ruling.points:+d}"
    log.info("Game %s: ruling %d (%s) %s", game.id, number, what, "made" if ruling.undone_by is None else "undone")
    return ruling_card(game, number)
