"""The guided game's script."""

from farkle import Seat
from farkle.play.table.lesson import Lesson
from farkle.strategy.review import review


def played():
    lesson = Lesson("Guided", (Seat("You"), Seat("Badger", "medium")))
    while not lesson.game.over:
        lesson.play(lesson.wanted)
    return lesson.game


def test_the_script_meets_a_farkle_a_straight_and_the_last_round_and_wins():
    game = played()
    yours = [after for before, _, after in game.replay() if before.seat == 0]
    assert any(each.hot_dice and each.tray == ((1, 2, 3, 4, 5, 6),) for each in yours)
    assert any(each.seat == 1 and not each.last_turn.banked for each in yours)
    assert (game.closer, game.totals, game.winners) == (1, (2500, 2100), (0,))


def test_the_review_finds_no_fault_with_what_the_lesson_teaches():
    decisions = [m.decision for m in review(played()).moments if m.decision and m.game.seat == 0]
    assert len(decisions) == 5
    assert {decision.grade for decision in decisions} <= {"best", "fine"}
