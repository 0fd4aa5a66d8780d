"""Running the `countdown` command to its end."""

import contextlib
import subprocess
import tempfile

from tests import forking
from tests.harness import COUNTDOWN


def run_command(*args, env, cwd, stdin="", launch=forking.launch):
    """It returns what `subprocess.run` would, with the output as text."""
    with contextlib.ExitStack() as stack:
        given, out, err = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(3))
        given.write(stdin.encode())
        given.seek(0)
        process = launch([COUNTDOWN, *map(str, args)], env=env, cwd=cwd, stdin=given, stdout=out, stderr=err)
        stack.callback(process.kill)
        return subprocess.CompletedProcess(args, process.wait(60), _text_of(out), _text_of(err))


def _text_of(file):
    file.seek(0)
    return file.read().decode()
