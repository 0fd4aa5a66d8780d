import io
import pickle
import re

import pytest
from PIL import Image

from bot.render.kit.colours import AMBER, TEAL
from bot.render.pictures import FormChart, Ladder, Rung, Runner, Scoreboard, TargetMap, Tiles, Word
from bot.render.pictures.ink import drawable
from bot.render.pictures.painting import paint
from solvers.phrases import ENGLISH, Catalogue, phrase


def scoreboard_of(name):
    return Scoreboard((Runner(1, name, (5,)),))


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Zoë Ω Жук", "Zoë Ω Жук"),
        ("Nguyễn Łukasz Ștefan Məmməd", "Nguyễn Łukasz Ștefan Məmməd"),
        ("Ελένη Їжак Қазақ", "Ελένη Їжак Қазақ"),
        ("さくら", "sakura"),
        ("محمد", "mhmd"),
        ("प्रिया", "priya"),
        ("🎉🎉", "tada tada"),
        ("🎉 Sam", "Sam"),
    ],
)
def test_no_row_of_the_scoreboard_is_nameless(name, label):
    assert drawable(name) == label
    assert paint(scoreboard_of(name), ENGLISH).data == paint(scoreboard_of(label), ENGLISH).data


@pytest.mark.parametrize(
    "picture",
    [
        Tiles(tuple("AB?"), TEAL),
        Tiles(("1000", "1"), AMBER, 9999),
        Tiles(("1000",) * 8, AMBER, 1),
        Word("ABCDEFGHIJKL", TEAL),
        scoreboard_of("名前 🎉"),
        Scoreboard((Runner(1, "W" * 32, (0, 18)), Runner(1, "Zoë", (18, 18)), Runner(3, "x", (0, -2)))),
        Scoreboard((Runner(1, "a", (0,) * 50),) * 5),
        FormChart((0, 0.5, 1)),
        TargetMap(frozenset({100, 999})),
    ],
)
def test_pictures_are_small_described_pngs(picture):
    file = paint(picture, ENGLISH)
    assert len(Image.open(io.BytesIO(file.data)).getcolors()) > 10
    assert len(file.data) < 30_000
    assert 0 < len(file.description) <= 1024


def test_a_name_with_nothing_to_draw_has_a_stand_in():
    assert paint(scoreboard_of("\u200b"), ENGLISH).data == paint(scoreboard_of("Player"), ENGLISH).data


class Shouting(Catalogue):
    def text_of(self, template):
        return re.sub(r"{.*?}|(.)", lambda found: found[1].upper() if found[1] else found[0], super().text_of(template))


SAID = phrase("Game over")
WITH_WORDS = {
    "runner": Scoreboard((Runner(1, SAID, (5,)),)),
    "nameless runner": Scoreboard((Runner(1, "\u200b", (5,)),)),
    "ladder's headline": Ladder(SAID, (Rung(1, "A", 5),)),
    "rung": Ladder("A", (Rung(1, SAID, 5),)),
    "wins": Ladder("A", (Rung(1, "A", 5, SAID),)),
    "form": FormChart((0.5,)),
    "targets": TargetMap(frozenset({100})),
}


@pytest.mark.parametrize("picture", WITH_WORDS.values(), ids=WITH_WORDS)
def test_a_picture_and_its_alt_text_are_in_the_catalogues_language(picture):
    english, shouted = paint(picture, ENGLISH), paint(picture, Shouting())
    assert shouted.data != english.data
    assert shouted.description == english.description.upper() != english.description


@pytest.mark.parametrize("picture", WITH_WORDS.values(), ids=WITH_WORDS)
def test_a_picture_is_the_same_one_after_a_trip_to_a_worker(picture):
    assert pickle.loads(pickle.dumps(picture)) in {picture}


def test_the_map_of_targets_is_lit_only_where_they_are_made():
    def is_lit(made, spot):
        red, _, blue = (
            Image.open(io.BytesIO(paint(TargetMap(frozenset(made)), ENGLISH).data)).convert("RGB").getpixel(spot)
        )
        return red > blue

    first, last = (28, 48), (683, 729)
    assert [(is_lit(made, first), is_lit(made, last)) for made in ({100}, {999})] == [(True, False), (False, True)]
