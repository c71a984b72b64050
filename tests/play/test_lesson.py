"""The guided game's script."""

from farkle import Seat
from farkle.play.lesson import Lesson


def test_following_the_script_meets_a_farkle_and_hot_dice_and_wins():
    lesson = Lesson("Guided", (Seat("You"), Seat("Computer", "easy")))
    while not lesson.game.over:
        lesson.play(lesson.wanted)
    yours = [after for before, _, after in lesson.game.replay() if before.seat == 0]
    assert any(game.hot_dice for game in yours)
    assert any(game.seat == 1 and not game.last_turn.banked for game in yours)
    assert (lesson.game.totals, lesson.game.winners) == ((2000, 600), (0,))
