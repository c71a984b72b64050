"""The command line with one seat."""

import json

import pytest

from farkle import FarkleError, Rules
from farkle.tools import arena
from farkle.tools.cli import main


@pytest.mark.parametrize("total", ["4000", "4,000"])
def test_advice_gives_mean_points(total, capsys):
    main(["advise", "--totals", total, "--turn-points", "450", "--dice-left", "3"])
    assert capsys.readouterr().out.startswith("Mean points of the turn:\n   450.0  bank 450\n")


def test_a_review_gives_points(tmp_path, capsys):
    file = tmp_path / "alone.txt"
    file.write_text("Farkle 1\nRules: standard\nSeats: Ann\n111234 keep 1 bank\n")
    main(["review", str(file)])
    assert "blunder, lost 900 points" in capsys.readouterr().out
    main(["review", str(file), "--json"])
    (error,) = json.loads(capsys.readouterr().out)["errors"]
    assert (error["lost_points"], error["best"]["mean_points"]) == (900, 1000)


def test_an_arena_needs_a_rival():
    with pytest.raises(FarkleError, match="2 to 8 seats"):
        arena.play(Rules(), ["hard"], games=1)
