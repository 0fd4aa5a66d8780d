import os
import subprocess

import pytest

from tests.harness import COUNTDOWN


@pytest.fixture
def countdown(tmp_path):
    """Runs the real command in an empty folder, with none of this shell's settings."""

    def run(*args, stdin="", **settings):
        env = {"PATH": os.environ["PATH"], **settings}
        return subprocess.run(
            [COUNTDOWN, *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=env,
            timeout=60,
        )

    return run
