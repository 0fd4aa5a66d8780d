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

import sitecustomize

LATE_IMPORTS = ("aiosqlite", "asyncpg", "rich.progress", "sqlalchemy.dialects.sqlite.aiosqlite", "PIL.PngImagePlugin")


def warm_up():
    gc.disable()
    sitecustomize.hide_unguarded_libraries()
    import bot
    import solvers

    for name in (*(module.name for module in pkgutil.walk_packages(bot.__path__, "bot.")), *LATE_IMPORTS):
        importlib.import_module(name)
    solvers.solve_letters("STPBUAERS")  # which reads the word list and builds its indexes
    gc.freeze()
    gc.enable()


def fork_on_request(line):
    """Returns only in a new process, with its arguments."""
    signal.signal(signal.SIGCHLD, _reap)
    while sys.stdin not in select.select([line, sys.stdin], [], [])[0]:
        request, files, *_ = socket.recv_fds(line, 65536, 4)
        if os.fork() == 0:
            line.close()
            _fork_and_report(files[0])
            return _move_in(*json.loads(request), files[1:])
        for file in files:
            os.close(file)
    os._exit(0)


def _reap(*_):
    """Ignoring the signal would do, but the children's processor time would then be left out of `time pytest`."""
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _fork_and_report(news):
    """Only a parent can learn how a process ended, so one stays behind to tell."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    if pid := os.fork():
        try:
            os.write(news, pid.to_bytes(4, signed=True))
            os.write(news, os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]).to_bytes(4, signed=True))
        finally:
            os._exit(0)
    os.close(news)


def _move_in(argv, env, cwd, streams):
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = map(_text_stream, ("r", "w", "w"), range(3))
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sitecustomize.install()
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
