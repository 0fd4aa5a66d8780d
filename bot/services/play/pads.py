"""The pads that are being tapped, and the order of their taps.

A pad's message holds all of it, so nothing here is stored. But a tap can leave before the one ahead of it has been
drawn, as when that reply was deferred. So a pad's latest taps are kept for a while, and played in the order stamped.
"""

import asyncio
from bisect import bisect
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.game.play.pad import Pad
from bot.render.actions import ClearPad
from bot.render.play.pad import read_pad
from bot.services.stage import Viewer

KEPT_SECONDS = 60
KEPT_TAPS = 20


class Tap(NamedTuple):
    stamp: float
    key: str
    pad: Pad  # after it


@dataclass
class OpenPad:
    before: Pad  # the taps that are kept
    taps: list[Tap] = field(default_factory=list)
    used_at: float = 0
    has_keys: bool = True  # as it was last drawn
    mutex: asyncio.Lock = field(default_factory=asyncio.Lock)  # held while replying, or an old drawing could land last

    @property
    def pad(self) -> Pad:
        return self.taps[-1].pad if self.taps else self.before

    def tap(self, stamp: float, key: str) -> list[Tap]:
        """This tap, and any that overtook it, played again."""
        if len(self.taps) == KEPT_TAPS:
            self.before = self.taps.pop(0).pad
        place = bisect(self.taps, stamp, key=lambda tap: tap.stamp)
        later, self.taps = self.taps[place:], self.taps[:place]
        for each_stamp, each_key in [(stamp, key), *((tap.stamp, tap.key) for tap in later)]:
            self.taps.append(Tap(each_stamp, each_key, self.pad.tapped(each_key)))
        return self.taps[place:]


class Pads:
    def __init__(self) -> None:
        self._by_message: OrderedDict[int, OpenPad] = OrderedDict()  # the longest unused first

    def on(self, message: int, tiles: tuple[int, ...]) -> OpenPad:
        """A clear one, if it has not been tapped lately."""
        return self._by_message.get(message) or OpenPad(Pad(tiles))

    def pressed_by(self, viewer: Viewer, tiles: tuple[int, ...]) -> OpenPad:
        """`tiles` are for a message that has no keys left."""
        message = viewer.pressed_message
        if message not in self._by_message:
            drawn = (read_pad(action) for action in viewer.pressed_actions if isinstance(action, ClearPad))
            self._by_message[message] = OpenPad(next(drawn, Pad(tiles)))
        self._by_message.move_to_end(message)
        open_pad = self._by_message[message]
        open_pad.used_at = viewer.stamp
        while next(iter(self._by_message.values())).used_at < viewer.stamp - KEPT_SECONDS:
            self._by_message.popitem(last=False)
        return open_pad
