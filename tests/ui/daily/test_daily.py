"""Today's dice, through the screens."""

from datetime import date, timedelta

import pytest
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Record
from farkle.engine.events import Bank
from farkle.play.daily.game import days_played, local_day
from farkle.play.daily.par import par_game
from farkle.play.stats.summary import summarising
from farkle.strategy.slices import finish

DAY = 24 * 3600


def today(you):
    return local_day(you.browser.now())


def play_turns(you, count=10):
    """Bank the first roll of each turn, and wait for any result."""
    screen = you.page.screen
    last = screen.match.game.turns + count
    while you.wait_for_my_move() and screen.match.game.turns < last:
        you.type("a b" if screen.match.game.dice else "r")
    if screen.match.game.over:
        you.wait_until(lambda: you.count(".daily-result[data-done]"))


def choose(you, game):
    """Make the next move of a finished game."""
    you.wait_for_my_move()
    mine = you.page.screen.match.game
    ahead = tuple(game.events)[len(mine.events) :]
    if mine.dice:
        you.select("".join(map(str, ahead[0].faces)))
    you.type("b" if isinstance(ahead[1], Bank) else "r")


def play_today(you):
    you.go("daily")
    play_turns(you)


def streak(you):
    you.go("calendar")
    return [int(each) for each in you.texts(".tiles dd")]


def move_backup(source, target):
    source.go("stats")
    source.wait_until(lambda: source.count("[data-done=all]"))
    source.press("Download a backup")
    source.wait_until(lambda: source.browser.downloads)
    target.go("stats")
    target.upload(source.browser.downloads.popitem()[1].encode())
    target.wait(5)


@pytest.fixture
def you(visit):
    """At today's dice on 2027-01-05, with a game on the table."""
    you = visit("home", game=saved_game("112456"))
    you.device.epoch += (date(2027, 1, 5) - today(you)).days * DAY
    you.press("Today’s dice")
    return you


def occasion(you):
    return you.text("#ribbon").partition(" · ")[0]


def test_the_rival_is_revealed_turn_by_turn(you):
    you.wait(1)
    assert you.totals == [0, 0]
    assert you.count(".hint") == 0
    play_turns(you, 1)
    assert "Badger farkled. You lead 4 of 6 animals." in you.status
    play_turns(you, 1)
    assert you.totals[1] == 2750
    assert "Badger banked 2,750." in you.status
    you.reload("")
    you.wait(1)
    assert you.totals[1] == 2750


def test_the_best_play_beats_every_animal_and_is_flawless(you):
    best = finish(par_game(today(you)))
    while not you.page.screen.match.game.over:
        choose(you, best)
    you.wait_until(lambda: you.count(".new-badges"))
    assert you.text(".daily-verdict") == "You beat all 6 animals!"
    assert "A tie goes to you." in you.text(".daily-result")
    # Two of these turns ended in a farkle, and were none the worse played.
    assert you.attributes(".daily-turns li", "data-mark") == ["best"] * 10
    assert "Flawless" in you.text(".new-badges")
    assert "par" in you.services.settings.get("badges_announced", [])
    you.press("Calendar", "#endings")
    you.wait(1)
    assert you.attributes("[data-played]", "data-result") == ["all"]


