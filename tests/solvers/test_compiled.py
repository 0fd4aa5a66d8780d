"""The solvers are tested twice: plain from the clone, and from a compiled wheel with COUNTDOWN_TEST_COMPILED set."""

import os
import pkgutil
import tomllib
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from pathlib import Path

import solvers

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
HOT_FILES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["mypyc"]["include"]


def test_the_build_under_test_is_the_one_that_was_meant():
    names = {module.name for module in pkgutil.walk_packages(solvers.__path__, "solvers.")}
    compiled = {name for name in names if isinstance(import_module(name).__spec__.loader, ExtensionFileLoader)}
    hot = {".".join(Path(file).with_suffix("").parts[1:]) for file in HOT_FILES}
    assert hot <= names  # mypyc would pass over a file that has been renamed
    assert compiled == (hot if os.environ.get("COUNTDOWN_TEST_COMPILED") else set())
