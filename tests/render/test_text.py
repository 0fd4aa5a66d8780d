import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.render.cards import Button, Card, FormChart, Podium, Tiles
from bot.render.help import HELP
from bot.render.pictures import draw
from bot.render.plain import plain
from bot.render.text import escape, ordinal


@pytest.mark.parametrize(
    "typed", ["**a**", "`x`", "||s||", "# big", "-# small", "> q", "[a](b)", "<t:1:R>", "a_b_", "back\\", "~~x~~"]
)
def test_users_text_stays_text(typed):
    assert not re.search(r"^[#-]|[*_~`|\[\]<>\\]", re.sub(r"\\.", "x", escape(typed)))
    assert plain(f"**{escape(typed)}**") == typed


@pytest.mark.parametrize("typed", ["@everyone", "<@123>", "<@&123>", "https://example.com", "discord.gg/x", "a\nb"])
def test_users_text_cannot_ping_link_or_start_a_line(typed):
    assert not re.search(r"@[\w&]|://|\.gg/\w|\n", escape(typed))


def test_ordinals():
    assert list(map(ordinal, (1, 2, 3, 4, 11, 12, 21, 113))) == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "12th",
        "21st",
        "113th",
    ]


@given(st.lists(st.tuples(st.sampled_from(["word ", "x", "🥇"]), st.integers(1, 2500)), min_size=1, max_size=8))
def test_a_long_card_is_cut_to_fit_and_loses_nothing(lines):
    card = Card("\n".join(piece * times for piece, times in lines), ((Button("Go", ("go",)),),))
    parts = card.messages()
    assert all(0 < len(part.text.encode("utf-16-le")) // 2 <= 2000 for part in parts)
    assert "".join("".join(part.text for part in parts).split()) == "".join(card.text.split())
    assert [bool(part.buttons) for part in parts] == [False] * (len(parts) - 1) + [True]


def test_help_fits_one_screen():
    assert len(HELP.text) < 750
    assert len(HELP.text.splitlines()) <= 15


@pytest.mark.parametrize(
    "picture",
    [
        Tiles(tuple("AB?")),
        Tiles(("1000", "1"), 9999),
        Podium(((1, "名前 🎉", 1),)),
        Podium(((1, "W" * 32, 18), (1, "Zoë", 18), (3, "x", -2))),
        FormChart((0, 0.5, 1)),
    ],
)
def test_pictures_are_small_described_pngs(picture):
    file = draw(picture)
    assert len(Image.open(io.BytesIO(file.data)).getcolors()) > 10
    assert len(file.data) < 30_000
    assert file.description
