"""The catalogues that we ship are whole, up to date, and within Discord's limits."""

import ast
import gettext
import io
import re

import pytest

from bot.discord_app.forms import LONGEST_HINT, LONGEST_LABEL
from bot.discord_app.syncing import LONGEST_DESCRIPTION
from bot.errors import CannotStart
from bot.render.kit.layout import LABEL_LIMIT, OPTION_LIMIT, PLACEHOLDER_LIMIT
from bot.translation import MESSAGES, bundled_messages, compiled, forms_of
from tools.messages import TRANSLATED, calls_in, descriptions, every_message, read_po, sources, still_to_do, update

MEND = "run `uv run python -m tools.messages`, and translate what it leaves"
# For what is given a phrase, the room for each of its arguments. `tests/tour` sees them with their gaps filled.
ROOM = {
    "Button": [LABEL_LIMIT],
    "Form": [LONGEST_LABEL],
    "Field": [LONGEST_LABEL, LONGEST_HINT, None, LONGEST_HINT],
    "ListField": [None, LONGEST_LABEL],
    "PickerField": [None, LONGEST_LABEL],
    "Option": [OPTION_LIMIT, None, OPTION_LIMIT],
    "Chooser": [PLACEHOLDER_LIMIT],
    "MemberChooser": [PLACEHOLDER_LIMIT],
}


@pytest.fixture(scope="module")
def english():
    return every_message()


@pytest.fixture(scope="module", params=TRANSLATED)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(language):
    return read_po(MESSAGES / f"{language}.po")


def keys_of(catalogue):
    return {(message.context, tuple(forms_of(message.id))) for message in catalogue if message.id}


def with_little_room():
    """The context, the English and the most characters, of each."""
    yield from ((None, text, LONGEST_DESCRIPTION) for _, text in descriptions())
    for _, source in sources():
        for call in (node for node in ast.walk(source) if isinstance(node, ast.Call)):
            for argument, room in zip(call.args, ROOM.get(getattr(call.func, "id", ""), ()), strict=False):
                for function, texts, _ in calls_in(argument) if room else ():
                    yield (*texts, room) if function == "phrase_as" else (None, texts[0], room)


def test_it_has_every_message_and_no_other(catalogue, english):
    assert keys_of(catalogue) == keys_of(english), MEND
    assert still_to_do(catalogue) == [], MEND


def test_its_gaps_are_right_and_it_has_been_compiled(language):
    fresh = gettext.GNUTranslations(io.BytesIO(compiled(str(MESSAGES / f"{language}.po"))))
    shipped = bundled_messages(language)
    assert shipped._catalog | {"": ""} == fresh._catalog | {"": ""}, MEND


def test_nothing_is_too_long_for_its_place(catalogue):
    places = list(with_little_room())
    assert len(places) > 300
    said = [(text, room) for context, key, room in places for text in forms_of(catalogue.get(key, context).string)]
    assert [text for text, room in said if len(re.sub(r"\{.*?\}", "00", text)) > room] == []


def test_commands_keep_their_english_names(catalogue):
    def commands_in(forms):
        return {name for text in forms_of(forms) for name in re.findall(r"(?<![\w/])/[a-z]+", text)}

    assert [each.id for each in catalogue if each.id and commands_in(each.id) != commands_in(each.string)] == []


def test_a_change_to_the_english_is_left_to_do_and_is_not_spoken(english, tmp_path):
    (file := tmp_path / "fr.po").write_text(
        'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "Stop the clocks"\nmsgstr "Pause"\n', encoding="utf-8"
    )
    assert "Stop the clock" in update(file, english)
    assert read_po(file).get("Stop the clock").string == "Pause"
    with file.with_suffix(".mo").open("rb") as spoken:
        assert gettext.GNUTranslations(spoken).gettext("Stop the clock") == "Stop the clock"


def test_a_wrong_gap_is_not_compiled(english, tmp_path):
    (file := tmp_path / "es.po").write_text(
        'msgid ""\nmsgstr "Language: es\\n"\n\nmsgid "{n}th"\nmsgstr "{m}.º"\n', encoding="utf-8"
    )
    with pytest.raises(CannotStart, match=r"no gap called \{m\}"):
        update(file, english)
    assert not file.with_suffix(".mo").exists()
