"""The score pad."""

import pytest
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Seat
from farkle.ui.text import say

NAMES = ['<b>Zoë, "Jr" (hard) #1', "Ben", "Cy", "Di", "Ed", "Flo"]
STATUS, PROBLEM, POINTS = ".pad [role=status]", ".pad [role=alert]", "Points this turn"


@pytest.fixture
def pad(visit):
    """Opens the pad on Ann and Ben's game, after these moves."""

    def pad(*lines, rules="standard", **settings):
        game = saved_game(*lines, rules=rules, seats=(Seat("Ann"), Seat("Ben")))
        return visit("pad", stored={"pad": game}, **settings)

    return pad


def score(you, typed):
    you.fill(POINTS, typed)
    you.press("Bank")


def enter(you, faces):
    for face in faces:
        you.press(f"Enter a {face}")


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
    assert you.texts(".pad-round:last-child bdi") == ["<b>Zoë,…", *NAMES[1:]]
    assert [seat.name for seat in you.record("pad").seats] == NAMES
    assert you.stored("table") is None


def test_the_set_up_seats_two_to_eight_people_and_lifts_the_throw_cap(visit):
    you = visit("pad")
    assert (you.count(".line-up li"), you.count("[aria-label^=Change], #add-animal")) == (2, 0)
    for _ in range(6):
        you.press("Add a player")
    assert you.count("#add-seat") == 0
    assert "no room for more than 8" in you.text(".line-up")
    you.press("Start game")
    record = you.record("pad")
    assert record.seats == tuple(Seat(f"Player {number}") for number in range(1, 9))
    assert (record.notes["Mode"], record.game.rules.roll_cap) == ("pad", 0)
    you.press("Players")
    assert "The pad is full." in you.text("dialog")
    tap_in(you, "Remove Player 3")
    assert (you.count("#pad-name"), "full" in you.text("dialog")) == (1, False)
    tap_in(you, "Close")
    you.press("Standard · 10,000")
    assert you.count("dialog table.scoring") == 1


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


def test_share_never_calls_a_player_you(visit):
    game = saved_game("score 10000", "farkle", seats=(Seat(say("seats.you")), Seat("Ben")))
    you = visit("pad", stored={"pad": game})
    you.wait(1)
    you.press("Share")
    text, _, picture = you.browser.shared.pop()
    assert "Player 1 on 10,000" in revealed(text)
    assert revealed(picture["headline"]) == "Player 1 wins"


def tap_in(you, *keys):
    for key in keys:
        you.press(key, within="dialog")


def test_backspace_erases_a_key_and_never_a_turn(pad):
    you = pad("score 300")
    you.press("+500")
    you.press("+50")
    you.type("backspace")
    assert you.value_of(POINTS) == "500"
    you.type("backspace backspace backspace 4 5 0")
    assert (you.value_of(POINTS), you.totals) == ("450", [300, 0])
    assert you.attribute("#pad-points", "inputmode") == "none"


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


def test_players_come_and_go_and_the_game_is_shared_reviewed_and_counted(pad):
    you = pad("score 3000", rules="tavern", family=["Cy", "ann"])
    you.press("Players")
    assert you.texts(".pad-chips button") == ["Cy"]
    tap_in(you, "Cy", "Move Cy up", "Rename Ben")
    you.fill("Rename Ben", "ANN")
    tap_in(you, "Save")
    assert "already in this game" in you.text("dialog .problem")
    you.fill("Rename Ben", "Benny")
    tap_in(you, "Save", "Let Ann leave", "Skip Cy’s turn")
    you.reload()
    assert (you.texts(".totals .name"), you.totals) == (["Cy", "Benny", "Ann"], [0, 0, 3000])
    score(you, "4000")
    you.press("Share")
    text, _, picture = you.browser.shared[0]
    assert "4,000" in text
    assert [revealed(row["name"]) for row in picture["rows"]] == ["Benny", "Cy", "Ann (left)"]
    you.tap(".thumb a")
    you.wait_until(lambda: you.count("svg"))
    you.press("Back")
    you.press("Rematch")
    assert you.texts(".totals .name") == ["Benny", "Cy"]
    you.press("Family table")
    you.wait_until(lambda: you.count(".grid"))
    assert you.texts("tbody th") == ["Benny", "Ann", "Cy"]
    assert you.texts("tbody td") == ["1", "1", "4,000", "1", "0", "3,000", "1", "0", "0"]


