"""What stands in for a face: a stage, its coverage, and one person's screen. Times are seconds into the test."""

import contextlib
import re
from dataclasses import dataclass

from bot.errors import Fault
from bot.game.state import Topic
from bot.services.stage import CannotPost, MessageGone, Shown, Urgency
from solvers.phrases import ENGLISH
from tests.services.cards import text_of
from tests.services.mishaps import Failures, Gate
from tests.services.moved_time import NOON


@dataclass(frozen=True)
class Sent:
    at: float
    card: object
    message: int | None = None
    nonce: str | None = None

    @property
    def text(self):
        return text_of(self.card)

    @property
    def seconds_left(self):
        """What its countdown read when it was sent."""
        return int(re.search(r"<t:(\d+):R>", self.text)[1]) - NOON - self.at

    @property
    def heading(self):
        return self.text.partition("\n")[0].lstrip("# ")


class RecordingStage:
    """Unlike Discord it shows a repeated nonce again, so that a post that is sent twice is seen."""

    def __init__(self, clock):
        self._clock, self._deleted = clock, set()
        self.tries, self.posts, self.edits, self.replacements, self.removed = [], [], [], [], []
        self.post_failures, self.edit_failures = Failures(), Failures()
        self.post_gate, self.edit_gate = Gate(), Gate()
        self.turn_gates = {urgency: Gate() for urgency in Urgency}
        self.is_busy = self.is_near_a_ban = False

    @property
    def headings(self):
        return [post.heading for post in self.posts]

    def fail_posts(self, times):
        self.post_failures.begin(Fault("Discord is having trouble"), times)

    def refuse(self, obstacle):
        self.post_failures.begin(CannotPost(obstacle))
        self.edit_failures.begin(CannotPost(obstacle))

    def relent(self):
        self.post_failures.end()
        self.edit_failures.end()

    def delete(self, post):
        self._deleted.add(post.message)

    @contextlib.asynccontextmanager
    async def cue(self, urgency):
        await self.turn_gates[urgency].pass_through()
        yield

    async def post(self, channel, card, nonce, catalogue):
        self.tries.append(Sent(self._clock.elapsed, card, nonce=nonce))
        await self.post_gate.pass_through()
        self.post_failures.strike()
        message = len(self.posts) + 1
        self.posts.append(Sent(self._clock.elapsed, card, message, nonce))
        return Shown((message,))

    async def edit(self, channel, display, card, catalogue):
        await self._change(display)
        is_a_correction = display.post.topic in (Topic.REVEAL, Topic.FINAL)
        (self.replacements if is_a_correction else self.edits).append(Sent(self._clock.elapsed, card, display.message))

    async def remove(self, channel, display):
        await self._change(display)
        self.removed.append(display.message)

    async def _change(self, display):
        await self.edit_gate.pass_through()
        self.edit_failures.strike()
        if display.message in self._deleted:
            raise MessageGone

    def has_room(self):
        return not self.is_busy

    def may_retry(self):
        return not self.is_near_a_ban


class Gateway:
    def __init__(self, *guilds):
        self._guilds, self.is_up = guilds, True

    def owns(self, guild):
        return guild in self._guilds

    def hears(self, guild):
        return self.is_up

    def is_in(self, guild):
        return True

    def invite(self):
        return "https://invite.invalid"


class Phone:
    catalogue = ENGLISH

    def __init__(self, clock):
        self._clock = clock
        self.shown, self.revisions, self.whispers = [], [], []
        self.gate = Gate()
        self.is_in_reach = True

    async def show(self, card):
        await self.gate.pass_through()
        self.shown.append(Sent(self._clock.elapsed, card))

    async def revise(self, card):
        self.revisions.append(Sent(self._clock.elapsed, card))

    async def whisper(self, card):
        if self.is_in_reach:
            self.whispers.append(Sent(self._clock.elapsed, card))
        return self.is_in_reach


class EmptyRoom:
    """A stage that takes every message and keeps none, in reach of every server."""

    async def post(self, *_):
        return Shown((1,))

    edit = remove = post
    cue = contextlib.nullcontext

    def has_room(self, *_):
        return True

    owns = hears = has_room
