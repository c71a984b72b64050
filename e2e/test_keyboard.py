"""The table by keyboard and screen reader, and in forced colours."""

from audit import Typist
from playwright.sync_api import expect
from typed_games import saved_game

from farkle.play.table.selecting import places_of
from farkle.strategy.bots import BOTS


def test_a_round_is_announced_word_for_word(page, site):
    player = Typist(page, site, hurry=True, shortcuts=False)
    assert player.heard() == ["Your turn."]
    player.will_throw("152336", "222333", "666234", "223466", "223466")
    player.press("Roll")
    expect(player.dice.first).to_be_focused()
    player.type("Space Tab Tab Space Space Shift+Tab Enter b")
    player.expect_totals(150, 3100)
    player.wait_for_my_move()
    player.type("r")
    player.expect_status("Badger farkled. Your turn.")
    assert player.heard() == [
        "You rolled 1, 5, 2, 3, 3, 6.",
        "Tap the dice you want to keep.",
        "One 1 scores 100",
        "The 2 does not score",
        "One 1 scores 100",
        "One 1 and one 5 score 150",
        "You banked 150.",
        "You have 150.",
        "Badger’s turn.",
        "Badger rolled 2, 2, 2, 3, 3, 3.",
        "Badger keeps two triplets for 2,500.",
        "Hot dice!",
        "Badger rolled 6, 6, 6, 2, 3, 4.",
        "Badger keeps three 6s for 600.",
        "Badger banks 3,100 rather than risk 3 dice.",
        "Badger has 3,100.",
        "Your turn.",
        "You rolled 2, 2, 3, 4, 6, 6.",
        "You farkled.",
        "Badger’s turn.",
        "Badger rolled 2, 2, 3, 4, 6, 6.",
        "Badger farkled.",
        "Your turn.",
    ]


def test_the_focus_is_never_lost_in_a_whole_game(page, site):
    player = Typist(page, site, game=saved_game(target=1500), hurry=True, shortcuts=False)
    player.type("Tab")
    while page.evaluate("document.activeElement.id") != "roll":
        player.type("Tab")
    while player.wait_for_my_move():
        game = player.record().game
        choice = BOTS["medium"](game)
        if game.dice:
            expect(player.dice.first).to_be_focused()
            for place in range(len(game.dice)):
                player.type("Space Tab" if place in places_of(choice.keep, game.dice) else "Tab")
            player.type("Tab Tab" if choice.bank else "Tab")  # Past the Hint button.
        page.keyboard.press("Enter" if game.dice or not game.events else "r")
    expect(page.locator("#outcome")).to_be_focused()
    assert player.lost_focus() == []


def test_in_forced_colours_every_state_still_shows(new_page, site):
    page = new_page(forced_colors="active", reduced_motion="reduce")
    player = Typist(page, site, game=saved_game("152346"), shortcuts=False)

    def expect_change(selector, keys):
        before = page.locator(selector).first.screenshot()
        player.type(keys)
        assert page.locator(selector).first.screenshot() != before

    def looks(selector):
        return page.locator(selector).first.evaluate("""(node) => {
          const style = getComputedStyle(node);
          return [style.color, style.outlineStyle, style.boxShadow, style.backgroundImage];
        }""")

    expect_change("#dice", "1")
    assert "gradient" in looks("#dice .die")[3]
    assert looks("#dice [aria-pressed=true]")[2] != looks("#dice [aria-pressed=false]")[2]
    assert looks(".seat[aria-current]")[1] != looks(".seat:not([aria-current])")[1]
    enabled = looks("#bank")[0]
    player.type("3")
    assert looks("#bank")[0] != enabled
    player.press("Menu")
    assert (
        looks(".segments label:has(:checked)")[1] != looks(".segments label:not(:has(:checked))")[1]
    )
    page.get_by_role("switch", name="Sound").focus()
    expect_change("#sound", "Space")
