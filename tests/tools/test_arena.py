import json
import re
from pathlib import Path

import pytest
from soak import size

from farkle import Game, Rules, advise
from farkle.tools import ToolError, arena
from farkle.tools.cli import main

MANUAL = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
TAVERN = Rules.preset("tavern")
BOT = """
import os, sys
from farkle import Choice
def fail(error): raise error
def bot(game): return {}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


@pytest.mark.slow
def test_the_result_depends_on_the_seed_and_not_on_the_cores():
    names, games = ["easy", "medium", "medium"], size(24, 60)
    alone = arena.play(TAVERN, names, games, seed=1, jobs=1)
    assert alone == arena.play(TAVERN, names, games, seed=1, jobs=2)
    assert alone != arena.play(TAVERN, names, games, seed=2, jobs=1)
    assert sum(each.share for each in alone) == pytest.approx(1)


@pytest.mark.slow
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
        ("quitter", "sys.exit()", "raised SystemExit()"),
        ("moaner", "sys.exit('I give up')", "raised SystemExit('I give up')"),
        ("closer", "fail(GeneratorExit)", "raised GeneratorExit"),
        ("basic", "fail(BaseException)", "raised BaseException"),
        ("loose", "Choice(5)", "raised IllegalMove"),
    ],
)
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_faulty_bot_is_named_with_its_game(folder, capsys, name, body, cause, jobs):
    (folder / f"{name}.py").write_text(BOT.format(body))
    assert main(["arena", f"{name}:bot", "easy", "--games", "2", "--jobs", jobs]) == 1
    error = capsys.readouterr().err
    assert f"{name}:bot {cause}" in error
    assert "Farkle 1" in error


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("script", "raise SystemExit(0)", "SystemExit: 0"),
        ("number", "bot = 3", "bot is not a function"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(folder, capsys, name, source, cause):
    (folder / f"{name}.py").write_text(source)
    assert main(["arena", f"{name}:bot", "easy"]) == 1
    assert f"Cannot load the bot {name}:bot: {cause}" in capsys.readouterr().err


def test_a_bot_that_ends_its_process_is_reported(folder, capsys):
    (folder / "vanisher.py").write_text(BOT.format("os._exit(0)"))
    assert main(["arena", "vanisher:bot", "easy", "--games", "2", "--jobs", "2"]) == 1
    assert "A process playing vanisher:bot, easy died" in capsys.readouterr().err


def test_an_interruption_is_not_blamed_on_the_bot(folder, capsys):
    (folder / "stopped.py").write_text(BOT.format("fail(KeyboardInterrupt)"))
    assert main(["arena", "stopped:bot", "easy", "--jobs", "1"]) == 130
    assert capsys.readouterr().err == ""


def test_an_arena_needs_a_game():
    with pytest.raises(ToolError, match="at least 1 game, not 0"):
        arena.play(TAVERN, ["easy", "easy"], 0)


def test_advice_near_the_throw_cap_does_not_blame_the_table(capsys):
    main(["advise", "--rules", "#rules/roll_cap=100"])
    assert "estimated, because the throw cap is near" in capsys.readouterr().out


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
