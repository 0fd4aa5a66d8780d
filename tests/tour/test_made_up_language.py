"""Every story is played in a made-up language. Any English that gets through is a sentence that is not a phrase.

Each message is as long as its longest real translation, so any of those that Discord has no room for is cut here.
"""

import csv
import json
import re
from typing import get_args

import pytest

from bot.files.packs.template import _ENGLISH
from bot.game.console.changes import Deed
from bot.game.play.formats import FORMATS
from bot.game.quiz.seasons import NO_SEASON
from bot.render.actions import Action
from bot.render.console import actions
from solvers import load_lexicon
from tests.tour import STORIES, tell
from tests.tour.made_up import write_catalogue
from tests.tour.transcript import Transcript
from tools.messages import every_message

NAMES = ("command name", "command choice", "attachment name", "sheet name")  # to be typed, or read by a program
FOR_THE_OPERATOR = re.compile(r"countdown (--help|words|pack template) ")
ROOM = {"form title": 45, "field label": 45, "button label": 80, "list placeholder": 150} | dict.fromkeys(
    ["field description", "box placeholder", "option label", "option description", "suggestion"], 100
)
KEYS = {"kind", "table"}  # columns whose cells are for programs, as all the headings are
WORDED = {"fault", "hint", "name", "pack", "word", "reason"}  # fields of a person's data
IN_THE_TEMPLATE = [part for row in _ENGLISH for name in ("clue", "answer") for part in row.get(name, "").split(" | ")]
NOT_OURS_TO_TRANSLATE = re.compile(
    rf"""<[^<>]*> | `[^`]*` | /[a-z]+$ | ^countdown:  # Discord's times, mentions and links; commands
    | "[^"]*" | “[^”]*”  # what somebody typed
    | ^\#general\b  # the stand-in's name for every channel, in a list, where it cannot be a mention
    | \b[A-Z][a-z]+/[A-Z][A-Za-z_\\]+  # a time zone
    | \b({"|".join(FORMATS)})\b | \*\*(pace:\ later|variant)\*\*  # options, and their values
    | \*\*(round,\ tiles.*?|clue)\*\* | letters,\ numbers,\ conundrum,\ question\ \w+\ break  # a pack's own words
    | question\ \w+\ answer | tiles,\ target,\ answer,\ seconds\ \w+\ clue
    | ^(Français|Español)$  # each goes by its own name
    | (?<=[Ιι]τσ\ )(answer|time) | (?<=Τηε\ )(clue|target)  # "its answer": one of a pack's columns
    | \b(True|False|1\ February\ 2003)\b  # the text of a host's own cells
    | {"|".join(re.escape(part) for part in IN_THE_TEMPLATE if len(part) > 1)}  # and of the template's
    | \*\*\w+['-]\w+\*\*  # how the dictionary spells a word
    """,
    re.VERBOSE,
)


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    file = tmp_path_factory.mktemp("messages") / "made-up.po"
    return {"COUNTDOWN_MESSAGES": str(write_catalogue(file, at_its_longest=True))}


@pytest.mark.slow
@pytest.mark.parametrize("story", STORIES)
async def test_no_english_gets_through_and_nothing_is_cut(story, made_up):
    transcript = await tell(story, made_up)
    assert english_in(transcript) == []
    assert [each for each in transcript.shown if len(each.text) == ROOM.get(each.where.rpartition("> ")[2])] == []


@pytest.mark.slow
async def test_the_consoles_story_has_all_its_pages_forms_and_buttons_and_each_change_in_the_log():
    transcript = await tell("console")
    steps = re.findall(r"^(?:== \d+ \w+ (?:presses|picks)|form) (\S+)", transcript.text, re.MULTILINE)
    taken = [custom_id.split(":") for custom_id in steps]
    chosen = {actions.ChooseMember, actions.AddToTeam}  # a menu of members is not pressed
    pressed = {each for each in Action.__subclasses__() if each.__module__ == actions.__name__} - chosen
    assert {each.__struct_config__.tag for each in pressed} - {tag for tag, *_ in taken} == set()
    assert {fields[0] for tag, *fields in taken if tag == "manage"} == set(get_args(actions.PageName))
    assert {fields[0] for tag, *fields in taken if tag == "filled"} == set(get_args(actions.FormName))

    log = "\n".join(text for where, text in transcript.shown if "manage:log" in where)
    wordings = [each for each in every_message() if str(each.id).startswith(("{by} ", "{quiz} "))]
    wordings = [each.id for each in wordings if "bot/render/console/changes.py" in dict(each.locations)]
    assert len(wordings) >= len(Deed)
    assert [each for each in wordings if not re.search(re.sub(r"\\{\w+\\}", ".+", re.escape(each)), log)] == []


@pytest.mark.parametrize("leak", ["letters", "ALICE and BOB", "10 points", "Team 2", "2nd", "Friday", "not a word"])
def test_the_least_of_it_would_be_noticed(leak):
    transcript = Transcript()
    transcript.step("ALICE answers PASTURES")
    transcript.show("text", f"Ροθνδ 1: {leak}")
    assert english_in(transcript)


def english_in(transcript):
    lexicon = load_lexicon()
    senses = {sense for word in set(re.findall(r"[A-Z]{2,}", transcript.text)) for sense in lexicon.senses(word)}
    found = []
    for where, text in transcript.shown:
        for line in lines_to_read(where, text):
            latin = re.search(r"[A-Za-z]*[a-z](.*[a-z])?", NOT_OURS_TO_TRANSLATE.sub("", line).replace("\\", ""))
            if latin and not is_a_definition(latin[0], senses):
                found.append((where, line))
    return found


def lines_to_read(where, text):
    is_a_row_of_the_template = where.endswith("sheet row") and "\t" in text
    is_an_options_value = where.endswith("season: > suggestion") and text == NO_SEASON
    is_a_real_translation = re.search(r"> command description in \S+$", where)
    if (
        is_a_real_translation
        or where.endswith(NAMES)
        or FOR_THE_OPERATOR.search(where)
        or is_a_row_of_the_template
        or is_an_options_value
    ):
        return []
    if where.endswith("csv file"):
        rows = csv.DictReader(text.removeprefix("\ufeff").splitlines())
        return [cell for row in rows for heading, cell in row.items() if heading not in KEYS]
    if where.endswith("json file"):
        return [json.loads(value) for field, value in re.findall(r'"(\w+)": (".*")', text) if field in WORDED]
    return text.splitlines()


def is_a_definition(text, senses):
    """The dictionary's are English, as its words are. One may be cut short, or have words hidden."""
    pattern = re.compile(".*".join(map(re.escape, text.split("…"))))
    return len(text.split()) > 2 and any(pattern.search(sense) for sense in senses)
