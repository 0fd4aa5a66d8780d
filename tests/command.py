"""Running the `countdown` command to its end."""

import contextlib
import os
import subprocess
import tempfile

from tests import forking
from tests.harness import COUNTDOWN


def run_command(*args, env, cwd, stdin="", launch=forking.launch):
    """It returns what `subprocess.run` would, with the output as text."""
    with contextlib.ExitStack() as stack:
        given = stack.enter_context(_pipe_holding(stdin))
        out, err = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
        process = launch([COUNTDOWN, *map(str, args)], env=env, cwd=cwd, stdin=given, stdout=out, stderr=err)
        stack.callback(process.kill)
        return subprocess.CompletedProcess(args, process.wait(60), _text_of(out), _text_of(err))


def _pipe_holding(text):
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb") as pipe:
        pipe.write(text.encode())
    return os.fdopen(reading, "rb")


def _text_of(file):
    file.seek(0)
    return file.read().decode()
