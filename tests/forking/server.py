"""Import all of the bot, and then fork for each script that `Forked` asks for, until standard input closes."""

import atexit
import contextlib
import gc
import importlib
import io
import json
import os
import pkgutil
import runpy
import select
import signal
import socket
import subprocess
import sys
import traceback
from random import Random

import sitecustomize

LATE_IMPORTS = ("aiosqlite", "asyncpg", "sqlalchemy.dialects.sqlite.aiosqlite", "PIL.PngImagePlugin")


def warm_up():
    gc.disable()
    sitecustomize.hide_unguarded_libraries()
    import bot
    import solvers

    for name in (*(module.name for module in pkgutil.walk_packages(bot.__path__, "bot.")), *LATE_IMPORTS):
        importlib.import_module(name)
    _fill_caches(solvers)
    gc.freeze()
    gc.enable()


def _fill_caches(solvers):
    lexicon = solvers.load_lexicon()
    lexicon.define(solvers.solve_letters("STPBUAERS").best[0])
    solvers.deal_conundrum(Random(0), lexicon)
    solvers.solve_numbers(solvers.read_puzzle("100 8 1 8 2 10 719"))


def fork_on_request(line):
    """Returns only in a new process, with its arguments. Whoever asked is told its id, and later how it ended."""
    askers = {}  # by a file that becomes readable when their process ends
    while sys.stdin not in (ready := select.select([line, sys.stdin, *askers], [], [])[0]):
        for ended in askers.keys() & ready:
            pid, asker = askers.pop(ended)
            _tell(asker, os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            _close(ended, asker)
        if line in ready:
            request, (asker, *streams), *_ = socket.recv_fds(line, 65536, 4)
            if (pid := os.fork()) == 0:
                line.close()
                return _move_in(*json.loads(request), streams)
            askers[os.pidfd_open(pid)] = pid, asker
            _tell(asker, pid)
            _close(*streams)
    os._exit(0)


def _tell(asker, number):
    with contextlib.suppress(ConnectionError):
        os.write(asker, number.to_bytes(4, signed=True))


def _close(*files):
    for file in files:
        os.close(file)


def _move_in(argv, env, cwd, streams):
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = map(_text_stream, ("r", "w", "w"), range(3))
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sitecustomize.install()
    if "COUNTDOWN_WORDS" not in env:  # or a worker would have that list without reading it
        subprocess.Popen = ForkingPopen
    return argv


def _text_stream(mode, number):
    """Unbuffered, as with `python -u`. The old ones remember what kind of file they were opened on."""
    raw = io.FileIO(number, mode, closefd=False)
    return io.TextIOWrapper(io.BufferedReader(raw) if mode == "r" else raw, "utf-8", write_through=True)


class ForkingPopen(subprocess.Popen):
    """The bot's workers, which it starts as `python -P script`, are forked from it for the same reason."""

    def __init__(self, args, **options):
        if [*args[:2]] == [sys.executable, "-P"]:
            options["preexec_fn"] = lambda: _run_in_place_of_exec([*args[2:]])
        super().__init__(args, **options)


def _run_in_place_of_exec(argv):
    gc.freeze()  # what the parent left must not be collected, as it would close files that are no longer its own
    gc.enable()
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        os._exit(run(argv))
    except BaseException:  # which Popen would swallow
        traceback.print_exc()
        os._exit(1)


def run(argv):
    sys.argv = argv
    try:
        runpy.run_path(argv[0], run_name="__main__")
    except SystemExit as ending:
        return ending.code or 0
    return 0


if __name__ == "__main__":
    warm_up()
    code = run(fork_on_request(socket.socket(fileno=int(sys.argv[1]))))
    atexit.register(os._exit, code)  # once its threads have ended, and before each module is slowly taken apart
