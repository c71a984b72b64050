"""Bags on the command line: `farkle dice`, `advise --bags` and `review`."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from farkle.tools.cli import main

FAIR = "fair,fair,fair,fair,fair,fair"
WILD = "fair,fair,fair,fair,fair,1w:1:1:1:1:1"
HEAVY = "10:1:1:1:1:1,fair,fair,fair,fair,fair"


@pytest.fixture
def run(tmp_path, capsys):
    """Runs a command under Tavern's rules to 2,000, and returns what it prints."""
    rules = tmp_path / "short.toml"
    rules.write_text('base = "tavern"\ntarget = 2000\n')

    def run(command, *words, status=0):
        assert main([command, "--rules", str(rules), *words]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in words else printed.out + printed.err

    return run


@pytest.fixture
def _no_solver(monkeypatch):
    monkeypatch.setitem(sys.modules, "farkle.tools.solver.game", None)


def test_the_bag_is_fair_by_default(run):
    assert run("dice", "--rules", "tavern", "--json") == {
        "mean_turn": pytest.approx(564.0534, abs=1e-4),
        "farkle_chance": 1440 / 6**6,
    }


@pytest.mark.slow
def test_the_solver_gives_the_exact_chance(run):
    pytest.importorskip("numba")
    found = run("dice", WILD, "--against", FAIR, "--json")
    assert (round(found["first_seat_wins"], 6), found["exact"]) == (0.653815, True)


@pytest.mark.usefixtures("_no_solver")
def test_without_the_solver_only_a_table_is_exact(run):
    found = run("dice", WILD, "--against", FAIR, "--json")
    assert found["first_seat_wins"] == pytest.approx(0.653815, abs=0.03)
    assert found["exact"] is False
    assert "%, estimated." in run("dice", WILD, "--against", FAIR)
    assert "57.96" in run("dice", "--against", FAIR).partition("%, exact")[0][-7:]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dice", "fair,fair"], "needs 6 dice, not 2"),
        (["dice", WILD, "--against", ""], "needs 6 dice, not 0"),
        (["dice", FAIR.replace("fair", "gold", 1)], "no die 'gold'"),
        (["dice", WILD.replace("1w", "100")], "from 0 to 99, not 100"),
        (["dice", WILD, "--rules", "greed"], "carry_over"),
        (["advise", "--bags", WILD], "one bag: 2 in all, not 1"),
        (["advise", "--bags", WILD, FAIR, "--roll", "15", "--in-hand", "17"], "different one"),
        (["advise", "--bags", WILD, FAIR, "--in-hand", "one"], "--in-hand takes positions"),
    ],
)
def test_a_bad_bag_is_refused_with_its_cause(run, words, cause):
    (line,) = run(*words, status=1).splitlines()
    assert cause in line


def test_advice_keeps_the_plain_die_and_throws_the_heavy_one_again(run):
    words = "advise", "--bags", HEAVY, FAIR, "--roll", "112346"
    throws = [each["dice"] for each in run(*words, "--json")["choices"] if not each["bank"]]
    assert sorted(throws) == [[1], [1, 2], [2]]
    assert throws.index([2]) < throws.index([1])
    assert "keep 1 (die 2), throw 5 (3% to farkle)" in run(*words)


def test_fair_bags_give_positions_too(run):
    found = run("advise", "--bags", FAIR, FAIR, "--roll", "251346", "--json")["choices"]
    assert {tuple(each["dice"]) for each in found if each["keep"] == [1, 5]} == {(2, 3)}


def test_a_short_roll_is_of_the_dice_in_hand(run):
    words = "advise", "--bags", WILD, FAIR, "--turn-points", "300", "--roll", "441", "--json"
    assert {len(each["dice"]) for each in run(*words)["choices"]} == {1}
    assert {len(each["dice"]) for each in run(*words, "--in-hand", "126")["choices"]} == {3}


def test_a_set_can_be_added_to(run, tmp_path):
    (tmp_path / "short.toml").write_text("target = 1000\nadd_to_set = true\n")
    words = "advise", "--turn-points", "400", "--roll", "423"
    assert run(*words) == "That throw is a farkle.\n"
    assert "keep 4, bank" in run(*words, "--set", "444")


def test_a_review_names_the_dice(tmp_path, capsys):
    path = tmp_path / "game.txt"
    head = f"Farkle 2\nRules: tavern\nOptions: target=2000\nSeats: Ann, Bo\nBags: {HEAVY}; {FAIR}\n"
    path.write_text(f"{head}\n112346 keep 1 at 1 bank\n")
    assert main(["review", str(path), "--json"]) == 0
    (error,) = json.loads(capsys.readouterr().out)["errors"]
    assert (error["played"]["dice"], error["best"]["dice"]) == ([1], [2])
    assert main(["review", str(path)]) == 0
    assert "better  keep 1 (die 2), throw 5" in capsys.readouterr().out


@pytest.mark.usefixtures("_no_solver")
def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")
    examples = re.findall(r"^farkle ((?:dice|advise) .*)", manual, re.MULTILINE)
    assert [main(shlex.split(each)) for each in examples] == [0, 0, 0]
