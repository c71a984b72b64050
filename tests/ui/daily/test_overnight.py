"""What other screens say of today's dice when they are left open overnight."""

from dataclasses import replace

from farkle.play.daily.game import daily_record, local_day
from farkle.play.daily.par import par_game
from farkle.play.games.modes import DAILY_GAME
from farkle.strategy.slices import finish

DAY = 24 * 3600


def finish_the_day(you):
    now = you.browser.now()
    record = daily_record(local_day(now), DAILY_GAME, "You", now)
    game = finish(par_game(local_day(now)))
    notes = {**record.notes, "Total": str(game.totals[0])}
    you.services.store.keep(replace(record, game=game, notes=notes))


def test_home_offers_the_new_dice(visit):
    you = visit("guide")
    finish_the_day(you)
    you.go("home")
    assert "New dice tomorrow" in you.text('[href="#daily"]')
    you.device.epoch += DAY
    you.wait(6)
    assert "Play today to make it two days" in you.text('[href="#daily"]')


def test_my_stats_ends_a_streak_that_was_missed(visit):
    you = visit("guide")
    finish_the_day(you)
    you.device.epoch += DAY
    finish_the_day(you)
    you.go("stats")
    you.wait_until(lambda: you.count("[data-done=all]"))
    before = you.text("#page")
    you.device.epoch += 2 * DAY
    you.wait(6)
    overnight = you.text("#page")
    you.reload()
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert before != overnight == you.text("#page")
