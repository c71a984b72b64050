"""The real import system, with the second part of the page's Python held back."""

from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

PART = "second_part.zip.gz"
# The next sound fails, as a fault in our own code would.
BREAK_ONCE = """() => {
  const { farkleSound } = window;
  window.farkleSound = () => { window.farkleSound = farkleSound; throw new Error("no sound"); };
}"""
# However slowly the test runs, a held fetch is not given up.
NO_TIME_LIMIT = """{
  const real = setTimeout;
  window.setTimeout = (f, ms, ...rest) => real(f, ms > 15000 ? ms * 100 : ms, ...rest);
}"""


class HastyPlayer(Player):
    READY = "html[data-ready][data-partial]"


def test_the_table_plays_without_it_and_all_else_waits(new_page, own_site):
    page = new_page(allow_errors=True, **PHONE)
    own_site.faults[PART] = "held"
    game = saved_game("score 500", "farkle")
    page.add_init_script(NO_TIME_LIMIT)
    player = HastyPlayer(page, own_site, game=game, sound=True)
    notice = page.locator("#notice-second-part")
    player.roll("111234")
    player.press("Hint")
    player.press("Show the hint")
    expect(notice).to_contain_text("still loading")

    page.evaluate(BREAK_ONCE)
    page.locator("#die-0").click()
    expect(page.locator("#notice-trouble")).to_be_attached()
    page.locator("#notice-trouble").get_by_role("button", name="Dismiss").click()

    player.open("New game")
    expect(page.locator("#table")).to_be_hidden()
    expect(notice).to_be_in_viewport()
    player.press("Back")
    player.bank("111")
    expect(notice).to_contain_text("still loading")  # For the computer's turn.

    player.sit_down(saved_game("score 1000", rules="classic", target=1000))
    expect(notice).to_be_visible()  # For the result.
    own_site.resume.set()
    expect(player.result).to_be_visible()
    expect(notice).to_be_hidden()
    expect(page.locator("#notice-trouble")).to_be_hidden()


def test_a_link_and_a_restore_outlast_failures_and_never_mix_releases(
    new_page, own_site, next_release
):
    page = new_page(allow_errors=True)
    own_site.faults[PART] = "cut"
    aside = {"unreadable:1": saved_game("score 500", "farkle")}
    player = HastyPlayer(page, own_site, route="#guide", stored=aside)
    notice = page.locator("#notice-second-part")
    expect(notice).to_contain_text("could not load")

    # A new release has another folder, and the host no longer has the old one.
    own_site.files = dict(next_release)
    own_site.faults.clear()
    player.press("Try again")
    page.wait_for_selector("html[data-release=next]", state="attached")
    assert page.locator("#page h1").is_visible()
    assert player.record().game.totals == (500, 0)
