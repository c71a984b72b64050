"""The table's shortcuts, moments and pace."""

import pytest
from typed_games import saved_game

from farkle import Seat


def test_one_tap_takes_a_combination_and_names_it(visit):
    you = visit(game=saved_game("414245"))
    you.tap("#die-2")
    assert you.pressed == [True, False, True, False, True, False]
    assert (you.text("#banner"), you.text("#stake")) == ("Three 4s! 400", "400 at risk")
    you.press("Take all")
    assert "Three 4s, one 1, and one 5 score 550" in you.status
    assert not you.count("#take-all")
    assert "Assisted" not in you.record().notes


def test_the_only_keep_is_selected_already_and_can_be_put_back(visit):
    you = visit()
    you.roll("223416")
    assert (you.pressed.index(True), you.is_enabled("Bank")) == (4, True)
    assert "One 1 scores 100" in you.status
    you.heard()
    you.tap("#die-4")
    assert (you.pressed.index(True), you.heard()) == (4, ["One 1 scores 100"])
    you.tap("#die-4")
    assert not any(you.pressed)


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    ("faces", "first", "keys", "points"),
    [
        ("555236", "", "1 2 3", 500),
        ("222333", "", "6 1 2 5 3 4", 2500),
        ("424643", "", "1 3 5", 400),
        ("555231", "a", "1 2 3 6", 600),
        ("666234", "h", "3 2 1", 600),
    ],
)
def test_tapping_each_die_of_a_set_banks_the_set(visit, faces, first, keys, points, reloads):
    you = visit(game=saved_game(faces, seats=(Seat("Ann"), Seat("Ben"))))
    you.type(first)
    for key in keys.split():
        you.wait(30)
        you.tap(f"#die-{int(key) - 1}")
        if reloads:
            you.reload()
    you.tap("#bank")
    assert you.record().game.totals[0] == points


@pytest.mark.parametrize(
    ("faces", "taps", "words", "spoiled"),
    [
        ("444126", "1", "2 more 4s make 400", []),
        ("444126", "1 2", "One more 4 makes 400", []),
        ("444126", "1 4", "2 more 4s make 500", []),
        ("444126", "1 5", "The 2 does not score", ["2"]),
        ("123456", "2 3", "4 more dice make 1,500", []),
    ],
)
def test_progress_towards_a_set_is_never_shown_as_wrong(visit, faces, taps, words, spoiled):
    you = visit(game=saved_game(faces), shortcuts=False)
    assert not you.count("#take-all")
    you.type(taps)
    assert words in you.status
    assert you.attributes("[data-spoiled]", "data-face") == spoiled


def test_the_dice_that_score_can_be_outlined_and_a_keyboard_sees_the_positions(visit):
    you = visit(game=saved_game("444126"), outline=True)
    assert you.attributes("[data-outlined]", "data-face") == ["4", "4", "4", "1"]
    assert not you.count("#dice kbd")
    you.type("Tab")
    assert you.texts("#dice kbd") == list("123456")


def test_a_quick_player_can_type_while_the_dice_are_still_tumbling(visit):
    you = visit()
    you.will_throw("152336")
    you.tap("#roll")
    you.type("2")
    assert (you.pressed.index(True), you.is_enabled("Bank")) == (1, True)


@pytest.mark.parametrize("kept", ["111234 keep 111", "152346 keep 1"])
def test_nothing_gives_a_roll_away_before_it_settles(visit, kept):
    seen = []
    for scores in (True, False):
        you = visit(game=saved_game(kept))
        count = you.record().game.dice_left
        you.will_throw(("15346" if scores else "23346")[:count])
        you.tap("#roll")
        looks = you.count("[data-suspense]"), you.text("#stake"), you.text(".playing")
        seen.append(
            (
                looks,
                round(you.wait_until(lambda you=you: you.text("#prompt") or you.text("#news")), 1),
            )
        )
    assert seen[0] == seen[1]
    assert seen[0][0][0] == kept.startswith("111")


