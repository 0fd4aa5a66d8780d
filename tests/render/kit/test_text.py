import re
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.actions import HelpTopic, KeepRecords
from bot.render.help import help_card
from bot.render.kit.cards import Button, Buttons, Card, Heading, Listing, LongForm, Note, Subheading, Tip
from bot.render.kit.colours import TEAL
from bot.render.kit.layout import messages
from bot.render.kit.markdown import markdown
from bot.render.kit.plain import ANSI, plain
from bot.render.kit.spans import Bold, Moment, Text
from bot.render.kit.text import ordinal
from bot.render.pictures import Tiles
from solvers.phrases import ENGLISH

GO = Button("Go", KeepRecords())


def everywhere(typed):
    """A card with the text in each place that could hold a user's."""
    return Card(
        typed, Text("a ", Bold(typed)), Heading(typed), Subheading(typed), Note(typed), Listing([typed], quoted=True)
    )


@pytest.mark.parametrize(
    "typed", ["**a**", "`x`", "||s||", "# big", "-# small", "> q", "[a](b)", "<t:1:R>", "a_b_", "back\\", "~~x~~"]
)
def test_users_text_stays_text(typed):
    alone, in_bold, *after_a_mark = markdown(everywhere(typed)).splitlines()
    for line in (alone, f"x{in_bold[4:-2]}", *(line.partition(" ")[2] for line in after_a_mark)):
        assert not re.search(r"^[#-]|[*_~`|\[\]<>\\]", re.sub(r"\\.", "x", line))
    assert plain(everywhere(typed)).splitlines() == [typed, f"a {typed}", typed, typed, typed, f"  {typed}"]


@pytest.mark.parametrize("typed", ["@everyone", "<@123>", "<@&123>", "https://example.com", "discord.gg/x"])
def test_users_text_cannot_ping_or_link(typed):
    assert not re.search(r"@[\w&]|://|\.gg/\w", markdown(everywhere(typed)))


@pytest.mark.parametrize("draw_card", [markdown, plain])
def test_users_text_cannot_start_a_line_or_drive_a_terminal(draw_card):
    assert draw_card(everywhere("a\nb\x1b[2J")) == draw_card(everywhere("a b [2J"))


def test_a_terminal_is_shown_nothing_that_only_discord_can_do():
    clock = Text(Bold("Ends"), " ", Moment(5, "in 9 s"))
    card = Card(TEAL, clock, Tip("Tap it"), Tiles(("A",), TEAL), Buttons(GO))
    assert markdown(card) == "**Ends** <t:5:R>\n-# Tap it"
    assert plain(card) == "Ends in 9 s"
    assert plain(card, style=ANSI) == "\033[1mEnds\033[0m in 9 s"


def test_a_terminal_has_the_long_form_as_it_has_no_button_for_it():
    card = Card(LongForm(Card("All", "of it"), short=Card("Some")))
    assert (markdown(card), plain(card)) == ("Some", "All\nof it")


def test_ordinals():
    said = [str(ordinal(number)) for number in (1, 2, 3, 4, 11, 12, 21, 113)]
    assert said == ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "113th"]


@given(st.lists(st.tuples(st.sampled_from(["word ", "x", "🥇"]), st.integers(1, 2500)), min_size=1, max_size=8))
def test_a_long_card_is_cut_to_fit_and_loses_nothing(lines):
    card = Card(*(piece * times for piece, times in lines), Buttons(GO))
    parts = messages(card, ENGLISH)
    assert all(0 < len(part.text.encode("utf-16-le")) // 2 <= 2000 for part in parts)
    assert "".join("".join(part.text for part in parts).split()) == "".join(plain(card).split())
    assert [bool(part.rows) for part in parts] == [False] * (len(parts) - 1) + [True]


@pytest.mark.parametrize("topic", get_args(HelpTopic))
def test_each_page_of_help_fits_one_screen(topic):
    page = markdown(help_card(topic, {}))
    assert len(page) < 750
    assert len(page.splitlines()) <= 15
