"""Running a Python script in a real process of its own, without paying for its imports each time.

Imports are most of the bot's start-up. So `server.py` does them once, and forks for each run.
With COUNTDOWN_TEST_COLD=1, or anywhere but on Linux, `launch` starts each one afresh instead.
"""

import atexit
import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from tests.fake_discord.process import SHIM


@cache
def _server():
    """The line to it. It ends when this process does, and inherits no settings."""
    ours, theirs = socket.socketpair(type=socket.SOCK_DGRAM)
    with theirs:
        command = [sys.executable, "-P", Path(__file__).with_name("server.py"), str(theirs.fileno())]
        server = subprocess.Popen(
            command, env={"PYTHONPATH": str(SHIM)}, stdin=subprocess.PIPE, pass_fds=[theirs.fileno()]
        )
    atexit.register(server.communicate)
    return ours


class Forked:
    """As much of `subprocess.Popen` as the tests use. It runs a Python script, and each stream is an open file."""

    def __init__(self, argv, *, env, cwd, stdin, stdout, stderr):
        self.args, self.returncode, self._reading = argv, None, threading.Lock()
        self._news, theirs = socket.socketpair()
        with theirs:
            script = argv[1:] if argv[0] == sys.executable else argv
            request = json.dumps([list(map(str, script)), env, str(cwd or Path.cwd())]).encode()
            socket.send_fds(_server(), [request], [each.fileno() for each in (theirs, stdin, stdout, stderr)])
        self.pid = self._hear()

    def poll(self):
        with self._reading:
            if self.returncode is None and select.select([self._news], [], [], 0)[0]:
                self.returncode = self._hear()
        return self.returncode

    def wait(self, timeout=None):
        select.select([self._news], [], [], timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def __del__(self):
        self._news.close()

    def _hear(self):
        if not (number := self._news.recv(4, socket.MSG_WAITALL)):
            raise ChildProcessError("the fork server has gone")
        return int.from_bytes(number, signed=True)


launch = Forked if hasattr(os, "pidfd_open") and not os.environ.get("COUNTDOWN_TEST_COLD") else subprocess.Popen