@pytest.mark.parametrize(
    ("kept", "weight"),
    [("152346 keep 15", 0), ("444236 keep 444", 1), ("111234 keep 111", 2)],
)
def test_a_farkles_weight_follows_the_loss(visit, kept, weight):
    you = visit(game=saved_game(kept))
    you.roll("2346"[: you.record().game.dice_left])
    assert you.count(f"#banner .farkle.weight-{weight}")
    assert you.text("#stake").endswith(" lost")


def test_a_bank_flies_to_its_total_and_a_change_of_lead_is_marked(visit):
    you = visit(game=saved_game("score 100", "score 300", "444236"))
    you.bank()
    you.wait_until(lambda: you.count("[data-banked-by='0']"), at_most=1)
    assert (you.text("#banner"), you.text("#stake")) == ("You take the lead", "400 banked")


def test_a_tap_on_the_computers_dice_skips(visit):
    you = visit(game=saved_game("farkle", "666234"))
    assert you.text("#skip") == "Tap to skip"
    you.wait_for_status("keeps")
    you.tap("#die-4")
    assert you.totals == [0, 600]
    you.wait_for_my_move()
    assert not you.count("#skip")


@pytest.mark.parametrize(
    ("rules", "turns", "options", "note"),
    [
        ("zilch", ["score 9500", "score 10000"], {}, "and lose the game"),
        ("standard", ["score 9500", "score 10000"], {}, "and draw"),
        ("standard", ["score 9450", "score 10000"], {}, "and lose the game"),
        ("standard", ["score 9550", "score 10000"], {}, "and win"),
        ("standard", ["score 50", "score 1000"], {"roll_cap": 2}, "and lose the game"),
        ("standard", ["score 50", "score 1000"], {}, "total 550"),
    ],
)
def test_bank_warns_of_every_bank_that_loses(visit, rules, turns, options, note):
    you = visit(game=saved_game(*turns, "555236", rules=rules, **options))
    you.select("555")
    assert you.text("#bank") == f"Bank 500 {note}"


def test_buttons_are_guarded_after_a_press_and_when_the_result_takes_their_place(visit):
    you = visit(game=saved_game("score 9500", "score 9000", "666234"))
    you.will_throw("223466")
    you.bank()
    assert you.browser.guards == ["until quiet"]
    you.wait_for_my_move()
    assert you.browser.guards == ["until quiet"] * 2


@pytest.mark.parametrize("remarks", [True, False])
def test_an_animal_shows_its_mood_and_its_remarks_can_be_muted(visit, remarks):
    you = visit(game=saved_game("farkle"), remarks=remarks)
    you.will_throw("152336", "2346")
    you.wait_until(lambda: you.count("#seats [data-mood=happy]"), at_most=5)
    assert you.count("#banner .remark") == remarks
    you.wait_until(lambda: you.count("#seats [data-mood=sad]"), at_most=5)
    you.wait(6)
    assert (you.attribute(".animal .portrait", "data-mood"), you.text("#banner")) == ("calm", "")


def test_two_players_never_look_the_same(visit):
    names = ("Christopher Robin", "Christopher Wren", "Ann", "Ann")
    you = visit(game=saved_game(seats=[Seat(name) for name in names]))
    assert len(set(you.texts("#seats .name"))) == 4


@pytest.mark.parametrize(("moves", "asked"), [(["score 300"], 0), (["score 300", "152336"], 1)])
def test_a_game_that_only_the_animal_has_begun_is_left_at_no_cost(visit, moves, asked):
    you = visit("new", game=saved_game(*moves, seats=(Seat("Fox", "fox"), Seat("You"))))
    you.press("Start game")
    assert (you.count("dialog"), you.stored_keys("game:")) == (asked, [])


def test_a_tap_on_a_die_is_handled_once_and_not_again_by_the_felt(visit, monkeypatch):
    you, handled = visit(game=saved_game("414245")), []
    monkeypatch.setattr(you, "do", handled.append)
    you.tap("#die-2")
    assert len(handled) == 1
