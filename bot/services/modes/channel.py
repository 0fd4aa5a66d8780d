"""Playing a game in a channel. A mode that is played in another way overrides what differs."""

import contextlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.errors import Fault, StorageFault
from bot.game import events
from bot.game.events import Who
from bot.game.modes.channel import mode_of
from bot.game.modes.duel import Replied
from bot.game.play.judge import judge
from bot.game.play.moves import TooLate, check_it_is_open, check_may_answer, would_have_scored
from bot.game.play.newcomers import kind_new_in
from bot.game.play.pad import Pad, worth_saving
from bot.game.play.posting import live_display
from bot.game.rounds import Answer, Round
from bot.game.state import Game
from bot.render.kinds import wording_of
from bot.render.kit.cards import Card
from bot.render.kit.spans import Text
from bot.render.modes.registry import messages_of
from bot.render.play.answers import answer_form, had_it_been_in_time
from bot.render.play.obstacles import why_it_waits
from bot.render.play.posts import display_card
from bot.render.play.receipts import in_little_room
from bot.services.context import GameRemoved
from bot.services.play.pads import OpenPad, Pads, Tap
from bot.services.runtime.live_game import LiveGame
from bot.services.runtime.live_games import LiveGames
from bot.services.stage import Viewer
from bot.storage.play import newcomers
from solvers import AgainstTheRules
from solvers.phrases import Joined, Phrase, Words, clause, phrase, sentence

log = logging.getLogger(__name__)

LATE_ANSWER_SECONDS = 30  # for this long after a game's end, /answer is taken to be meant for it
MOVE_BOARD_SECONDS = 10  # asked for again sooner than this, it is shown in private
LANDING_SECONDS = 2  # for a post that is on its way
PAD_CHECKS = 80  # for as long as its reply can be edited
PAD_CHECK_SECONDS = 10  # which keeps its game in memory
NOT_SAVED = phrase("I could not save that. Tap it again.")


