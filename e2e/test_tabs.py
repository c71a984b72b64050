"""One game, open in two tabs."""

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat
from farkle.engine.events import Roll

# The computers take long enough over a round for a test to do things in the middle of it.
SEATS = (Seat("You"), *(Seat(name, "easy") for name in ("Ada", "Bot", "Cog")))
COUNT_THROWS = """() => {
  const throwDice = crypto.getRandomValues;
  window.drawn = 0;
  crypto.getRandomValues = (array) => {
    throwDice(array);
    if (array.length <= 6) drawn += array.filter((byte) => byte < 252).length;
    return array;
  };
}"""
MAY_BE_DEAF = "addEventListener('storage', (e) => window.isDeaf && e.stopImmediatePropagation())"
NO_LOCKS = "delete Navigator.prototype.locks"


def notice(player):
    return player.page.locator("#notice-other-tab")


def another_tab(player, site, *scripts, **options):
    page = player.page.context.new_page()
    for script in scripts:
        page.add_init_script(script)
    return Player(page, site, seed=2, **options)


def dice_thrown(player):
    return sum(len(each.faces) for each in player.record().game.events if isinstance(each, Roll))


def try_to_throw_over(thrower, deaf):
    """A tab that has not heard of a throw tries one of its own, and is shown the first."""
    before = thrower.record().game.throws
    thrower.roll("112346")
    deaf.page.wait_for_function("() => localStorage['farkle:table'].trim().endsWith('112346')")
    deaf.roll("555234")
    expect(notice(deaf)).to_contain_text("another tab")
    assert deaf.faces() == "112346"
    assert deaf.record().game.throws == before + 1


def test_one_tab_at_a_time_runs_the_computers_and_the_other_follows(page, site):
    first = Player(page, site, game=saved_game("111234", seats=SEATS))
    second = another_tab(first, site, MAY_BE_DEAF)
    expect(notice(second)).to_contain_text("It carries on here")
    expect(notice(first)).to_contain_text("You are watching a game")
    for player in first, second:
        player.page.evaluate(COUNT_THROWS)

    def drawn():
        return [player.page.evaluate("drawn") for player in (first, second)]

    second.bank("111")
    second.page.wait_for_function("() => drawn > 0")
    expect(page.locator("#seats .total").first).to_have_text("1,000")
    assert drawn()[0] == 0

    # The lead changes hands in the middle of the computers' turns.
    first.press("Play here")
    expect(notice(second)).to_contain_text("You are watching a game")
    expect(notice(first)).to_be_hidden()
    page.wait_for_timeout(600)
    first.wait_for_my_move()
    assert sum(drawn()) == dice_thrown(first) - 6

    second.wait_for_my_move()
    second.page.evaluate("window.isDeaf = true")
    try_to_throw_over(first, second)
    second.page.evaluate("window.isDeaf = false")
    first.select("1")

    # With its timers stopped, the first tab gets no further than this farkle.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    first.will_throw("22334")
    first.roll_button.dispatch_event("click")
    expect(second.page.locator("#log li")).to_have_count(5)
    before = drawn()[1]
    page.close()
    expect(notice(second)).to_be_hidden()
    second.page.wait_for_function(f"() => drawn > {before}")


def test_without_locks_a_tab_that_has_not_heard_of_a_throw_cannot_throw_over_it(page, site):
    page.add_init_script(f"{MAY_BE_DEAF}; {NO_LOCKS}; window.isDeaf = true")
    deaf = Player(page, site, game=saved_game("score 500", "farkle"))
    second = another_tab(deaf, site, NO_LOCKS)
    expect(notice(deaf)).to_have_count(0)
    try_to_throw_over(second, deaf)
