import json
import sys

import pytest

from farkle import Rules
from farkle.strategy.win_table import decode
from farkle.tools.cli import main


@pytest.fixture
def short(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text("target = 1000\n")
    return path


@pytest.mark.slow
def test_json_alone_goes_to_stdout_and_the_table_to_its_file(short, tmp_path, capsys):
    out = tmp_path / "short.bin"
    assert main(["solve", "--rules", str(short), "--json", "--out", str(out)]) == 0
    printed = capsys.readouterr()
    result = json.loads(printed.out)
    table = decode(Rules(target=1000), out.read_bytes())
    assert result["first_seat_wins"] == pytest.approx(table.start(0, 0), abs=1e-4)
    assert result["mean_turn"] == pytest.approx(601.5587, abs=1e-4)
    assert result["roll_cap_ignored"] is True
    assert "400/400" in printed.err


@pytest.mark.slow
def test_it_says_that_the_cap_is_ignored(short, capsys):
    assert main(["solve", "--rules", str(short)]) == 0
    out = capsys.readouterr().out
    assert "the first seat wins 0." in out
    assert "The cap of 500 throws is ignored." in out


@pytest.mark.parametrize(("name", "key"), [("zilch", "farkle_penalty"), ("greed", "carry_over")])
def test_rules_with_more_state_are_refused(name, key, capsys):
    assert main(["solve", "--rules", name, "--json"]) == 1
    printed = capsys.readouterr()
    assert f"does not apply to rules with {key}" in printed.err
    assert printed.out == ""


@pytest.mark.parametrize(
    ("out", "cause"),
    [(".", "is a folder"), ("absent/a.bin", "no folder"), ("short.toml", "holds the rules")],
)
def test_a_bad_output_is_refused_before_the_work(out, cause, short, tmp_path, capsys):
    assert main(["solve", "--rules", str(short), "--out", str(tmp_path / out)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert short.read_text() == "target = 1000\n"


def test_a_missing_extra_is_named(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    assert main(["solve"]) == 1
    assert "pip install '.[solve]'" in capsys.readouterr().err
