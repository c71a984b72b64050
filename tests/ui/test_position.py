"""The position board."""

import pytest
from typed_games import saved_game

from farkle import Game, Rules
from farkle.play.text.rule_links import to_link
from farkle.strategy.advice import advise

VERDICT = ".position [role=status]"


def chances(game):
    return [f"{each.win_chance:.2%}" for each in advise(game)]


def ranked(you):
    return you.texts("details .ranking tbody td:last-child")


def enter(you, faces):
    you.press("Clear the dice")
    for face in faces:
        you.press(f"Enter a {face}")


def test_it_opens_on_an_example_under_the_rules_in_play(visit):
    you = visit(game=saved_game("112456", rules="tavern", target=8000))
    you.go("position")
    rules = you.record().game.rules
    assert you.value_of("Rules") == to_link(rules)
    assert ranked(you) == chances(Game.position(rules, [3200, 5200], 300, (1, 5, 2, 3, 3)))


def test_the_choices_are_ranked_again_at_every_change(visit):
    you = visit("position")
    you.fill("Points this turn", "")
    enter(you, "152336")
    assert not you.is_enabled("Enter a 1")
    assert ranked(you) == chances(Game.position(Rules(), [4000, 6500], 0, (1, 5, 2, 3, 3, 6)))
    assert you.text(VERDICT).startswith("Keep just the 1. Keeping the 5 too adds only 50")
    assert you.texts(".ranking thead th")[-1] == "Win"
    you.fill("Your total", "4 000")
    you.tap("#seats-3")
    assert you.value_of("Opponent 2") == ""
    assert you.texts(".ranking thead th")[-1] == "Win, about"
    enter(you, "2")
    assert you.text(VERDICT).startswith("That roll is a farkle")
    assert ranked(you) == []


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("lots", "Type the points as a number"),
        ("125", "125 is not possible here. Points go up in 50s, from 0 to "),
        ("−500", "500 is not possible here."),
        ("10,000", "With those totals the game is over."),
    ],
)
def test_a_total_that_cannot_be_ranked_says_why(visit, typed, verdict):
    you = visit("position")
    you.fill("Your total", typed)
    assert verdict in you.text(VERDICT)
    assert ranked(you) == []


def test_farkles_running_are_asked_for_only_where_they_cost(visit):
    you, zilch = visit("position"), Rules.preset("zilch")
    assert you.count("#farkles-2") == 0
    you.fill("Rules", to_link(zilch))
    you.tap("#farkles-2")
    game = Game.position(zilch, [4000, 6500], 300, (1, 5, 2, 3, 3), farkles=[2, 0])
    assert ranked(you) == chances(game)


def test_an_offer_can_be_set_up_where_turns_carry_over(visit):
    you, greed = visit("position"), Rules.preset("greed")
    enter(you, "")
    assert you.count("#offer") == 0
    you.fill("Rules", to_link(greed))
    you.tap("#left-3")
    you.tap("#offer")
    assert ranked(you) == chances(Game.position(greed, [4000, 6500], offer=(300, 3)))
    assert "Continue from 300 with 3 dice" in you.text(".ranking")
