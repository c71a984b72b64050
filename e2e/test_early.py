"""Playing before Python has arrived."""

from player import LOADED_DICE, PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Record

# Notes every set of faces that the felt shows, with the name of its tumble.
WATCH_FELT = """
window.felts = new Set();
new MutationObserver(() => {
  const faces = [...document.querySelectorAll("#dice [data-face]")].map((die) => die.dataset.face);
  felts.add(`${faces.join("")} ${document.querySelector("#felt").dataset.tumble}`);
}).observe(document.body, { subtree: true, childList: true, attributes: true });
"""
LONG_AGO = "localStorage['farkle:cache:last-day'] = '2020-01-01'"


def open_held(page, site):
    site.faults[".wasm"] = "held"
    page.route("**/*.wasm", lambda route: route.continue_())  # This turns the HTTP cache off.
    page.add_init_script(LOADED_DICE.replace("SEED", "1"))
    page.goto(site.url, wait_until="domcontentloaded")
    return page


def roll(page, faces):
    page.evaluate("faces => queuedFaces.push(...faces)", [int(face) for face in faces])
    page.locator("#roll").click()


def dice(page, which=""):
    found = page.locator(f"#dice [data-face]{which}")
    return "".join(found.evaluate_all("dice => dice.map(die => die.dataset.face)"))


def let_python_in(page, site):
    site.resume.set()
    page.wait_for_selector("html[data-ready]", state="attached")
    return Record.from_text(page.evaluate("localStorage['farkle:table']")).game


def expect_waiting(page, is_waiting=True):
    """Whether the player can see that they must wait, and how far loading has come."""
    expect(page.locator("#loading-text")).to_contain_text("%")
    expect(page.locator("#loading-text")).to_have_css(
        "clip-path", "none" if is_waiting else "inset(50%)"
    )


def test_a_whole_first_turn_outlasts_a_reload_and_a_second_tab(new_page, own_site):
    page = open_held(new_page(allow_errors=True, **PHONE), own_site)
    second = open_held(page.context.new_page(), own_site)
    roll(page, "414426")
    expect(page.locator("#die-1")).to_have_accessible_name("1, die 2")
    expect(second.locator("#die-1")).to_have_attribute("data-face", "1")
    second.close()
    page.locator("#die-0").tap()
    page.reload(wait_until="domcontentloaded")
    assert (dice(page), dice(page, "[aria-pressed=true]")) == ("414426", "444")
    page.locator("#take-all").tap()
    expect(page.locator("#roll")).to_have_text("Keep & roll 2 dice · 44% farkle")
    roll(page, "51")
    page.locator("#take-all").tap()
    expect(page.locator("#status")).to_contain_text("One 1 and one 5 score 150 Hot dice!")
    roll(page, "223416")
    expect(page.locator("#bank")).to_have_text("Bank 750 total 750")
    expect_waiting(page, False)
    page.keyboard.press("b")
    expect(page.locator("#seats .total").first).to_have_text("750")
    expect_waiting(page)
    assert let_python_in(page, own_site).totals[0] == 750


def test_a_farkle_cannot_be_banked_and_its_dice_lie_still_as_python_arrives(page, own_site):
    roll(open_held(page, own_site), "414426")
    page.locator("#die-1").click()
    roll(page, "23466")
    expect(page.locator("#status")).to_contain_text("You farkled and lost 100.")
    for control in ("#bank", "#roll", "#die-0"):
        expect(page.locator(control)).to_be_disabled()
    page.evaluate(WATCH_FELT)
    assert let_python_in(page, own_site).turns >= 1
    page.wait_for_function("() => felts.size")
    assert page.evaluate("[...felts][0]") == "23466 a"


