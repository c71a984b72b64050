"""A position as one line of text."""

import random

import pytest

from farkle import FarkleError, Game, Rules, advise
from farkle.engine.options import PRESETS
from farkle.play.positions import position_from_text, position_to_text
from farkle.tools.arena import play_game


@pytest.mark.parametrize(
    "text",
    [
        "standard/4000,6500/300/15233",
        "standard/0/0/left6",
        "greed/1000,2000,0/600/offer2",
        "zilch&allow_negative=true/-500,300/0/123446/farkles=2,0",
        "standard&ending=rounds/500,900/100/left5/round=3/first=1",
    ],
)
def test_a_line_reads_back_as_it_was_written(text):
    assert position_to_text(position_from_text(text)) == text


@pytest.mark.parametrize("preset", PRESETS)
def test_a_position_has_the_advice_of_its_game(preset):
    game = play_game(Rules.preset(preset), ["medium"] * 2, random.Random(1))
    rolled = [after for _, _, after in game.replay() if after.dice and not after.over]
    for each in rolled[:2] + rolled[-4:]:
        assert advise(position_from_text(position_to_text(each)))[0] == advise(each)[0]


@pytest.mark.parametrize(
    "text",
    ["", "standard/1,2", "nonsense/0,0/0/1", "standard/0,0/7/1", "standard/0,0/0/1111111", None],
)
def test_other_text_is_refused(text):
    with pytest.raises(FarkleError):
        position_from_text(text)


def test_a_keep_that_must_be_confirmed_has_no_line():
    game = Game.new(Rules(must_confirm=True)).roll([4, 4, 4, 2, 3, 6]).keep([4, 4, 4])
    with pytest.raises(FarkleError) as refusal:
        position_to_text(game)
    assert refusal.value.code == "no_position_text"
