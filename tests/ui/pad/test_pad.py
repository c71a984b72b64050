"""Entering turns on the score pad."""

import pytest
from pad_taps import NAMES, POINTS, PROBLEM, STATUS, enter, score, tap_in


def test_six_people_play_a_game_with_an_undo_and_a_reload(visit):
    you = visit("pad")
    for number, name in enumerate(NAMES, 1):
        if number > 2:
            you.press("Add a player")
            assert you.browser.focused == f"#name-{number}"
        you.fill(f"Name of player {number}", name)
    you.press("Next")
    you.press("Boxed set")
    assert not you.browser.awake_for
    you.press("Start game")
    assert you.browser.awake_for
    assert not you.is_enabled("Undo")

    for typed, reason in [("525", "go up in 50s"), ("lots", "as a number"), ("450", "need 500")]:
        score(you, typed)
        assert reason in you.text(PROBLEM)
        assert you.value_of(POINTS) == typed
    for typed in ("1,500", "1 500", "1500"):
        score(you, typed)
        assert (you.text(PROBLEM), you.value_of(POINTS)) == ("", "")
    you.press("Farkle")
    score(you, "9000")
    assert you.totals == [1500, 1500, 1500, 0, 9000, 0]
    you.press("Undo")
    you.press("Undo")
    assert "Di needs 500 to get on the board." in you.text(STATUS)

    you.press("Dice")
    enter(you, "445")
    you.reload()
    enter(you, "463")
    you.select("4")
    assert "Three 4s score 400" in you.text(STATUS)
    you.press("Keep & roll")
    assert you.text(STATUS) == "Di: roll 3 dice and tap their faces."
    enter(you, "123")
    you.press("Bank 500")
    enter(you, "223466")
    assert you.totals == [1500, 1500, 1500, 500, 0, 0]
    assert "Ed farkled." in you.text(STATUS)
    assert (you.count(".strip .slot"), you.count("[data-farkled]")) == (6, 0)

    you.press("Points")
    score(you, "10,000")
    assert you.text(".ribbon") == "Last round · 8,550 more to lead"
    for _ in range(5):
        you.press("Farkle")
    assert "Flo wins" in you.text(".result-card")
    assert not you.browser.awake_for
    assert len(you.stored_keys("game:")) == 1

    you.press("Undo")
    assert you.stored_keys("game:") == []
    score(you, "10050")
    you.press("Yes, 10,050")
    you.reload("")
    assert "Ed wins" in you.text(".result-card")
    assert you.texts(".pad-round:last-child bdi") == NAMES
    assert [seat.name for seat in you.record("pad").seats] == NAMES
    assert you.stored("table") is None


def test_the_quick_keys_add_to_what_is_typed(pad):
    you = pad()
    for key in ("+1,000", "+500", "+50"):
        you.press(key)
    assert you.value_of(POINTS) == "1,550"
    you.fill(POINTS, "lots")
    you.press("+100")
    you.press("Bank")
    assert you.totals == [100, 0]


def test_the_sheet_has_the_latest_round_first_and_follows_an_undo(pad):
    assert pad().text(".pad .empty") == "Each turn will be written here."
    you = pad("score 800", "score 300", *["farkle"] * 4, rules="zilch")
    you.press("Farkle")
    assert you.texts("[role=group] .pad-number") == ["4", "3", "2", "1"]
    assert you.texts(".score-sheet small") == ["−500", *["Farkle"] * 4, "+800", "+300"]
    assert you.text("#turn-6") == "Ann −500 300"
    you.press("Undo")
    assert you.texts("[role=group] .pad-number") == ["3", "2", "1"]


def test_the_keys_enter_a_turn(pad):
    you = pad(pad_entry="dice", shortcuts=False)
    you.type("1 1 2 r b c")
    assert you.attribute(".strip .dice", "aria-label") == "1, 1, 2"
    you.type("backspace 3 4 6 6 3 r b")
    assert "The 3 does not score" in you.text(STATUS)
    assert not you.is_enabled("Enter a 1")
    you.type("a r 5 2 3 3 1 b")
    assert you.totals == [250, 0]
    you.type("u")
    assert (you.totals, you.count("[data-face]")) == ([0, 0], 4)


def test_the_keys_for_dice_do_nothing_while_points_are_typed(pad):
    you = pad("score 500")
    before = you.stored("pad")
    you.type("1 a r b h")
    assert you.stored("pad") == before
    you.type("u")
    assert you.totals == [0, 0]


def test_dice_that_were_kept_can_still_be_banked_or_lost(pad):
    you = pad("112346")
    you.type("a r")
    you.press("Bank 200")
    assert you.totals == [200, 0]
    you.press("Undo")
    you.type("a r")
    you.press("Farkle")
    assert "Ann farkled and lost 200." in you.text(STATUS)


@pytest.mark.parametrize("how", ["button", "key"])
def test_a_piggyback_is_offered_as_at_the_table(pad, how):
    you = pad("score 500", "666234 keep 666 bank", rules="greed", pad_entry="dice")
    assert you.text("#pad-second") == "Continue 600 3 dice · 28% farkle"
    you.tap("#pad-second") if how == "button" else you.type("c")
    enter(you, "146")
    you.press("Bank 700")
    assert you.totals == [1200, 600]


def test_a_turn_begun_with_dice_is_finished_with_dice(pad):
    you = pad(pad_entry="dice")
    enter(you, "1")
    you.press("Points")
    assert "This turn began with dice." in you.text(PROBLEM)
    assert (you.is_checked("Dice"), you.browser.focused) == (True, "#way-dice")
    you.press("Farkle")
    assert (you.is_checked("Points"), you.text(PROBLEM)) == (True, "")


