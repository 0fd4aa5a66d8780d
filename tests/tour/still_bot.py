"""Run `countdown` with its clocks stopped but for the dials, and with ids that count up.

The stand-in's shim lets time run by itself, so a busy machine would change countdowns, speeds and the order of events.
"""

import asyncio
import collections
import mmap
import os
import runpy
import secrets
import selectors
import sys
import time
from pathlib import Path

from sitecustomize import PASSED

LONGEST_NAP = 5
SHORTEST_SLEEP = 0.01  # a shorter one is only there to let other work go first


def stop_the_clocks(start):
    with Path(os.environ["FAKE_DISCORD_DIALS"]).open("r+b") as file:
        dials = memoryview(mmap.mmap(file.fileno(), 0)).cast("d")
    time.time = lambda: start + dials[PASSED]
    time.time_ns = lambda: round(time.time() * 1e9)
    time.monotonic = lambda: 1024 + dials[PASSED]
    # No timer comes due by waiting, and a loop that woke for one would never look idle.
    select = selectors.DefaultSelector.select
    selectors.DefaultSelector.select = lambda self, timeout=None: select(self, timeout and LONGEST_NAP)
    sleep = asyncio.sleep
    asyncio.sleep = lambda seconds, result=None: sleep(0 if seconds < SHORTEST_SLEEP else seconds, result)


def count_the_ids(process):
    """They break ties in the order of rows, and one of them keys the daily's tiles."""
    made = collections.Counter()

    def token_hex(size=32):
        made[size] += 1
        return f"fade{process:04x}{made[size]:0{2 * size - 8}x}"

    secrets.token_hex = token_hex


if __name__ == "__main__":
    stop_the_clocks(float(sys.argv[1]))
    count_the_ids(int(os.environ["FAKE_DISCORD_PROCESS"]))
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