def test_the_family_table_counts_pass_and_play_but_no_computer_or_stock_name(visit):
    def won(*seats):
        return saved_game("score 4000", rules="tavern", seats=seats)

    games = [
        won(Seat("ann"), Seat("Player 2")),
        won(Seat("Ben"), Seat("Ann"), Seat("Fox", "fox")),
        won(Seat("Ben"), Seat("Fox", "fox")),
    ]
    you = visit("family", stored={f"game:{n}": game for n, game in enumerate(games)})
    you.wait_until(lambda: you.count(".grid"))
    assert [name.lower() for name in you.texts("tbody th")] == ["ben", "ann"]
    assert you.texts("tbody td") == ["1", "1", "4,000", "1", "1", "4,000"]


def test_players_are_picked_with_a_tap_and_survive_a_reload_of_the_set_up(visit):
    you = visit("pad/new", family=["Ann", "Ben", "Cy", 7])
    for name in ("Cy", "Ann", "Ben"):
        you.press(name)
    assert you.services.settings.seats("pad_seats") == [Seat("Cy"), Seat("Ann"), Seat("Ben")]
    you.reload()
    you.fill("Name of player 3", "Di")
    you.press("Start game")
    you.press("New game")
    assert you.texts(".pad-chips button") == ["Ben"]


def test_the_sheet_shows_ten_rounds_at_a_time(pad):
    you = pad(*["farkle"] * 30)
    assert you.count(".pad-turn") == 20
    you.press("Earlier rounds")
    assert you.count(".pad-turn") == 30


def test_either_tab_can_undo_what_the_other_corrected(pad, visit):
    you = pad("score 500", "score 600")
    other = visit("pad", beside=you)
    you.tap("#turn-0")
    tap_in(you, "Farkle")
    other.press("Undo")
    assert you.totals == other.totals == [500, 600]
    you.press("Redo")
    assert you.totals == other.totals == [0, 600]


def test_a_player_added_by_mistake_is_removed_without_a_trace(pad):
    you = pad("score 500")
    before = you.record("pad")
    you.press("Players")
    you.fill("New player’s name", "Cy")
    tap_in(you, "Add")
    you.reload()
    you.press("Players")
    assert you.texts(".pad-players .small") == ["Leave", "Remove", "Remove"]
    tap_in(you, "Remove Cy", "Close")
    assert (you.record("pad").game, you.record("pad").seats) == (before.game, before.seats)
    you.press("Undo")
    assert you.texts(".totals .name") == ["Ann", "Ben", "Cy"]


def test_a_look_alike_or_an_unseen_name_cannot_join(pad):
    you = pad(family=["A\u200bnn", "Cy"])
    you.press("Players")
    assert you.texts(".pad-chips button") == ["Cy"]
    for typed, reason in [("A\u200dnn", "already in this game"), ("\u200b", "Type a name")]:
        you.own_words |= {typed}
        you.fill("New player’s name", typed)
        tap_in(you, "Add")
        assert reason in you.text("dialog .problem")


def test_one_unnamed_player_has_a_name_that_fits_a_sentence(visit):
    you = visit("pad")
    you.press("Remove player 2")
    you.press("Start game")
    assert you.text(STATUS) == "Player 1’s turn."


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


def test_an_implausible_correction_is_made_only_after_a_question(pad):
    you = pad("score 500")
    you.tap("#turn-0")
    you.fill(POINTS, "35000", within="dialog")
    tap_in(you, "Save", "Save")
    assert (you.text("dialog .problem"), you.totals) == ("35,000 in one turn?", [500, 0])
    tap_in(you, "Yes, 35,000")
    assert (you.totals, you.count("dialog")) == ([35000, 0], 0)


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


def test_someone_who_reaches_the_target_and_goes_home_wins_and_is_marked(pad):
    you = pad("farkle")
    you.press("Players")
    assert "leaves now cannot win" in you.text("dialog")
    tap_in(you, "Close")
    score(you, "10000")
    you.press("Players")
    assert "can leave and still win" in you.text("dialog")
    tap_in(you, "Let Ben leave", "Close")
    assert you.count(".pad-away .crown") == you.count(".crown") == 1
    you.reload()
    you.press("Farkle")
    assert you.texts(".standings li div") == ["Ben left", "Ann"]
    assert "Ben wins" in you.text(".result-card")
    you.tap("#turn-1")
    you.fill(POINTS, "9000+1000", within="dialog")
    tap_in(you, "Save")
    you.press("Share")
    text, _, picture = you.browser.shared[0]
    assert "Ben (left) on 10,000" in revealed(text)
    assert [revealed(row["name"]) for row in picture["rows"]] == ["Ben (left)", "Ann"]
    you.go("stats")
    you.wait_until(lambda: you.count("a.line"))
    assert "Ben wins" in you.text("a.line")
    assert "Ann and Ben (left)" in you.text("a.line")
