"""Home: games to continue, the ladder, and its doors."""

import pytest
from bot_games import as_stored, bot_game
from typed_games import saved_game

from farkle import Seat
from farkle.engine.record import LEVELS


def stars(you, level):
    return [each is not None for each in you.attributes(f"#play-{level} .star", "data-earned")]


def test_a_newcomer_has_six_open_rungs_and_nothing_to_continue(visit):
    you = visit("home")
    assert you.texts(".rung strong") == ["Tortoise", "Magpie", "Hare", "Badger", "Fox", "Owl"]
    assert set(you.texts(".rung-record")) == {"Not played yet"}
    assert you.attributes(".home-hero a", "href") == ["#daily", "#tour", "#new"]
    assert you.text("#star-count") == "0 of 18 stars"


@pytest.mark.parametrize("level", LEVELS)
def test_a_tap_on_an_animal_starts_a_game_that_can_be_finished(visit, level):
    line_up = [["Ann", None], ["Robo", "easy"], ["Robo", "hard"]]
    you = visit("home", seats=line_up, rules={"target": 2000}, speed="fast")
    you.tap(f"#play-{level}")
    record = you.play_to_the_end()
    assert (record.seats[0], record.seats[1].level) == (Seat("Ann"), level)
    assert you.services.settings.get("seats", []) == line_up
    you.go("home")
    you.wait_until(lambda: you.text(f"#play-{level} .rung-record").endswith("of 1"))


def test_a_game_in_progress_is_offered_and_not_lightly_abandoned(visit):
    you = visit("home", game=saved_game("score 950"))
    assert you.texts(".home-hero bdi")[0] == "You 950"
    you.tap("#play-fox")
    you.press("Close")
    you.press("Continue")
    assert you.totals[0] == 950


@pytest.mark.parametrize(
    ("plays_like", "wins", "notes", "earned"),
    [
        ("easy", 1, {}, [True, False, False]),
        ("hard", 1, {}, [True, True, False]),
        ("hard", 3, {"Assisted": "yes"}, [True, False, True]),
    ],
)
def test_stars_come_from_the_stored_games(visit, plays_like, wins, notes, earned):
    games = (bot_game(n, plays_like, ("tortoise",), "tavern", **notes) for n in range(30))
    won = (each for each in games if each.game.winners == (0,))
    you = visit("home", stored=as_stored(next(won) for _ in range(wins)))
    you.wait(5)
    assert you.text("#play-tortoise .rung-record") == f"Won {wins} of {wins}"
    assert (stars(you, "tortoise"), stars(you, "hare")) == (earned, [False] * 3)
    assert you.text("#star-count") == f"{sum(earned)} of 18 stars"


def test_every_link_opens_another_screen(visit):
    you = visit("home")
    for link in you.attributes(".home a", "href"):
        you.go(link[1:])
        assert (you.count("main h1"), you.count(".home")) == (1, 0)


def test_a_game_that_an_animal_opened_can_be_continued(visit):
    seats = Seat("Badger", "medium"), Seat("You")
    you = visit("home", game=saved_game("score 350", seats=seats))
    you.press("Continue")
    assert you.totals == [350, 0]


@pytest.mark.parametrize(("moves", "gold"), [((), "#daily"), (("score 950",), "#table")])
def test_the_gold_button_is_a_game_under_way_or_else_todays_dice(visit, moves, gold):
    you = visit("home", game=saved_game(*moves))
    assert you.attributes(".home-hero a", "href") == ["#daily", "#table", "#tour", "#new"]
    assert you.attributes(".home .primary", "href") == [gold]


def test_once_todays_dice_are_played_the_gold_button_is_new_game(visit):
    you = visit("daily", speed="instant")
    while you.wait_for_my_move():
        game = you.page.screen.match.game
        you.type("a b" if game.dice else "r")
    you.go("home")
    assert you.attributes(".home .primary", "href") == ["#new"]


def test_the_position_board_is_one_tap_deeper(visit):
    you = visit("home")
    you.press("How to play")
    you.press("Position board")
    assert you.text("h1") == "Position board"
