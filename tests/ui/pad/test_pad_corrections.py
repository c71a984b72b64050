"""Undo, Redo and corrections on the score pad."""

from pad_taps import POINTS, STATUS, tap_in


def test_a_correction_is_undone_and_redone_by_name(pad):
    you = pad("score 500", "score 600", "score 300")
    you.tap("#turn-0")
    assert you.text("#dialog-title") == "Ann’s 500 in round 1"
    tap_in(you, "+100", "+50", "Save")
    assert (you.totals, you.count("dialog")) == ([450, 600], 0)
    assert you.count(".seat:last-child .pad-leader") == you.count(".pad-leader") == 1
    you.press("Undo")
    assert "Undone: the correction to Ann’s round 1." in you.text(STATUS)
    you.press("Undo")
    assert "Undone: Ann’s 300 in round 2." in you.text(STATUS)
    you.press("Redo")
    you.press("Redo")
    assert (you.totals, you.is_enabled("Redo")) == ([450, 600], False)
    you.tap("#turn-1")
    tap_in(you, "Remove")
    you.reload()
    assert (you.totals, you.text("#turn-1")) == ([450, 0], "Ben Skipped 0")


def test_a_correction_that_a_later_turn_forbids_names_it_and_changes_nothing(pad):
    you = pad("score 500", "farkle", "score 300", rules="greed")
    before = you.stored("pad")
    you.tap("#turn-0")
    tap_in(you, "+400", "Save")
    assert "You need 500" in you.text("dialog .problem")
    tap_in(you, "Farkle")
    assert "Ann’s 300 in round 2 impossible. You need 500" in you.text("dialog .problem")
    assert you.stored("pad") == before
    tap_in(you, "Correct that turn first")
    assert you.text("#dialog-title") == "Ann’s 300 in round 2"


def test_a_correction_can_end_the_game_sooner_and_undo_brings_the_rest_back(pad):
    you = pad("score 3000", "farkle", "score 500", "score 700", rules="tavern")
    you.tap("#turn-2")
    tap_in(you, "+1,000", "Save")
    assert "end the game before Ben’s 700 in round 2" in you.text("dialog .problem")
    tap_in(you, "End it there, without the later turns")
    assert "Ann wins" in you.text(".result-card")
    you.reload()
    you.press("Undo")
    assert (you.totals, you.stored_keys("game:")) == ([3500, 700], [])
    you.go("home")
    you.go("pad")
    you.press("Redo")
    assert "Put back: the correction to Ann’s round 2." in you.text(STATUS)
    assert (you.totals, len(you.stored_keys("game:"))) == ([4000, 0], 1)


def test_either_tab_can_undo_what_the_other_corrected(pad, visit):
    you = pad("score 500", "score 600")
    other = visit("pad", beside=you)
    you.tap("#turn-0")
    tap_in(you, "Farkle")
    other.press("Undo")
    assert you.totals == other.totals == [500, 600]
    you.press("Redo")
    assert you.totals == other.totals == [0, 600]


def test_an_implausible_correction_is_made_only_after_a_question(pad):
    you = pad("score 500")
    you.tap("#turn-0")
    you.fill(POINTS, "35000", within="dialog")
    tap_in(you, "Save", "Save")
    assert (you.text("dialog .problem"), you.totals) == ("35,000 in one turn?", [500, 0])
    tap_in(you, "Yes, 35,000")
    assert (you.totals, you.count("dialog")) == ([35000, 0], 0)
