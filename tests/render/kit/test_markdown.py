"""Users' text comes back as it was typed, when our Markdown is read by somebody else's parser of Discord's."""

import discord_markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render.actions import KeepRecords
from bot.render.kit.cards import Beside, Button, Card, Heading, Lines, Listing, LongForm, Note, Subheading, Tip
from bot.render.kit.layout import messages
from bot.render.kit.markdown import markdown
from bot.render.kit.plain import plain
from bot.render.kit.spans import Bold, Code, Link, Text, with_links
from solvers.phrases import ENGLISH

AWKWARD = (
    *("# One", "- Minus", "12. Which year?", "a :100: b", "* star", "-# small", ">>> all", "1.", "¯\\_(ツ)_/¯", "a\\"),
    *("https://a.com/x_y_", "discord.gg/x", "discord.com/invite/x", "<@1>", "<#1>", "<:e:1>", "</a:1>", "<t:1:R>"),
    *("@everyone", "@here", "a@b.com", "[a](https://b.c)", "||s||", "```py", "__u__", "~~x~~", ":+1::-1:", "12:30:45"),
    *(":piñata:", "steam://x", "<a@b.com>", "<+441234567890>", "😀", "1️⃣", "#️⃣", "*️⃣", "é", "\u00a0", "\u3000"),
)
FILM = "https://example.org/wiki/Pelé_(film)"
PIECES = st.sampled_from([*AWKWARD, *"\\*_~`|[]()<>#-+.:/@!&' ", "a", "1", "100", "smile", "  "])
TYPED = st.lists(PIECES | st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=6).map("".join)

# Each place for a user's text, with the formatting that it is meant to have there, and any words of ours.
PLACES = {
    "a line": (Text, "{}"),
    "after our words": (lambda typed: Text("Clue: ", typed), "Clue: {}"),
    "before our words": (lambda typed: Text(typed, ": wins"), "{}: wins"),
    "twice": (lambda typed: Text(typed, typed), "{0}{0}"),
    "beside code": (lambda typed: Text(typed, Code("A B"), typed), "{0}‹code A B›{0}"),
    "bold": (lambda typed: Text(Bold(typed)), "‹bold {}›"),
    "bold in a line": (lambda typed: Text(typed, " ", Bold(typed), "."), "{0} ‹bold {0}›."),
    "heading": (Heading, "‹heading {}›"),
    "subheading": (Subheading, "‹heading {}›"),
    "note": (Note, "‹small {}›"),
    "tip": (Tip, "‹small {}›"),
    "lines": (lambda typed: Listing([typed, typed]), "{0}\n{0}"),
    "quotation": (lambda typed: Listing([typed], quoted=True), "‹quote {}›"),
    "numbered": (lambda typed: Listing([typed, typed], first=3), "‹list {0}\n{0}›"),
    "short form": (lambda typed: LongForm(Card(), short=Card(typed)), "{}"),
    "beside a button": (lambda typed: Beside(Card(typed), Button("Go", KeepRecords())), "{}"),
}


def as_shown(node):
    """With each piece of formatting as ‹its kind and its text›."""
    match node:
        case str():
            return node.replace("\u200b", "")  # it is put inside @everyone, and takes no room
        case list():
            are_blocks = all(each.get("type", "paragraph") == "paragraph" for each in node)
            return ("\n" if are_blocks else "").join(map(as_shown, node))
        case {"type": "text" | "paragraph", "value": inside} | {"content": inside} | {"items": inside}:
            return as_shown(inside)
        case {"type": "emoji", "value": {"type": "unicode", "value": emoji}}:
            return emoji
        case {"type": kind, "value": inside}:
            return f"‹{kind} {as_shown(inside)}›"
    return repr(node)


def read_back(text):
    return as_shown(discord_markdown.parse(text))


def check(place, typed):
    block, meant = PLACES[place]
    assert read_back(markdown(Card(block(typed)))) == meant.format(typed)


def test_there_is_a_place_for_every_kind_of_block_that_has_words():
    assert {type(block("a")) for block, _ in PLACES.values()} == {*Lines.__args__, Beside}


@pytest.mark.parametrize("place", PLACES)
def test_awkward_names_come_back_as_typed(place):
    for typed in filter(str.strip, AWKWARD):
        check(place, typed)


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=150)
@given(typed=TYPED.map(str.strip).filter(bool))
def test_any_text_comes_back_as_typed(place, typed):
    check(place, typed)


@pytest.mark.parametrize("piece", ["*", "a*", "# ", "1. ", "- x ", "\\", "a\\_"])
def test_a_line_that_is_cut_between_messages_is_still_text(piece):
    typed = piece * 1500
    shown = "".join(read_back(part.text) for part in messages(Card(typed), ENGLISH))
    assert "".join(shown.split()) == "".join(typed.split())


@pytest.mark.parametrize(
    ("line", "links"),
    [
        ("Who is this? https://example.com/a_b_c.png", ["https://example.com/a_b_c.png"]),
        (f"(See {FILM}), or http://example.com/@x?y=1.", [FILM, "http://example.com/@x?y=1"]),
        ("[Safe](https://example.com/x) @everyone", ["https://example.com/x"]),
        ("https://discord.gg/x and https://example.com/@everyone>", ["https://example.com/"]),
    ],
)
def test_a_hosts_link_can_be_followed_and_hides_nothing(line, links):
    text = with_links(line, Bold)
    assert [span.url for span in text.spans if isinstance(span, Link)] == links
    assert plain(Card(text)).replace(" ", "") == line.replace(" ", "")
    assert all(f"<{link}>" in markdown(Card(text)) for link in links)