class ChannelPlay:
    def __init__(self, live_games: LiveGames) -> None:
        self._live_games, self._context, self._pads = live_games, live_games.context, Pads()

    # What a player can do in any mode

    async def open_form(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        if await self._may_answer(live, round_number, viewer):
            await viewer.open(answer_form(live.game))

    async def answer(self, live: LiveGame, round_number: int, text: str, viewer: Viewer) -> None:
        await viewer.show(await self.take_answer(live, round_number, viewer.who, text, viewer.stamp))

    async def open_pad(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        if await self._may_answer(live, round_number, viewer):
            pad = Pad(live.game.round.board.numbers)
            if shown := await viewer.show(self._pad_card(live.game, round_number, pad, viewer.who)):
                tidying = self._put_away_the_pad(live.game.id, round_number, shown.messages[-1], viewer)
                self._live_games.tasks.start(tidying, f"Game {live.game.id}")

    async def tap(self, live: LiveGame, round_number: int, key: str, viewer: Viewer) -> None:
        """The pad is drawn only once what it has made is on disk."""
        who, round_ = viewer.who, live.game.rounds[round_number - 1]
        open_pad, late, is_saved = self._pads.pressed_by(viewer, round_.board.numbers), None, True
        try:
            check_may_answer(live.game, who, round_number, viewer.stamp)
            await self._save_the_closest(live, open_pad.tap(viewer.stamp, key), who)
        except TooLate as refusal:
            working = worth_saving(open_pad.pad.after(key), round_, who.id)
            late = self._with_its_worth(refusal, live.game, round_number, who, working, viewer.stamp)
        except StorageFault as error:
            log.error("The database failed: %s", error)
            is_saved = False

        def make() -> Card:
            game = live.game
            if late:
                ended = messages_of(game).closed_pad(game, game.rounds[round_number - 1], who.id)
                return Card(Text("⏰ ", sentence(late)), ended)
            pad = open_pad.pad if is_saved else replace(open_pad.pad, refusal=NOT_SAVED)
            return self._pad_card(game, round_number, pad, who)

        await self._redraw(open_pad, live, viewer, make)

    async def lock_in(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        game = await live.submit(events.LockedIn(viewer.who, round_number, viewer.stamp))

        def make() -> Card:
            return messages_of(game).locked_in(game, live.game.rounds[round_number - 1], viewer.who.id)

        await self._redraw(self._pads.pressed_by(viewer, game.round.board.numbers), live, viewer, make)

    async def move_on(self, live: LiveGame, rounds_done: int, breaks: int, viewer: Viewer) -> None:
        """Next, whose effect shows in the channel."""
        who = await self._context.recognise(live.game.home, viewer.member)
        await live.submit(events.Advanced(who, rounds_done, breaks))
        await viewer.acknowledge()

    async def pass_round(self, live: LiveGame, round_number: int, viewer: Viewer) -> None:
        """Only a private board has the button."""
        raise NotImplementedError

    async def bring_back_the_board(self, live: LiveGame, viewer: Viewer) -> None:
        """The reply becomes the live pick or board, and the old one is put away."""
        with contextlib.suppress(TimeoutError):
            await self._context.clock.within(LANDING_SECONDS, live.until(lambda game: not game.next_post))
        display, now = live_display(live.game), self._context.now()
        if display is None:
            reason = why_it_waits(live.game) if live.game.outbox.hindrance else phrase("/game scores has the standings")
            raise AgainstTheRules(phrase("no board is up just now. {reason}", reason=reason))
        viewer.private = now < live.board_moved_at + MOVE_BOARD_SECONDS
        if not viewer.private:
            live.board_moved_at = now
        card = await live.easel.on_time(
            lambda: display_card(live.game, display, self._context.now()), viewer.who.id, viewer.catalogue
        )
        shown = await viewer.show(card)
        if shown and not viewer.private:
            game = await live.submit(events.DisplayMoved(moved := shown.as_display(display.post)))
            if (
                game.outbox.display is None or game.outbox.display.message != moved.message
            ):  # its time ran out meanwhile
                await viewer.revise(display_card(game, moved, now))

    # The rest

    async def take_answer(self, live: LiveGame, round_number: int, who: Who, text: str, stamp: float) -> Card:
        """The receipt, which exists only once the answer is on disk."""
        try:
            _check_it_is_open(live.game, round_number)
            answer = self._judge(live.game.round, text, stamp)
            briefing = await self._briefing(live.game, who.id)
            game = await live.submit(events.Answered(who, round_number, answer))
        except TooLate as late:
            raise TooLate(self._with_its_worth(late, live.game, round_number, who, text, stamp)) from None
        except StorageFault as error:
            raise Fault(phrase("your answer was not saved, as I can't write to my database; send it again")) from error
        return in_little_room(game, messages_of(game).receipt(game, who.id, answer), briefing)

    async def pick(self, game_id: str, picked: events.Picked) -> Card:
        game = await self._live_games.submit(game_id, picked)
        return messages_of(game).pick(game, game.round)

    async def reply_to_duel(self, game_id: str, replied: Replied) -> Card:
        live = await self._live_games.get(game_id)
        if replied.accept:
            await self._context.check_may_play(live.game.guild, replied.who)
        game = await live.submit(replied)
        if replied.accept:
            return messages_of(game).opening(game)
        return Card(phrase("{player} called it off.", player=game.name(replied.who.id)))

    async def _may_answer(self, live: LiveGame, round_number: int, viewer: Viewer) -> bool:
        """If not, it raises, or has replied."""
        await self._context.check_may_play(live.game.guild, viewer.who)
        _check_it_is_open(live.game, round_number)
        check_may_answer(live.game, viewer.who, round_number, viewer.stamp)
        return True

    async def _redraw(self, open_pad: OpenPad, live: LiveGame, viewer: Viewer, make: Callable[[], Card]) -> None:
        def noting_its_keys() -> Card:
            card = make()
            open_pad.has_keys = bool(card.buttons)
            return card

        async with open_pad.mutex:
            await self._update(live, viewer, noting_its_keys)

    async def _update(self, live: LiveGame, viewer: Viewer, make: Callable[[], Card]) -> None:
        """Draw a pad or a receipt again, after a press that may have ended the round."""
        await viewer.show(make())

    async def _save_the_closest(self, live: LiveGame, taps: Sequence[Tap], who: Who) -> None:
        for tap in taps:
            round_ = live.game.round
            if not round_.closed and (working := worth_saving(tap.pad, round_, who.id)):
                answer = replace(self._judge(round_, working, tap.stamp), hint=None)  # hints are about typing
                await live.submit(events.Answered(who, round_.number, answer, only_if_better=True))

    async def _briefing(self, game: Game, player: int) -> Phrase | None:
        """For their first answer to this kind of round. It is asked before that is saved."""
        round_, briefing = game.round, wording_of(game.round.board).briefing
        kind = briefing and player not in round_.answers and kind_new_in(game, round_, player)
        with contextlib.suppress(StorageFault):  # their answer may yet be saved
            if briefing and kind and not await newcomers.has_played(self._context.database, player, kind):
                return briefing
        return None

    async def _put_away_the_pad(self, game_id: str, number: int, message: int, viewer: Viewer) -> None:
        """When its round ends, if its reply can still be edited. Otherwise the next tap does that."""

        def has_ended(game: Game) -> bool:
            return game.over or len(game.closed_rounds) >= number

        for _ in range(PAD_CHECKS):
            try:
                live = await self._live_games.get(game_id)
            except GameRemoved:
                return
            with contextlib.suppress(TimeoutError):
                game = await self._context.clock.within(PAD_CHECK_SECONDS, live.until(has_ended))
                open_pad = self._pads.on(message, game.rounds[number - 1].board.numbers)
                async with open_pad.mutex:
                    if open_pad.has_keys:
                        await viewer.revise(self._pad_card(game, number, open_pad.pad, viewer.who))
                return

    def _pad_card(self, game: Game, round_number: int, pad: Pad, who: Who) -> Card:
        return messages_of(game).pad(game, game.rounds[round_number - 1], pad, who.id, self._context.now())

    def _judge(self, round_: Round, text: str, stamp: float) -> Answer:
        return replace(
            judge(round_.board, round_.corner, text, self._context.lexicon(round_.board.language)), stamp=stamp
        )

    def _with_its_worth(self, late: TooLate, game: Game, number: int, who: Who, text: str, stamp: float) -> Words:
        """The refusal, and what the answer would have scored."""
        was_played = 0 < number <= len(game.rounds) and game.rounds[number - 1].opened_at is not None
        if not (text and was_played and mode_of(game).has_a_clock):
            return late.cause
        round_ = game.rounds[number - 1]
        answer = self._judge(round_, text, stamp)
        if mark := would_have_scored(game, round_, who, answer):
            return Joined(". ", [clause(late.cause), had_it_been_in_time(round_.board, answer, mark)])
        return late.cause


def _check_it_is_open(game: Game, number: int) -> None:
    """A player who has seen nothing happen is told why."""
    try:
        check_it_is_open(game, number)
    except AgainstTheRules as refusal:
        if game.outbox.hindrance:
            raise type(refusal)(Joined(". ", [refusal.cause, why_it_waits(game)])) from None
        raise
