import os

import pytest

from tests import forking
from tests.command import run_command


@pytest.fixture
def countdown(tmp_path):
    """Runs the real command in an empty folder, with none of this shell's settings."""

    def run(*args, stdin="", launch=forking.launch, **settings):
        env = {"PATH": os.environ["PATH"], **settings}
        return run_command(*args, env=env, cwd=tmp_path, stdin=stdin, launch=launch)

    return run
