"""Every story is played in a made-up language. Any English that gets through is a sentence that is not a phrase."""

import re

import pytest

from solvers import load_lexicon
from tests.tour import STORIES, tell
from tests.tour.made_up import write_catalogue

pytestmark = pytest.mark.slow

NAMES = ("command name", "command choice", "attachment name")  # that are typed, or that programs read
NOT_PROSE = re.compile(
    r"""<[^<>]*>  # Discord's times, mentions, commands and links
    | `[^`]*`  # something to type
    | \b[A-Z][a-z]+/[A-Z][A-Za-z_\\]+  # a time zone
    """,
    re.VERBOSE,
)


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    return {"COUNTDOWN_MESSAGES": str(write_catalogue(tmp_path_factory.mktemp("messages") / "made-up.po"))}


def english_in(transcript):
    lexicon = load_lexicon()
    senses = {sense for word in set(re.findall(r"[A-Z]{2,}", transcript.text)) for sense in lexicon.senses(word)}
    for where, text in transcript.shown:
        for line in [] if where.endswith(NAMES) else text.splitlines():
            line = NOT_PROSE.sub("", line).replace("\\", "")
            found = re.search(r"[A-Za-z]*[a-z].*[a-z]", line)
            if found and not is_a_definition(found[0], senses):
                yield where, line


def is_a_definition(text, senses):
    """The dictionary's are English, as its words are. One may be cut short, or have words hidden."""
    pattern = re.compile(".*".join(map(re.escape, text.split("…"))))
    return any(pattern.search(sense) for sense in senses) and " " in text


@pytest.mark.parametrize("story", STORIES)
async def test_no_english_gets_through(story, made_up):
    assert list(english_in(await tell(story, made_up))) == []
