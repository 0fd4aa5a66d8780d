"""A worker process: pickled jobs come in on standard input, and outcomes leave on standard output.

Run as a script, so that a worker imports only what its jobs need.
"""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback

HEADER_BYTES = 8


def frame(value: object) -> bytes:
    data = pickle.dumps(value)
    return len(data).to_bytes(HEADER_BYTES) + data


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes when the bot dies, however it dies. A thread sees that even in the middle of a job."""
    while header := sys.stdin.buffer.read(HEADER_BYTES):
        jobs.put(sys.stdin.buffer.read(int.from_bytes(header)))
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
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        outcome = _work(jobs.get())
        try:
            outcomes.write(outcome)
            outcomes.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
