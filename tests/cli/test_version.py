import tomllib
from pathlib import Path


def test_the_version_is_the_one_in_pyproject(countdown):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    result = countdown("--version")
    assert (result.returncode, result.stdout) == (0, f"countdown {project['version']}\n")
