import os
import pickle
from datetime import date

import pytest

from bot.errors import CannotStart
from bot.render.actions import PlayDaily
from bot.render.kit.cards import Button, Buttons, Card, MemberChooser
from bot.render.kit.layout import messages
from bot.render.kit.markdown import markdown
from bot.render.kit.spans import Bold
from bot.translation import read_catalogue
from solvers.languages import Language
from solvers.phrases import ENGLISH, Joined, clause, phrase, plural, sentence
from solvers.wording import COLON, listed

HEADER = r"""msgid ""
msgstr ""
"Language: fr\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"""
MESSAGES = """
msgid "{host} has taken {quiz} off."
msgstr "{quiz} : retiré par {host}."

msgid "{n:,} point"
msgid_plural "{n:,} points"
msgstr[0] "{n:,} pt"
msgstr[1] "{n:,} pts"

msgid "{n}st"
msgstr "{n}er"

msgid "{n}th"
msgstr "{n}e"

msgid "{some} and {last}"
msgstr "{some} et {last}"
"""


@pytest.fixture
def load(tmp_path):
    def load(messages, header=HEADER):
        (file := tmp_path / "fr.po").write_text(header + messages, encoding="utf-8")
        return read_catalogue(Language.FR, str(file))

    return load


def test_a_translator_can_reorder_spans_and_users_text_stays_text(load):
    card = Card(phrase("{host} has taken {quiz} off.", host="*{quiz}*", quiz=Bold("@everyone")))
    assert markdown(card) == "\\*{quiz}\\* has taken **@\u200beveryone** off."
    assert markdown(card, load(MESSAGES)) == "**@\u200beveryone** : retiré par \\*{quiz}\\*."


@pytest.mark.parametrize(
    ("said", "english", "french"),
    [
        (plural("{n:,} point", "{n:,} points", n=0), "0 points", "0 pt"),
        (plural("{n:,} point", "{n:,} points", n=-1), "-1 point", "-1 pt"),
        (plural("{n:,} point", "{n:,} points", n=1234), "1,234 points", "1\u202f234 pts"),
        (phrase("{a:ordinal} {b:ordinal} {c:ordinal}", a=1, b=22, c=13), "1st 22nd 13th", "1er 22e 13e"),
        (phrase("{seconds:.1f}", seconds=2.54), "2.5", "2,5"),
        (phrase("{day:%A} {day:%b}", day=date(2027, 1, 8)), "Friday Jan", "vendredi janv."),
        (
            phrase("{day}, {share:.0%}", day=date(2027, 1, 8), share=0.814),
            "2027-01-08, 81%",
            "8 janvier 2027, 81\u00a0%",
        ),
        (Joined(COLON, ["A", "B"]), "A: B", "A\u00a0: B"),
        (listed(["A", "B", "C"]), "A, B and C", "A, B et C"),
        (sentence(phrase("not translated")), "Not translated.", "Not translated."),
        (clause(phrase("I said so.")), "I said so", "I said so"),
    ],
)
def test_plurals_numbers_dates_and_lists_follow_the_language(load, said, english, french):
    assert (str(said), load(MESSAGES).words(said)) == (english, french)


def test_a_catalogue_and_a_phrase_reach_a_worker(load):
    catalogue, said = pickle.loads(pickle.dumps((load(MESSAGES), listed(["A", "B"]))))
    assert (catalogue.words(said), ENGLISH.words(said)) == ("A et B", "A and B")


@pytest.mark.parametrize(
    ("translated", "cause"),
    [
        ("{hots} a {n}", "no gap called {hots}"),
        ("{host.__class__} a {n}", "no gap called {host.__class__}"),
        ("rien {n}", "leaves out {host}"),
        ("{host a {n}", "has no partner"),
        ("{host:ordinal} a {n}", "{host:ordinal} has a format"),
    ],
)
def test_a_mistake_in_a_gap_is_refused_with_its_line(load, translated, cause):
    with pytest.raises(CannotStart, match=r"fr\.po, line 7: ") as refused:
        load(f'\nmsgid "{{host}} has {{n}}"\nmsgstr "{translated}"\n')
    assert cause in str(refused.value)


def test_a_file_that_cannot_be_used_says_why(load, tmp_path):
    with pytest.raises(CannotStart, match="Language: fr"):
        load(MESSAGES, header="")
    with pytest.raises(CannotStart, match=r"cannot read the messages in .*absent\.po"):
        read_catalogue(Language.FR, str(tmp_path / "absent.po"))


def test_every_mistake_is_named_at_once_and_a_plural_must_be_whole(load):
    half_done = MESSAGES.replace('"{n:,} pts"', '""').replace('"{n}er"', '" "')
    with pytest.raises(CannotStart, match=r"line 10: fill in all 2 of its plural forms\n.*line 15: it is only spaces"):
        load(half_done)


def test_a_file_from_windows_is_read_and_a_fuzzy_entry_is_passed_over(load):
    catalogue = load((MESSAGES + '\n#, fuzzy\nmsgid "Play"\nmsgstr "{x}"\n').replace("\n", "\r\n"), "\ufeff" + HEADER)
    assert (catalogue.words(listed(["A", "B"])), catalogue.words(phrase("Play"))) == ("A et B", "Play")


def test_a_label_that_is_too_long_for_discord_is_cut(load):
    catalogue = load(f'\nmsgid "Play"\nmsgstr "{"J" * 200}"\n')
    card = Card(Buttons(Button(phrase("Play"), PlayDaily())), MemberChooser(phrase("Play"), PlayDaily()))
    (((button,), chooser),) = (message.rows for message in messages(card, catalogue))
    assert (button.label, chooser.placeholder) == ("J" * 80, "J" * 150)


def test_spanish_has_e_before_the_sound_of_an_i():
    spanish = read_catalogue(Language.ES)
    said = [markdown(Card(listed(["A", last])), spanish) for last in ("Isabel", Bold("HIJO"), "hierro", "Juan")]
    assert said == ["A e Isabel", "A e **HIJO**", "A y hierro", "A y Juan"]


def test_each_language_can_have_its_own_corrections(tmp_path):
    for code in ("fr", "es"):
        (tmp_path / code).write_text(HEADER.replace("fr", code) + f'\nmsgid "Play"\nmsgstr "{code}!"\n')
    own = os.pathsep.join(str(tmp_path / code) for code in ("fr", "es"))
    assert [read_catalogue(language, own).words(phrase("Play")) for language in Language] == ["Play", "fr!", "es!"]
    assert read_catalogue(Language.FR, own).words(phrase("two")) == "deux"
    with pytest.raises(CannotStart, match="two files for the French messages"):
        read_catalogue(Language.FR, own.replace("/es", "/fr"))
