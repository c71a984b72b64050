import pytest
from engine import brute_force
from engine.playing import STANDARD

from farkle import Rules, RulesError
from farkle.engine.options import PRESETS

PLAY = {
    "standard": {"roll_cap": 500},
    "classic": {"ending": "first_to_bank"},
    "boxed": {"entry": 500},
    "zilch": {"min_bank": 300, "farkle_penalty": 500, "tie": "earliest"},
    "ten-thousand": {"entry": 1000},
    "dix-mille": {"entry": 500, "must_roll_hot_dice": True, "ending": "exact"},
    "greed": {"entry": 500, "carry_over": "after_bank"},
    "hot-dice": {"min_bank": 350, "must_roll_hot_dice": True},
    "tavern": {"target": 4000, "ending": "first_to_bank"},
    "five-dice": {"target": 5000},
    "ten-rounds": {"ending": "rounds", "min_bank": 300, "farkle_penalty": 500},
}
BAD_BONUSES = ["", "x", "x0", "x21", "x-2", "x٣", "plus25", "plus10050", "1500", "plusx2"]
PLAIN = {
    "target": 10_000,
    "entry": 0,
    "min_bank": 0,
    "must_roll_hot_dice": False,
    "farkle_penalty": 0,
    "allow_negative": False,
    "carry_over": "none",
    "ending": "last_round",
    "tie": "draw",
    "roll_cap": 0,
    "must_confirm": False,
    "instant_win": "none",
    "rounds": 10,
}


@pytest.mark.parametrize("preset", PRESETS)
def test_presets(preset):
    """Links rest on these values, so they may never change."""
    rules = Rules.preset(preset)
    assert (
        rules.options() == brute_force.STANDARD | brute_force.PRESETS[preset] | PLAIN | PLAY[preset]
    )
    assert Rules.from_dict(rules.to_dict()) == rules
    assert rules.changes() == {}


def test_house_rules_know_their_changes_and_labels_do_not_matter():
    house = Rules.from_dict({"base": "classic", "entry": 500, "name": "Ours"})
    assert (house.straight, house.changes()) == (2500, {"entry": 500})
    assert house.but(entry=0) == Rules.preset("classic") != STANDARD


@pytest.mark.parametrize(
    ("options", "code", "named"),
    [
        ({"base": "yahtzee"}, "unknown_preset", "yahtzee"),
        ({"entri": 500}, "unknown_key", "entri"),
        ({"target": 950}, "bad_number", "target"),
        ({"target": 50_050}, "bad_number", "target"),
        ({"entry": "500"}, "bad_number", "entry"),
        ({"entry": True}, "bad_number", "entry"),
        ({"straight": 1525}, "bad_step", "straight"),
        ({"ending": "never"}, "bad_word", "first_to_bank"),
        ({"dice": 4}, "bad_number", "dice"),
        ({"rounds": 0}, "bad_number", "rounds"),
        ({"rounds": 51}, "bad_number", "rounds"),
        ({"four_alike": 1525}, "bad_step", "four_alike"),
        ({"four_alike": True}, "bad_number", "four_alike"),
        *(({"six_alike": word}, "bad_bonus", "six_alike") for word in BAD_BONUSES),
        ({"allow_negative": 1}, "bad_switch", "allow_negative"),
        ({"name": "two\nlines"}, "bad_name", "one line"),
        ({"target": 1000, "entry": 1050}, "above_target", "entry"),
        ({"min_bank": 10_000}, "endless", "min_bank"),
        ({"entry": 10_000}, "endless", "entry"),
        ({"min_bank": 1000, "farkle_penalty": 10_000}, "endless", "farkle_penalty"),
    ],
    ids=str,
)
def test_bad_rules_name_the_cause(options, code, named):
    with pytest.raises(RulesError, match=named) as caught:
        Rules.from_dict(options)
    assert caught.value.code == code
    assert isinstance(caught.value, ValueError)


def test_harsh_rules_that_can_be_finished_are_allowed():
    assert Rules.from_dict({"entry": 3000, "min_bank": 1000, "farkle_penalty": 500}).entry == 3000
