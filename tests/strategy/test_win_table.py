import random
import sys
import zlib
from pathlib import Path

import pytest
from plain_farkle import last_turn, one_step
from soak import size

from farkle import Rules
from farkle.engine.options import OFF, PRESETS
from farkle.strategy import win_table
from farkle.strategy.bots.rules_of_thumb import mean_turn
from farkle.strategy.win_table import install, rules_key, solvable, table_for, table_name

TABLES = Path(win_table.__file__).parent / "tables"
SOLVED = [
    "standard",
    "classic",
    "boxed",
    "ten-thousand",
    "dix-mille",
    "hot-dice",
    "tavern",
    "five-dice",
]
CHASED = ["standard", "boxed", "ten-thousand", "hot-dice", "five-dice"]
STANDARD = Rules.preset("standard")
ROUNDING = 1 / (8 * win_table.SCALE) + 1e-7


@pytest.fixture(autouse=True)
def _nothing_loaded(monkeypatch):
    monkeypatch.setattr(win_table, "_tables", {})


def shipped(name):
    return (TABLES / f"{name}.bin").read_bytes()


def test_every_preset_that_can_be_solved_has_a_small_table():
    assert [name for name in PRESETS if solvable(Rules.preset(name))] == SOLVED
    assert {path.stem for path in TABLES.iterdir()} == set(SOLVED)
    for name in SOLVED:
        assert table_name(Rules.preset(name)) == f"{name}.bin"
        assert len(shipped(name)) < 25_000


@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_the_table_satisfies_the_optimality_equations(name):
    rules = Rules.preset(name)
    start, last = table_for(rules).start, rules.target - 50
    dice = random.Random(name)
    edges = [(0, 0), (0, last), (last, 0), (last, last), (50, 0), (last - 300, last - 100)]
    inside = [(dice.randrange(0, last, 50), dice.randrange(0, last, 50)) for _ in range(4)]
    # In the ordinary run the tables share out the edges.
    for mine, theirs in size([edges[SOLVED.index(name) % len(edges)], inside[0]], edges + inside):
        expected = one_step(rules, start, mine, theirs, far=rules.target - mine + 6000)
        assert start(mine, theirs) == pytest.approx(expected, abs=2 * ROUNDING), (mine, theirs)


@pytest.mark.parametrize("name", CHASED)
def test_the_last_turn_is_the_best_chase(name):
    rules = Rules.preset(name)
    spots = [(9950, 10_000), (9700, 10_050), (8000, 10_500), (0, 10_000)]
    short = 10_000 - rules.target
    spots = [(max(0, mine - short), theirs - short) for mine, theirs in spots]
    for mine, theirs in size([spots[CHASED.index(name) % len(spots)]], spots):
        expected = last_turn(rules, mine, theirs, far=theirs - mine + 6000)
        found = table_for(rules).start(mine, theirs)
        assert found == pytest.approx(expected, abs=ROUNDING)
        assert found == pytest.approx(expected, rel=0.001)


def test_a_chase_of_any_length_keeps_falling():
    chances = [table_for(STANDARD).start(0, theirs) for theirs in range(10_000, 100_001, 50)]
    assert chances == sorted(set(chances), reverse=True)
    assert chances[-1] > 0


def test_other_endings_have_no_chase():
    assert table_for(Rules.preset("classic")).start(9950, 10_000) == 0


def test_a_future_option_that_is_off_leaves_the_key_alone(monkeypatch):
    before, options = rules_key(STANDARD), STANDARD.options()
    monkeypatch.setitem(OFF, "wild_die", False)
    monkeypatch.setattr(Rules, "options", lambda rules: {**options, "wild_die": False})
    assert rules_key.__wrapped__(STANDARD) == before


def test_five_dice_is_solved():
    rules = Rules.preset("five-dice")
    assert table_for(rules).start(0, 0) == pytest.approx(0.53053, abs=ROUNDING)
    assert round(mean_turn(rules), 4) == 340.4141


def test_rules_that_play_alike_share_a_table():
    alike = Rules.from_dict({"base": "boxed", "three_ones": 1000, "entry": 0, "name": "Ours"})
    assert table_for(alike.but(allow_negative=True, rounds=3)) is table_for(STANDARD) is not None
    assert table_name(Rules.preset("classic").but(tie="earliest")) == "classic.bin"


@pytest.mark.parametrize(
    "change",
    [
        {"target": 10_050},
        {"three_ones": 300},
        {"of_a_kind": "adding"},
        {"no_score": 500},
        {"entry": 500},
        {"min_bank": 300},
        {"must_roll_hot_dice": True},
        {"farkle_penalty": 500},
        {"carry_over": "after_bank"},
        {"ending": "exact"},
        {"tie": "earliest"},
        {"tie": "play_off"},
        {"ending": "equal_turns"},
        {"ending": "rounds"},
        {"dice": 5},
        {"four_alike": "x2"},
        {"full_house": 1500},
        {"must_keep_all": True},
        {"must_confirm": True},
        {"instant_win": "ones"},
    ],
)
def test_other_rules_do_not_get_the_table(change):
    rules = STANDARD.but(**change)
    assert rules_key(rules) != rules_key(STANDARD)
    assert not install(rules, shipped("standard"))
    assert table_name(rules) is table_for(rules) is None


@pytest.mark.parametrize(
    "options",
    [{"base": "boxed"}, {"base": "dix-mille"}, {"farkle_penalty": 500}, {"tie": "play_off"}],
    ids=str,
)
def test_a_lower_target_has_no_table_with_an_entry_or_more_than_totals(options):
    rules = Rules(target=2000, **options)
    assert table_name(rules) is table_for(rules) is None


def test_a_table_fetched_for_one_target_serves_the_others(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    quick, short = STANDARD.but(target=2000), STANDARD.but(target=5000)
    assert (table_name(quick), table_for(short)) == ("standard.bin", None)
    assert install(quick, shipped("standard"))
    expected = table_for(STANDARD).start(9000, 8500)
    assert table_for(quick).start(1000, 500) == table_for(short).start(4000, 3500) == expected


def test_a_damaged_table_is_refused_and_the_good_one_stays():
    good, before = shipped("standard"), table_for(STANDARD)
    body = zlib.decompress(good)
    flipped = [good[:at] + bytes([good[at] ^ 4]) + good[at + 1 :] for at in (0, 40, 5000, 9000)]
    repacked = [b"", body[:30], body[:-1], body + b"\0", b"FKW9" + body[4:]]
    for data in [b"", b"<html>404</html>", good[:-1], *flipped, *map(zlib.compress, repacked)]:
        assert not install(STANDARD, data)
    assert table_for(STANDARD) is before


@pytest.mark.parametrize("content", [None, b"junk", shipped("classic")], ids=range(3))
def test_a_missing_damaged_or_mismatched_file_gives_no_table(content, tmp_path, monkeypatch):
    monkeypatch.setattr(win_table, "__file__", str(tmp_path / "win_table.py"))
    (tmp_path / "tables").mkdir()
    if content:
        (tmp_path / "tables" / "standard.bin").write_bytes(content)
    assert table_for(STANDARD) is None


def test_the_browser_has_only_what_was_installed(monkeypatch):
    data = shipped("standard")
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert table_for(STANDARD) is None
    assert install(STANDARD, data)
    assert table_for(STANDARD).start(0, 0) == pytest.approx(0.532184, abs=ROUNDING)
