"""The files in deploy/, and compose.yaml. Nothing here starts the unit or builds the image."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.harness import COUNTDOWN

ROOT = Path(__file__).parent.parent
UNIT = (ROOT / "deploy/countdown.service").read_text()
DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd-analyze is not installed")
def test_systemd_has_no_complaint_about_the_unit(tmp_path):
    unit = tmp_path / "countdown.service"
    unit.write_text(UNIT.replace("/opt/countdown/bin/countdown", COUNTDOWN))  # it checks that the program exists
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "countdown.service" not in done.stderr  # a misspelt line is only a warning


def test_the_unit_does_not_restart_on_the_exit_code_of_a_bad_token(tmp_path):
    done = subprocess.run([COUNTDOWN, "run"], env={"DISCORD_TOKEN": "not a token"}, cwd=tmp_path, capture_output=True)
    assert b"DISCORD_TOKEN" in done.stderr
    assert f"\nRestartPreventExitStatus={done.returncode}\n" in UNIT


def test_the_image_copies_only_what_exists_and_is_let_into_the_build():
    copied = {name for line in re.findall(r"^COPY (?!--)(.+) \S+$", DOCKERFILE, re.MULTILINE) for name in line.split()}
    assert copied == set(re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE))
    assert all((ROOT / name).exists() for name in copied)


@pytest.mark.skipif(not shutil.which("docker-compose"), reason="docker-compose is not installed")
def test_compose_needs_only_a_token_and_keeps_the_data_and_comes_back(tmp_path):
    """`config` reads the file without an engine."""
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.token\n")
    done = subprocess.run(["docker-compose", "config"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    config = yaml.safe_load(done.stdout)
    (service,) = config["services"].values()
    assert (service["environment"], service["restart"]) == ({"DISCORD_TOKEN": "a.token"}, "unless-stopped")
    assert (ROOT / service["build"]["dockerfile"]).read_text() == DOCKERFILE
    assert re.search(r"^VOLUME (.+)", DOCKERFILE, re.MULTILINE)[1] in str(service["volumes"])
    assert [volume["name"] for volume in config["volumes"].values()] == ["countdown"]  # as `docker run` named it
