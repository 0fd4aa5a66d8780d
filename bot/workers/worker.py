"""A worker process: pickled jobs come in on standard input, and outcomes leave on standard output.

Run as a script, so that a worker imports only what its jobs need.
"""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from typing import BinaryIO

HEADER_BYTES = 8
WATCH_SECONDS = 0.5


def frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER_BYTES) + data


def _take_input() -> BinaryIO:
    """Move the pipe off standard input. Libraries touch that: on Windows, NumPy's import waits if it is in use."""
    pipe = os.fdopen(os.dup(0), "rb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    return pipe


def _die_with(bot: int) -> None:
    """An idle worker sees its pipe close, however the bot dies. This is for one in the middle of a long job."""
    while os.getppid() == bot:
        time.sleep(WATCH_SECONDS)
    os._exit(0)


def _work(job: bytes) -> bytes:
    try:
        function, args = pickle.loads(job)
        return frame((True, function(*args)))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return frame((False, error))


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcomes, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs = _take_input()
    threading.Thread(target=_die_with, args=(os.getppid(),), daemon=True).start()
    while header := jobs.read(HEADER_BYTES):
        outcome = _work(jobs.read(int.from_bytes(header)))
        try:
            outcomes.write(outcome)
            outcomes.flush()
        except OSError:
            break
    os._exit(0)


if __name__ == "__main__":
    _serve()
