import json
import re
from pathlib import Path

import pytest

from farkle import Game, Rules, advise
from farkle.tools import arena
from farkle.tools.cli import main

MANUAL = (Path(__file__).parents[2] / "docs" / "arena.md").read_text(encoding="utf-8")
TAVERN = Rules.preset("tavern")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    names = ["easy", "medium", "medium"]
    alone = arena.play(TAVERN, names, 60, seed=1, jobs=1)
    assert alone == arena.play(TAVERN, names, 60, seed=1, jobs=2)
    assert alone != arena.play(TAVERN, names, 60, seed=2, jobs=1)
    assert sum(each.share for each in alone) == pytest.approx(1)


def test_rotating_the_seats_cancels_the_first_seats_advantage():
    sprint = TAVERN.but(target=1000)
    first, _ = arena.play(sprint, ["medium", "medium"], 1000, jobs=1)
    assert first.low < 0.5 < first.high


def test_the_interval_is_wilsons():
    assert arena.interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_manuals_bot_plays(folder, capsys):
    (folder / "careful.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1])
    assert (
        main(["arena", "careful:bot", "easy", "--rules", "greed", "--games", "20", "--json"]) == 0
    )
    careful, easy = json.loads(capsys.readouterr().out)["bots"]
    assert careful["wins"] > 0
    assert careful["wins"] + careful["draws"] + easy["wins"] == 20


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("cheat", "Choice((2,))", "chose Choice"),
        ("crash", "1 / 0", "raised ZeroDivisionError"),
        ("mute", "None", "returned None, not a Choice"),
    ],
)
def test_a_faulty_bot_is_named_with_its_game(folder, capsys, name, body, cause):
    (folder / f"{name}.py").write_text(f"from farkle import Choice\ndef bot(game): return {body}")
    assert main(["arena", f"{name}:bot", "easy", "--games", "2"]) == 1
    error = capsys.readouterr().err
    assert f"{name}:bot {cause}" in error
    assert "Farkle 1" in error


def test_advise_prints_the_ranking_of_a_typed_position(capsys):
    spot = Game.position(Rules(), (4000, 6500), 300, [1, 5, 2, 3, 3])
    main(["advise", "--totals", "4,000", "6500", "--turn-points", "300", "--roll", "1,5,2,3,3"])
    heading, *lines = capsys.readouterr().out.splitlines()
    assert "exact" in heading
    assert [line.split()[0] for line in lines] == [f"{a.win_chance:.2%}" for a in advise(spot)]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("advise --rules zilch --roll 123446", "estimated"),
        ("advise --roll 223466", "is a farkle"),
        ("advise --roll 1237", "not 7"),
        ("advise --totals 125 0", "multiple of 50"),
        ("arena hard", "2 to 8 seats"),
        ("arena hard expert", "no bot 'expert'"),
    ],
)
def test_other_positions_and_mistakes_get_a_plain_answer(capsys, arguments, said):
    main(arguments.split())
    assert said in "".join(capsys.readouterr())
