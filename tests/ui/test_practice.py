"""Practice: its rounds, its schedule, and links to positions."""

import json
from random import Random

import pytest
from typed_games import saved_game

from farkle import advise
from farkle.play import backup
from farkle.play.positions import position_from_text
from farkle.play.practice import Schedule
from farkle.strategy.grades import ERRORS
from farkle.strategy.habits import HABITS, habit
from farkle.strategy.puzzles import fresh_puzzle
from farkle.strategy.review import Decision
from farkle.strategy.slices import finish

DAY = 24 * 3600
OWN = "standard/4000,6500/1500/125"
"""It is best to bank both dice."""


def posed(you):
    you.wait_until(lambda: you.count("#puzzle-second"))
    return you.browser.page.screen.state.puzzle


def answer(you, place):
    """Make the choice that has this place in the ranking."""
    choice = posed(you).ranking[place]
    while you.count("[aria-pressed=true]"):
        you.tap("[aria-pressed=true]")
    you.select("".join(map(str, choice.keep)))
    you.tap("#puzzle-second" if choice.bank or choice.carry else "#puzzle-first")


def is_own(you):
    you.go("practice")
    return posed(you).game == position_from_text(OWN)


@pytest.mark.parametrize("wanted", HABITS)
def test_a_fresh_position_has_one_best_answer_and_tempts_its_habit(wanted):
    game = finish(fresh_puzzle(wanted, Random(1)))
    ranking = advise(game)
    assert all(Decision(each, ranking).grade in ERRORS for each in ranking[1:])
    assert habit(game, Decision(ranking[1], ranking)) == wanted


def test_a_round_gives_a_reason_and_another_try(visit):
    you = visit("home", shortcuts=False)
    you.press("Practice")
    answer(you, 1)
    assert you.text(".status").startswith("Not quite.")
    assert you.count(".ranking, .ringed") == 0
    for _ in range(5):
        answer(you, 0)
        assert you.text(".status").startswith("Well done!")
        you.press("Next")
    assert you.text(".puzzle h2") == "You found 4 of 5 at the first try."
    you.press("Five more")
    assert you.text(".puzzle h2") == "Position 1 of 5"


def test_one_tap_picks_a_combination(visit):
    you = visit("practice", practice={"standard/0,0/2000/44423": ["pushing_too_far", 0, 0, False]})
    posed(you)
    assert you.count("[aria-pressed=true]") == 3
    you.tap("#strip-die-0")
    assert you.count("[aria-pressed=true]") == 0
    you.tap("#strip-die-1")
    assert you.count("[aria-pressed=true]") == 3


def test_an_error_returns_at_growing_intervals_until_it_is_solved(visit):
    you = visit(practice={OWN: ["pushing_too_far", 0, 0, False]}, shortcuts=False)
    assert is_own(you)
    for days in (1, 3):
        answer(you, 1)
        answer(you, 0)
        you.device.epoch += (days - 1) * DAY
        assert not is_own(you)
        you.device.epoch += DAY
        assert is_own(you)
    answer(you, 0)
    you.device.epoch += 100 * DAY
    assert not is_own(you)


def test_the_errors_of_recent_games_are_posed(visit):
    you = visit("practice", stored={"game:one": saved_game("111115 keep 5 bank", "223466")})
    posed(you)
    you.wait(1)
    you.press("Show the answer")
    you.press("Next")
    assert posed(you).game.dice == (1, 1, 1, 1, 1, 5)
    assert "From your games" in you.text(".puzzle-source")
    you.press("Scoring")
    assert you.count("dialog table")
    you.services.dialogs.close()
    you.wait(0.1)
    you.press("Show the answer")
    you.press("Open on the position board")
    assert you.browser.route == "position/standard/0,0/0/111115"


def test_a_damaged_schedule_is_passed_over(visit):
    rows = {"nonsense": ["what", 0, 0, False], OWN: ["pushing_too_far", "soon"], "other": None}
    assert not is_own(visit(practice=rows, practice_games=[{}]))


def test_a_backup_merges_two_schedules(visit):
    mine = {OWN: ["pushing_too_far", 5, 1, False], "a": ["keeping_too_much", 5, 2, False]}
    theirs = {OWN: ["pushing_too_far", 9, 1, True], "b": ["banking_too_soon", 5, 0, False]}
    here, there = visit(practice=mine).services, visit(practice=theirs).services
    parcel = backup.Parcel()
    list(backup.reading(backup.write_backup(there.store, there.settings), parcel))
    finish(backup.merging(parcel, here.store, here.settings))
    assert json.loads(here.shelf.get("settings"))["practice"] == mine | theirs
    assert Schedule(here.settings).weakest_habit() == "keeping_too_much"


def test_a_link_opens_its_position_on_the_board(visit):
    text = "zilch/4000,6500,0/300/15233/farkles=1,2,0"
    you = visit(f"position/{text}")
    you.wait_until(lambda: you.count(".ranking"))
    assert you.value_of("Opponent 1") == "6,500"
    assert you.value_of("Link to this position").endswith(f"#position/{text}")
    you.fill("Your total", "100")
    you.wait_until(lambda: "/100,6500,0/" in you.value_of("Link to this position"))
    you.go("position/standard/40")
    assert "does not hold a position" in you.text(".problem")