def test_a_whole_game_is_shared_and_reviewed_and_leaves_the_table_alone(you):
    table = you.stored("table")
    play_turns(you)
    record = you.record("daily")
    total = record.game.totals[0]
    assert you.text(".daily-verdict") == "All 6 animals scored more."
    assert you.texts(".fact")[1] == "1 day Streak"
    assert you.texts(".daily-result .primary") == ["Share"]
    you.press("Share")
    you.fill("Your name", "Ann")
    you.press("Share")
    [(text, link)] = you.browser.shared
    heading, squares, choices, days = revealed(text).splitlines()
    assert (heading, days) == (f"Farkle #370: {total:,} points", "Streak: 1 day")
    assert choices == f"Best choices: {you.texts('.fact strong')[0]}"
    marks = {"best": "✅", "near": "🟨", "mistake": "❌"}
    assert list(squares) == [marks[m] for m in you.attributes(".daily-turns li", "data-mark")]
    assert (len(squares), link.partition("#")[2][:16]) == (10, "daily/2027-01-05")
    you.wait_until(lambda: you.count(".new-badges"))
    assert "flawless" not in you.services.settings.get("badges_announced", [])
    summary = finish(summarising(record))
    assert (summary.result, summary.rated) == ("", False)
    assert you.stored("table") == table
    you.press("Review")
    you.wait_until(lambda: you.count(".review"))
    assert you.text(".daily-date") == "#370 · Jan 5, 2027"
    assert "Par, from the best choices on these dice, is 12,000." in you.text(".verdict")
    you.go("home")
    assert f"You scored {total:,}" in you.text('[href="#daily"]')


def test_a_second_attempt_and_another_day_are_practice(you):
    play_turns(you)
    counted = days_played(you.services.store)
    you.press("Play again")
    assert occasion(you) == "Practice"
    play_turns(you, 3)
    you.reload()
    play_turns(you, 7)
    assert you.text(".daily-result header p") == "Practice on Jan 5, 2027"
    you.go("daily/2027-01-04")
    play_turns(you)
    assert days_played(you.services.store) == counted
    result = you.text(".daily-result header")
    you.reload()
    you.wait_until(lambda: you.count(".daily-result[data-done]"))
    assert you.text(".daily-result header") == result
    you.go("daily/2027-01-03")
    play_turns(you, 1)
    you.go("daily/2027-01-04")
    you.wait_until(lambda: you.count(".daily-result[data-done]"))
    assert you.text(".daily-result header") == result
    you.press("Today’s dice")
    assert you.text(".daily-result header p") == "#370 · Jan 5, 2027"


def test_practice_does_not_disturb_the_attempt_that_counts(you):
    play_turns(you, 2)
    begun = you.stored("daily")
    you.go("daily/2027-01-06")
    play_turns(you, 1)
    you.go("daily/2027-01-05/again")
    assert you.stored("daily") == begun == revealed(you.page.screen.match.record.to_text())


@pytest.mark.parametrize(
    ("day", "words"), [("2027-01-07", "not out yet"), ("soon", "does not name a day")]
)
def test_a_later_day_is_refused(you, day, words):
    you.go(f"daily/{day}")
    assert words in you.text("#page")
    you.press("Play today’s dice")
    assert occasion(you) == "Jan 5, 2027"


def test_a_game_that_passes_midnight_counts_for_its_own_day(you):
    play_turns(you, 4)
    you.device.epoch += DAY
    you.reload()
    play_turns(you, 6)
    you.reload()
    assert you.text(".daily-result header p") == "#370 · Jan 5, 2027"
    you.press("Today’s dice")
    play_turns(you)
    assert streak(you) == [2, 2, 2]
    assert you.attributes("[data-played]", "href") == ["#daily/2027-01-05", "#daily/2027-01-06"]
    assert not you.is_enabled("Next month")
    you.press("Previous month")
    assert (you.text(".daily-month h2"), you.count(".daily-days a")) == ("December 2026", 31)


@pytest.mark.parametrize("route", ["daily", "daily/2027-01-06"])
def test_a_link_to_today_opens_today_and_yesterdays_game_can_still_count(you, route):
    play_turns(you, 8)
    totals = you.totals
    you.device.epoch += DAY
    you.go("home")
    assert "Yesterday’s game is unfinished" in you.text('[href="#daily"]')
    you.go(route)
    assert (occasion(you), you.totals) == ("Jan 6, 2027", [0, 0])
    assert "It still counts" in you.text("#notice-daily")
    play_turns(you, 9)
    assert not you.count("#notice-daily")
    you.go("daily")
    you.press("Finish it")
    you.wait(1)
    assert you.totals == totals
    play_turns(you, 2)
    assert "Abandoned" not in you.record("daily").notes
    you.press("Today’s dice")
    play_turns(you, 1)
    assert streak(you) == [2, 2, 2]
    assert len(you.stored_keys("game:")) == 2


