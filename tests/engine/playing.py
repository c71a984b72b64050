"""Short ways to set up and play games in tests."""

from hypothesis import strategies as st

from farkle import Game, Rules, RulesError
from farkle.engine.options import PRESETS
from farkle.engine.record.notation import play_line

STANDARD = Rules.preset("standard")
CLASSIC = Rules.preset("classic")
FARKLE = "223466"


def faces(digits):
    return tuple(map(int, digits))


def play(game, *lines):
    for line in lines:
        game = play_line(game, line)
    return game


def new(seats=2, **options):
    return Game.new(Rules.from_dict(options), seats)


def at(*totals, turn_points=0, roll="", dice_left=None, **options):
    rules = Rules.from_dict(options)
    return Game.position(rules, totals, turn_points, faces(roll), dice_left=dice_left)


def throw(game, rng):
    return game.roll(rng.randint(1, 6) for _ in range(game.dice_left))


def _or_none(options):
    try:
        return Rules.from_dict(options)
    except RulesError:
        return None


house_rules = (
    st.fixed_dictionaries(
        {
            "base": st.sampled_from(list(PRESETS)),
            "target": st.sampled_from([1000, 2500, 4000]),
            "entry": st.sampled_from([0, 500, 1000]),
            "min_bank": st.sampled_from([0, 350]),
            "must_roll_hot_dice": st.booleans(),
            "farkle_penalty": st.sampled_from([0, 500]),
            "allow_negative": st.booleans(),
            "carry_over": st.sampled_from(["none", "after_bank", "after_farkle"]),
            "ending": st.sampled_from(["last_round", "first_to_bank", "exact"]),
            "tie": st.sampled_from(["draw", "earliest"]),
            "roll_cap": st.sampled_from([0, 0, 25]),
        }
    )
    .map(_or_none)
    .filter(bool)
)
