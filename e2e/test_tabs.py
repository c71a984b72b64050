"""One game, open in two tabs."""

import pytest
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
NO_STORAGE_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def notice(player):
    return player.page.locator("#notice-other-tab")


def another_tab(player, site, *scripts, **options):
    page = player.page.context.new_page()
    for script in scripts:
        page.add_init_script(script)
    return Player(page, site, seed=2, **options)


def dice_thrown(player):
    return sum(len(each.faces) for each in player.record().game.events if isinstance(each, Roll))


def test_one_tab_at_a_time_runs_the_computers_and_the_other_follows(page, site):
    first = Player(page, site, game=saved_game("111234", seats=SEATS))
    second = another_tab(first, site)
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
    for taker, other in [(first, second)]:
        taker.press("Play here")
        expect(notice(other)).to_contain_text("You are watching a game")
        expect(notice(taker)).to_be_hidden()
        taker.page.wait_for_timeout(600)
    first.wait_for_my_move()
    assert sum(drawn()) == dice_thrown(first) - 6

    # With its timers stopped, the first tab gets no further than this farkle.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    first.will_throw("223346")
    first.roll_button.dispatch_event("click")
    expect(second.page.locator("#log li")).to_have_count(5)
    before = drawn()[1]
    page.close()
    expect(notice(second)).to_be_hidden()
    second.page.wait_for_function(f"() => drawn > {before}")


@pytest.mark.parametrize("locks", ["", "delete Navigator.prototype.locks"], ids=["locks", "none"])
def test_a_tab_that_has_not_heard_of_a_throw_cannot_throw_over_it(page, site, locks):
    page.add_init_script(f"{NO_STORAGE_EVENTS}; {locks}")
    deaf = Player(page, site, game=saved_game("score 500", "farkle"))
    second = another_tab(deaf, site, locks)
    expect(notice(deaf)).to_have_count(0 if locks else 1)
    second.roll("112346")
    page.wait_for_function("() => localStorage['farkle:table'].includes('112346')")
    deaf.roll("555234")
    expect(notice(deaf)).to_contain_text("another tab")
    assert deaf.faces() == "112346"
    assert deaf.record().game.throws == 1