def test_the_menu_the_title_and_the_lesson_answer_at_once(new_page, own_site):
    page = open_held(new_page(**PHONE), own_site)
    page.locator("#lesson-offer").tap()
    expect(page.get_by_text("Opening the lesson")).to_be_visible()
    expect_waiting(page)
    page.go_back()
    page.locator(".brand").tap()
    expect(page.locator("#roll")).to_be_hidden()
    page.go_back()
    roll(page, "414426")
    expect_waiting(page, False)
    page.locator("#menu").tap()
    expect_waiting(page)
    assert let_python_in(page, own_site).dice == (4, 1, 4, 4, 2, 6)
    expect(page.get_by_role("dialog")).to_contain_text("Menu")


def test_a_roll_outlasts_a_failed_load(new_page, own_site):
    page = new_page(allow_errors=True)
    own_site.faults["python_stdlib.zip.gz"] = 503
    page.add_init_script(LOADED_DICE.replace("SEED", "1"))
    page.goto(own_site.url)
    expect(page.locator("#loading[data-failed]")).to_be_visible()
    roll(page, "152346")
    own_site.faults.clear()
    page.reload()
    assert let_python_in(page, own_site).dice == (1, 5, 2, 3, 4, 6)


def test_a_return_in_mid_turn_plays_on_by_the_games_own_rules(page, own_site):
    game = saved_game("512344 keep 5", "51555", rules="zilch")
    Player(page, own_site, game=game).select("5")
    page.evaluate(LONG_AGO)
    open_held(page, own_site)
    expect(page.locator("#bank")).to_have_text("Bank 1,050 total 1,050")
    page.locator("#die-1").click()
    roll(page, "223346")
    expect(page.locator("#bank")).to_have_text("Bank 1,650 total 1,650")  # Nothing at all is 500.
    page.locator("#bank").click()
    assert let_python_in(page, own_site).totals[0] == 1650


def test_a_later_day_offers_no_table_on_its_way_to_home(page, own_site):
    open_held(page, own_site)
    expect(page.locator("#roll")).to_be_visible()
    for game in ({}, {"table": saved_game()}):  # With a true picture, and without.
        page.evaluate(LONG_AGO)
        page.evaluate("game => game.table && (localStorage['farkle:table'] = game.table)", game)
        page.reload(wait_until="domcontentloaded")
        expect(page.locator("#roll")).to_be_hidden()
        expect(page.locator("#loading-bar")).to_be_in_viewport()
    let_python_in(page, own_site)
    expect(page.locator(".home .primary")).to_have_attribute("href", "#daily")


def test_a_roll_on_a_return_outlasts_a_new_release(new_page, own_site):
    page = new_page(allow_errors=True)
    Player(page, own_site, game=saved_game("score 500", "farkle"))
    roll(open_held(page, own_site), "122344")
    assert dice(page) == "122344"
    page.evaluate("""localStorage['farkle:cache:early-picture'] =
        localStorage['farkle:cache:early-picture'].replace('static-', 'static-old')""")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("html")).to_have_attribute("data-unknown", "")
    expect_waiting(page)
    page.keyboard.press("r")  # It must not roll on with dice that cannot be seen.
    assert let_python_in(page, own_site).dice == (1, 2, 2, 3, 4, 4)


def test_a_press_that_needs_python_waits_for_it_unless_another_tab_moves_first(new_page, own_site):
    page = new_page(allow_errors=True)
    Player(page, own_site, game=saved_game("score 500", "155566 keep 1555 bank", rules="greed"))
    open_held(page, own_site)
    second = open_held(page.context.new_page(), own_site)
    page.get_by_role("button", name="Continue").click()
    expect_waiting(page)
    roll(second, "122346")
    expect_waiting(page, False)
    second.close()
    page.locator("button.face").click()
    expect_waiting(page)
    assert let_python_in(page, own_site).dice == (1, 2, 2, 3, 4, 6)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_roll_that_cannot_be_saved_is_not_shown(page, own_site):
    open_held(page, own_site)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    roll(page, "152344")
    assert dice(page) == ""
    expect_waiting(page)