@pytest.mark.parametrize("way", ["move", "wait", "reload", "history"])
def test_a_game_that_is_too_late_goes_on_as_practice(you, way):
    play_turns(you, 9)
    total = you.totals[0]
    you.device.epoch += 2 * DAY
    if way == "history":
        you.go("daily")
        you.go("stats")
        you.wait_until(lambda: you.count(".past-games .button"))
        you.press("Continue", ".past-games")
    else:
        {"move": lambda: you.type("r"), "wait": lambda: you.wait(6), "reload": you.reload}[way]()
    assert "goes on as practice" in you.text("#notice-daily")
    assert (occasion(you), you.totals[0]) == ("Practice", total)
    play_turns(you, 1)
    assert you.text(".daily-result header p") == "Practice on Jan 5, 2027"
    play_today(you)
    assert list(days_played(you.services.store)) == [date(2027, 1, 7)]
    assert len(you.stored_keys("game:")) == 2


def test_a_tab_left_open_gives_way_to_the_new_day(you):
    you.device.epoch += DAY
    you.type("r")
    assert occasion(you) == "Jan 6, 2027"
    you.press("Calendar")
    you.device.epoch += DAY
    you.wait(6)
    assert you.attributes(".daily-days [aria-current]", "href") == ["#daily/2027-01-07"]


def test_the_calendar_has_the_animals_play_a_day_only_once(you, monkeypatch):
    play_turns(you)
    you.services.shelf.remove_cache("daily-totals")
    you.go("calendar")
    you.wait(1)
    assert you.attributes("[data-played]", "data-result") == ["fewer"]
    monkeypatch.setattr("farkle.ui.daily.calendar.play_animals", None)
    you.reload()
    assert you.attributes("[data-played]", "data-result") == ["fewer"]
    you.wait(1)


def test_two_tabs_can_play_two_days(you, visit):
    play_turns(you, 2)
    you.device.epoch += DAY
    other = visit("daily", beside=you)
    for each in (other, you, other, you):
        play_turns(each, 1)
    assert [each.page.screen.match.game.turns for each in (you, other)] == [4, 2]
    assert len(you.stored_keys("game:")) == 1


def test_a_clock_put_back_loses_no_streak_and_counts_no_day_twice(you):
    play_turns(you)
    you.device.epoch += DAY
    play_today(you)
    you.device.epoch -= DAY
    you.go("daily")
    assert you.count(".daily-result") == 1
    assert streak(you) == [2, 2, 2]


def test_two_tabs_play_one_game(you, visit):
    other = visit("daily", beside=you)
    play_turns(you, 3)
    assert other.totals == you.totals
    play_turns(other, 7)
    you.wait_until(lambda: you.count(".daily-result"))
    assert len(you.stored_keys("game:")) == 1
    assert streak(you) == [1, 1, 1]


def test_a_backup_joins_two_devices_streaks(you, visit):
    other = visit()
    other.device.epoch = you.device.epoch - DAY
    play_today(other)
    play_turns(you)
    first = you.record("daily").notes["Id"]
    other.device.epoch += DAY
    play_today(other)
    other.device.epoch = you.device.epoch = you.device.epoch + DAY
    other.go("daily")
    play_turns(other, 2)
    move_backup(other, you)
    assert streak(you) == [2, 2, 2]
    assert days_played(you.services.store)[today(you) - timedelta(1)].id == first
    assert you.record().game == Record.from_text(saved_game("112456")).game
    you.go("daily")
    play_turns(you, 8)
    assert streak(you) == [3, 3, 3]


def test_a_result_leads_to_todays_dice(visit):
    you = visit(game=saved_game("score 10000", "farkle"))
    you.press("Today’s dice")
    assert you.texts(".seat .name") == ["You", "Badger"]
