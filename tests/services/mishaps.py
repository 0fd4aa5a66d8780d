"""Telling a stand-in to fail or to hang."""

import asyncio


class Failures:
    def __init__(self):
        self._error, self._left = None, 0

    def begin(self, error, times=float("inf")):
        self._error, self._left = error, times

    def end(self):
        self._left = 0

    def strike(self):
        if self._left:
            self._left -= 1
            raise self._error


class Gate:
    def __init__(self):
        self._is_open = asyncio.Event()
        self.open()

    def open(self):
        self._is_open.set()

    def shut(self):
        self._is_open.clear()

    async def pass_through(self):
        await self._is_open.wait()
