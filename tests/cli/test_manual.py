"""The manual's examples are run, and its lists are held to the code."""

import doctest
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import solvers
from bot.discord_app.commands import COMMANDS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_readmes_examples(countdown):
    """These start afresh, as a reader's would."""
    examples = re.findall(r"^\$ uv run countdown (.*)\n((?:[^$`].*\n)+)", text_of("README.md"), re.MULTILINE)
    assert len(examples) == text_of("README.md").count("$ uv run") > 0
    for command, shown in examples:
        printed = countdown(*shlex.split(command), launch=subprocess.Popen).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_librarys_examples():
    page = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8")
    for outcome in (page, doctest.testmod(solvers)):
        assert outcome.attempted
        assert not outcome.failed


def test_every_slash_command_and_option_is_in_the_manual():
    rows = [line for line in text_of("docs/commands.md").splitlines() if line.startswith("| `/")]
    for top in COMMANDS:
        for command in getattr(top, "commands", [top]):
            words = {top.name, command.name, *(option.name for option in command.parameters)}
            assert any(words <= set(re.findall(r"\w+", row.split("|")[1])) for row in rows), command.qualified_name


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
