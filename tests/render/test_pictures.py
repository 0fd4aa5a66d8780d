import pytest

from bot.render.cards import Podium
from bot.render.pictures import draw, drawable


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
        ("\u200b", "Player"),
    ],
)
def test_no_step_of_the_podium_is_nameless(name, label):
    assert drawable(name) == label
    assert draw(Podium(((1, name, 5),))).data == draw(Podium(((1, label, 5),))).data
