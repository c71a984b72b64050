"""Spoken scores."""

from pseudo_language import revealed
from typed_games import saved_game

from farkle import Seat

TWO = (Seat("Ann"), Seat("Ben"))


def said(you):
    """What has been spoken since the last call. An empty line stops the voice."""
    lines, you.browser.spoken = you.browser.spoken, []
    return [revealed(line) for line in lines]


def score(you, points):
    you.fill("Points this turn", points)
    you.press("Bank")


def test_nothing_is_said_until_the_menu_asks_and_it_tells_of_a_missing_voice(visit):
    you = visit("pad", stored={"pad": saved_game(seats=TWO)})
    score(you, "500")
    you.press("Menu")
    assert said(you) == []
    assert "no English voice" not in you.text("dialog")
    you.browser.voice_installed = False
    you.tap("#speech")
    assert "no English voice" in you.text("dialog")
    you.tap("#speech")
    assert said(you) == ["The scores will be read aloud.", ""]


def test_the_pad_says_each_turn_once_and_no_old_news(visit):
    game = saved_game("score 2050", "score 500", seats=TWO)
    you = visit("pad", stored={"pad": game}, speech=True)
    other = visit("pad", beside=you)
    assert said(you) == said(other) == ["Ann’s turn."]
    score(you, "350")
    you.press("Farkle")
    assert said(you) == ["Ann banked 350, and has 2,400. Ben’s turn.", "Ben farkled. Ann’s turn."]
    you.press("Undo")
    assert said(you) == ["", "Ben’s turn."]
    you.tap("#turn-0")
    you.fill("Points this turn", "9000", within="dialog")
    you.press("Save")
    assert said(you) == ["", "Ann now has 9,350. Ben’s turn."]
    you.reload()
    assert said(you) == ["Ben’s turn."]
    score(you, "9500")
    you.press("Farkle")
    chase, end = said(you)
    assert chase.startswith("Ben banked 9,500, and has 10,000.")
    assert "700" in chase
    assert end == "Ann farkled. Ben wins with 10,000."
    assert said(other) == []


def test_only_the_table_in_charge_speaks_and_never_before_the_dice_land(visit):
    other = visit(stored={"table": saved_game("111234", seats=TWO)}, speech=True)
    you = visit(beside=other)
    you.wait(1)
    said(other)
    assert said(you) == ["Ann’s turn."]
    you.bank("111")
    you.wait_for_my_move()
    assert said(you) == ["Ann banked 1,000, and has 1,000. Ben’s turn."]
    you.will_throw("223466")
    you.tap("#roll")
    assert said(you) == []
    you.wait(5)
    assert said(you) == ["Ben farkled. Ann’s turn."]
    you.go("home")
    assert (said(you), said(other)) == ([""], [])
