"""New game: the seats, the rules, and starting."""

import pytest
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Record, Rules, Seat
from farkle.engine.options import PRESETS

AWKWARD = '<b>Zoë, "Jr" (hard) #1'


def stock_names(you):
    return you.attributes(".seating .field", "placeholder")


def test_start_with_nothing_changed_gives_you_and_the_computer(visit):
    you = visit("new")
    assert (you.text("h1"), revealed(you.browser.page.title)) == ("New game", "New game · Farkle")
    assert you.is_checked("Standard")
    you.press("Start game")
    assert you.browser.route == "table"
    assert you.record().seats == (Seat("You"), Seat("Computer", "medium"))


def test_friends_pass_and_play_under_names_that_stay_text(visit):
    you = visit("new", speed="fast")
    you.fill("Name of player 1", AWKWARD)
    you.tap("#seat-2-person")
    you.fill("Name of player 2", " Ben ")
    you.press("Add a player")
    you.press("Tavern")
    you.press("Start game")
    assert f"{AWKWARD}’s turn." in you.status
    you.reload()
    record = you.play_to_the_end()
    assert record.seats == (Seat(AWKWARD), Seat("Ben"), Seat("Computer", "medium"))
    assert record.game.rules == Rules.preset("tavern")
    for place in ("#seats", "#log", ".result-card"):
        assert AWKWARD in you.text(place)
    you.open("New game")
    assert you.attributes(".seating .field", "value") == [AWKWARD, "Ben", ""]
    assert you.is_checked("Tavern")


def test_unnamed_seats_get_names_that_suit_the_table(visit):
    you = visit("new")
    assert stock_names(you) == ["You", "Computer"]
    you.press("Add a player")
    assert stock_names(you) == ["You", "Ivory", "Jade"]
    you.tap("#seat-2-person")
    assert stock_names(you) == ["Player 1", "Player 2", "Computer"]
    you.tap("#seat-1-easy")
    you.tap("#seat-2-hard")
    you.fill("Name of player 3", "   ")
    you.press("Add a player")
    you.press("Start game")
    levels = {"Ivory": "easy", "Jade": "hard", "Onyx": "medium", "Amber": "medium"}
    assert you.record().seats == tuple(Seat(*each) for each in levels.items())


def test_a_table_has_two_to_four_seats_and_any_can_be_removed(visit):
    you = visit("new")
    assert you.count(".seating .bare") == 0
    you.press("Add a player")
    you.press("Add a player")
    assert you.count("#add-seat") == 0
    for number, name in enumerate(("Ann", "Ben", "Cy", "Di"), 1):
        you.fill(f"Name of player {number}", name)
    you.press("Remove player 2")
    you.press("Remove player 1")
    assert you.attributes(".seating .field", "value") == ["Cy", "Di"]
    assert (you.count(".seating .bare"), you.count("#add-seat")) == (0, 1)


def test_the_seats_survive_a_visit_to_the_editor(visit):
    you = visit("new")
    you.fill("Name of player 1", "Ann")
    you.tap("#seat-2-hard")
    you.press("Zilch")
    you.press("Change these rules")
    assert (you.browser.route, you.value_of("Start from")) == ("rules/base=zilch", "zilch")
    you.press("Play")
    assert you.value_of("Name of player 1") == "Ann"
    assert you.count("#seat-2-hard[checked]") == 1


@pytest.mark.parametrize(
    ("seats", "shown"), [([["Ann", None]], 2), ([["Ann", None]] * 8, 4), ([["Ann", "wizard"]], 2)]
)
def test_odd_stored_seats_still_make_a_table(visit, seats, shown):
    you = visit("new", seats=seats)
    you.press("Start game")
    assert len(you.record().seats) == shown


def test_the_players_own_rules_come_before_every_preset(visit):
    sunday = {"base": "zilch", "entry": 500}
    you = visit("new", house_rules={"Sunday": sunday}, rules={"target": 5000, "entry": 50})
    assert you.texts(".option strong")[:3] == ["Sunday", "House rules", "Standard"]
    assert you.texts(".option small")[:2] == [
        "Zilch, with one change.",
        "Standard, with 2 changes.",
    ]
    assert (you.count(".option"), you.is_checked("House rules")) == (len(PRESETS) + 2, True)
    you.press("Sunday")
    you.press("Start game")
    assert you.attribute("#rules", "title") == "Sunday · 10,000"


def test_a_game_in_progress_is_abandoned_only_on_purpose(visit):
    you = visit("new", game=saved_game("112456"))
    before = you.stored("table")
    for answer in ("Keep it", "Close"):
        you.press("Start game")
        assert "Abandon this game?" in you.text("dialog")
        you.press(answer)
        assert (you.browser.route, you.stored("table")) == ("new", before)
    you.press("Start game")
    you.press("Abandon it")
    assert (you.browser.route, you.record().game.events) == ("table", ())
    [kept] = you.stored_keys("game:")
    assert Record.from_text(you.stored(kept)).notes["Abandoned"] == "yes"
