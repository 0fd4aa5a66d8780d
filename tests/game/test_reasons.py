import pytest

from bot.game.reasons import quoting, read_reason
from bot.render.play.reasons import WORDS, in_words


@pytest.mark.parametrize("reason", [*WORDS, quoting("there is no Z"), quoting('@odd:"a\nb"')], ids=str)
def test_a_reason_is_read_back_as_it_was_stored(reason):
    assert read_reason(reason.stored()) == reason


@pytest.mark.parametrize("english", ["", "not in the dictionary", "there is only one 8", '"@x:" is not a number'])
def test_stored_english_still_reads(english):
    assert in_words(read_reason(english)) == english