def test_a_hint_selects_dice_and_marks_the_game(pad):
    you = pad("111556")
    you.type("h")
    you.wait_until(lambda: you.count("[data-advised]"))
    assert you.attributes("[aria-pressed=true]", "data-face")[:3] == ["1", "1", "1"]
    assert you.record("pad").notes["Assisted"] == "yes"


def test_the_coach_stops_a_serious_mistake(pad):
    you = pad("111156", coach=True)
    you.select("5")
    you.press("Bank 50")
    you.wait_until(lambda: you.count("dialog"))
    assert you.totals == [0, 0]
    you.tap("dialog .answers .plain")
    assert you.totals == [50, 0]


@pytest.mark.parametrize("deaf", [False, True])
def test_a_second_tab_follows_and_never_overwrites(pad, visit, deaf):
    you = pad()
    other = visit("pad", beside=you)
    other.browser.deaf = deaf
    score(you, "500")
    if deaf:
        score(other, "300")
    assert other.totals == [500, 0]
    assert (other.count(".pad-turn"), "Another tab" in other.text(PROBLEM)) == (1, True)
    score(other, "300")
    assert you.totals == other.totals == [500, 300]


def test_a_rematch_keeps_the_players_and_the_rules_and_passes_the_start(pad):
    you = pad("score 4000", rules="tavern")
    assert you.attribute(".thumb a", "href").startswith("#review/")
    you.press("Rematch")
    assert (you.totals, you.texts(".totals .name")) == ([0, 0], ["Ben", "Ann"])
    assert you.record("pad").game.rules.target == 4000


def test_a_new_game_asks_before_it_ends_this_one(pad):
    you = pad("score 500")
    you.press("New game")
    assert not you.browser.awake_for
    you.press("Start game")
    you.press("Keep it")
    assert you.record("pad").game.totals == (500, 0)
    you.press("Start game")
    you.press("Abandon it")
    assert (you.browser.route, you.totals) == ("pad", [0, 0])


def test_taps_are_guarded_after_each_move_and_until_quiet_at_the_result(pad):
    you = pad(rules="tavern", pad_entry="dice")
    guards = you.browser.guards
    enter(you, "12344")
    assert guards == []
    enter(you, "6")
    assert guards == ["brief"]
    you.type("a")
    assert guards == ["brief"]
    for control in ("#pad-second", "#pad-first", "#pad-undo"):
        guards.clear()
        you.tap(control)
        assert guards == ["brief"]
    you.press("Points")
    score(you, "4000")
    assert (you.text("#rematch"), guards[-1]) == ("Rematch", "until quiet")


@pytest.mark.parametrize(("faces", "points"), [("555236", 500), ("222333", 2500), ("444236", 400)])
def test_tapping_each_die_of_a_set_banks_the_set_across_reloads(pad, faces, points):
    you = pad(pad_entry="dice")
    enter(you, faces)
    for place in range(6 if points > 500 else 3):
        you.tap(f"#strip-die-{place}")
        you.reload()
    you.press("Bank")
    assert you.totals == [points, 0]


def test_backspace_erases_a_key_and_never_a_turn(pad):
    you = pad("score 300")
    you.press("+500")
    you.press("+50")
    you.type("backspace")
    assert you.value_of(POINTS) == "500"
    you.type("backspace backspace backspace 4 5 0")
    assert (you.value_of(POINTS), you.totals) == ("450", [300, 0])
    assert you.attribute("#pad-points", "inputmode") == "none"


def test_the_sheet_shows_ten_rounds_at_a_time(pad):
    you = pad(*["farkle"] * 30)
    assert you.count(".pad-turn") == 20
    you.press("Earlier rounds")
    assert you.count(".pad-turn") == 30


def test_a_sum_is_added_up_and_two_numbers_are_refused(pad):
    you = pad()
    score(you, "50 100")
    assert ("50+100" in you.text(PROBLEM), you.totals) == (True, [0, 0])
    score(you, "50+100")
    you.press("+500")
    you.type("+ 5 0")
    you.press("Bank")
    assert you.totals == [150, 550]
    you.tap("#turn-0")
    you.fill(POINTS, "300 + 50", within="dialog")
    tap_in(you, "Save")
    assert you.totals == [350, 550]


def test_an_implausible_turn_is_banked_only_after_a_question(pad):
    you = pad()
    score(you, "35025")
    assert ("go up in 50s" in you.text(PROBLEM), you.count("dialog")) == (True, 0)
    score(you, "35000")
    assert you.text("#dialog-title") == "35,000 in one turn?"
    you.press("Change it")
    assert (you.totals, you.value_of(POINTS)) == ([0, 0], "35000")
    you.press("Bank")
    you.press("Yes, 35,000")
    assert you.totals == [35000, 0]


@pytest.mark.parametrize("how", ["button", "key"])
def test_a_piggyback_can_be_taken_while_points_are_typed(pad, how):
    you = pad("score 500", "666234 keep 666 bank", rules="greed")
    you.press("+100")
    assert you.text("#pad-second") == "Bank total 600"
    you.press("Erase")
    you.press("Continue 600") if how == "button" else you.type("c")
    assert "Ann continues from 600. Add the new points" in you.text(STATUS)
    you.reload()
    you.press("+100")
    you.press("Bank")
    assert (you.totals, you.value_of(POINTS)) == ([1200, 600], "")
