"""The benchmarks take too long for CI to run, but a rename should not break them unseen."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import benchmarks


@pytest.mark.slow
def test_each_can_be_imported():
    names = [f"benchmarks.{each.name}" for each in pkgutil.iter_modules(benchmarks.__path__) if each.name != "echo_bot"]
    importing = [sys.executable, "-c", f"import {', '.join(names)}"]
    done = subprocess.run(importing, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
