"""Every screen, reached by keyboard, under axe-core, zoom and large text."""

import pytest
from audit import LISTEN, Auditor, Typist
from bot_games import as_stored, bot_game
from player import DESKTOP
from playwright.sync_api import expect
from soak import soak_only
from tour_runs import run_after, stored, with_game
from typed_games import saved_game

from farkle import Seat

NARROW = {"viewport": {"width": 360, "height": 640}}
FOUR = (Seat("You"), Seat("Ivory", "easy"), Seat("Jade", "medium"), Seat("Onyx", "medium"))
LOST_CHANCES = saved_game("111115 keep 5 bank", "223466", "111111", rules="tavern", target=2000)
# The table stays on each moment until it is skipped.
HOLD_MOMENTS = """
window.setTimeout = ((real) => (f, ms, ...rest) =>
  real(f, ms > 650 && ms < 2100 ? 1e6 : ms, ...rest))(setTimeout);
"""
SHARES = """
navigator.canShare = () => true;
navigator.share = async (what) => (window.shared = what);
window.File = class extends File {
  constructor(parts, ...rest) {
    super(parts, ...rest);
    if (parts.length) setTimeout(() => (window.painted = true));
  }
};
"""


@pytest.fixture
def auditor():
    return Auditor()


@pytest.fixture
def visit(new_page, site, auditor):
    """Gives a player, and a function that checks where they are once a selector matches."""

    def visit(screen, script="", **options):
        page = new_page(reduced_motion="reduce", **screen)
        page.add_init_script(script)
        player = Typist(page, site, **options)

        def check(place, selector="body"):
            page.locator(selector).first.wait_for()
            auditor.check(page, place)

        return player, check

    return visit


def test_the_checks_find_what_they_are_for_and_loading_passes_them(new_page, own_site, auditor):
    page = new_page(allow_errors=True, **DESKTOP)
    page.add_init_script(LISTEN)
    own_site.faults[".wasm"] = "held"
    page.goto(own_site.url, wait_until="domcontentloaded")
    expect(page.locator("#loading-text")).to_contain_text("%")
    auditor.check(page, "loading")
    own_site.faults[".wasm"] = 404
    own_site.resume.set()
    page = new_page(allow_errors=True, reduced_motion="reduce", **NARROW)
    page.add_init_script(LISTEN)
    page.goto(own_site.url)
    page.locator("#loading[data-failed]").wait_for()
    auditor.check(page, "failed")
    auditor.expect_nothing()

    page.focus("#roll")
    page.evaluate("""() => {
      document.querySelector("#roll").remove();
      document.querySelector("#menu").removeAttribute("aria-label");
      document.querySelector("#status").textContent = "Dark on dark";
      Object.assign(document.querySelector("#status").style, { color: "#111", width: "340px" });
    }""")
    auditor.check(page, "broken")
    for problem in ("name at #menu", "dark: color-contrast", "spills at 320", 'id="roll"'):
        assert any(problem in finding for finding in auditor.findings)


def test_the_table_and_its_sheets(visit, auditor):
    game = saved_game("score 8000", "score 8500", "farkle", "score 300", seats=FOUR)
    player, check = visit(
        NARROW, HOLD_MOMENTS, game=game, speed="normal", coach=True, shortcuts=False
    )
    check("the cost of help", "dialog.question")
    player.page.locator("dialog .answers .plain").press("Enter")
    player.will_throw("111112", "223466", "223466", "223466")
    player.press("Roll")
    player.expect_throw("111112")
    player.wait_for_my_move()
    player.type("6")
    check("a die that does not score", "[data-spoiled]")
    player.press("Hint")
    check("hint", "[data-advised]")
    for place, key in [("all choices", "h"), ("keys", "?")]:
        player.type(key)
        check(place, "dialog[open]")
        player.type("Escape")
    for name in ("Scoring", "Game log", "Menu"):
        player.press(name)
        check(name, "dialog[open]")
        player.press("Close")

    player.type("a 1 1 2 2 3 3 4 4")
    player.page.locator("#assistant button").press("b")
    check("coach", "dialog.question")
    player.press("Choose again")
    player.type("a")
    answered = player.page.locator("dialog.question[open], #banner .lead")
    # The coach ignores a key in the few milliseconds that it takes to hear the answer.
    for _ in range(100):
        if answered.count():
            break
        player.type("b")
        player.page.wait_for_timeout(100)
    answered.first.wait_for()
    if player.page.locator("dialog.question[open]").count():
        player.press("Play it anyway")
    check("a change of lead", "#banner .lead")
    player.type("s")
    check("last round", "#banner .last")
    player.type("s")
    check("a computer's farkle", "#banner .farkle")
    while not player.result.count():
        player.type("s")
    check("result")
    player.press("Rematch")
    player.result.wait_for(state="detached")
    check("a new game, which a computer starts", "#skip")
    auditor.expect_nothing(player.page)


def test_the_screens_for_setting_up_and_learning(visit, auditor):
    player, check = visit(DESKTOP, welcomed=False)
    check("first visit")
    player.use("link", "Learn in two minutes")
    player.page.get_by_text("race Badger").wait_for()
    player.type("r")
    check("lesson", "[data-pointed]")
    player.open("How to play")
    check("guide")
    player.page.evaluate("location.hash = 'home'")
    check("home", ".rung-record:not(:empty)")
    player.open("New game")
    player.press("Add a player")
    player.press("Add a player")
    check("new game")
    player.press("Remove")
    for step in ("rules", "length"):
        player.use("link", "Next")
        check(f"new game's {step}", f"[aria-current][href$={step}]")
    player.go("rules")
    player.page.get_by_label("First bank").fill("525")
    check("editor", "[aria-invalid=true]")
    player.page.get_by_label("First bank").fill("500")
    player.page.get_by_label("Name", exact=True).fill("Ours")
    player.press("Save")
    player.press("Delete")
    check("deleting rules", "dialog.question")
    player.press("Delete")
    player.go("position")
    check("position board", ".ranking")
    player.press("Clear the dice")
    player.go("table")
    expect(player.roll_button).to_be_focused()
    auditor.expect_nothing(player.page)


@soak_only("the other tests check the usual theme, light and dark")
def test_every_theme(visit, auditor):
    player, _ = visit(NARROW, game=LOST_CHANCES, speed="instant")
    page = player.page
    player.select("111111")
    auditor.check_themes(page, "table")
    player.bank()
    page.locator(".result-card[data-done]").wait_for()
    auditor.check_themes(page, "result")
    for route, ready in [("home", ".rung-record:not(:empty)"), ("stats", "[data-done=all]")]:
        player.go(route)
        page.locator(ready).first.wait_for(state="attached")
        auditor.check_themes(page, route)
    auditor.expect_nothing()


def test_the_score_pad(visit, auditor):
    player, check = visit(NARROW, route="#pad")
    page = player.page
    check("set-up")
    player.press("Start game")
    points = page.get_by_label("Points this turn")
    points.press_sequentially("1500\n")
    player.type("u b 1 Backspace Enter")
    expect(points).to_have_value("ub")
    check("by points", ".problem:not(:empty)")
    expect(page.locator(".pad .total")).to_have_text(["1,500", "0"])
    for opener, name in (("#turn-0", "a correction"), ("#pad-players", "the players")):
        page.locator(opener).click()
        check(name, "dialog")
        player.type("Escape")

    player.use("radio", "Dice", "Space")
    player.heard()
    player.type("1 5")
    assert player.heard() == ["1", "1, 5"]
    check("entering dice")
    player.type("2 3 3 6")
    assert player.heard()[-2].endswith("rolled 1, 5, 2, 3, 3, 6.")
    player.press("Hint")
    check("choosing dice", ".pad [data-advised]")
    player.type("r u")
    page.locator("#strip-die-0").press("a")
    player.type("b")
    player.use("radio", "Points", "Space")
    points.press_sequentially("9000\n")
    player.press("Farkle")
    check("result", ".result-card")
    auditor.expect_nothing(player.page)


def test_stats_and_review(visit, auditor):
    games = as_stored(bot_game(number, rules="tavern") for number in (1, 2))
    games["table"] = LOST_CHANCES
    player, check = visit(NARROW, stored=games, route="#stats")
    page = player.page

    def unfold():
        for summary in page.locator("summary").all():
            summary.press("Enter")

    page.locator("[data-done=all]").wait_for(state="attached")
    unfold()
    check("stats")
    player.press("See all badges")
    check("badges", "dialog .medal")
    page.keyboard.press("Escape")
    player.press("Delete games")
    player.press("Delete all")
    check("deleting", "dialog .answers")
    page.keyboard.press("Escape")
    player.use("button", "Back")
    player.wait_for_my_move()
    player.type("a b")
    player.use("link", "Review")
    page.locator(".review .chart").wait_for()
    player.press("Step forward")
    unfold()
    check("review")
    player.use("link", "again")
    check("try again", "#strip-die-0")
    page.locator("#strip-die-0").press("Space")
    page.get_by_role("button", name="Show the answer").press("Enter")
    check("an answer", ".ranking")
    auditor.expect_nothing(player.page)


def test_online(club, new_page, auditor):
    def arrive(name, route="#online"):
        page = new_page(allow_errors=True, reduced_motion="reduce", **NARROW)
        page.add_init_script(LISTEN)
        return club.friend(name, route, page=page)

    club.relays()
    ann = arrive("Ann")
    auditor.check(ann.page, "entrance")
    ann.page.locator("#online-rules").click()
    auditor.check(ann.page, "choice of rules")
    ann.press("Done")
    ben = arrive("Ben", ann.create())
    ben.page.get_by_label("Your name").wait_for()
    auditor.check(ben.page, "invitation")
    ben.join()
    ann.expect("Ben", ".lobby")
    auditor.check(ann.page, "lobby")
    ann.start(ben)
    ann.take_turn()
    auditor.check(ann.page, "the turn's link")
    ben.expect("Ann", "#announcer")
    auditor.check(ben.page, "table")
    ben.press("This game")
    auditor.check(ben.page, "this game")
    ben.press("Close")
    ben.resign()
    ann.expect("Ben resigned.")
    auditor.check(ann.page, "result")
    auditor.expect_nothing(ann.page, ben.page)


def test_todays_dice_and_practice(visit, auditor):
    player, check = visit(NARROW, route="#daily", hurry=True)
    check("today's dice")
    player.bank_daily_turns(10)
    check("the day's result", ".daily-result[data-done]")
    player.use("link", "Calendar")
    check("calendar", ".daily-days")
    player.use("link", "This week")
    check("this week", ".week")
    player.go("practice")
    check("practice", "#puzzle-second")
    buttons = player.page.locator(".puzzle .thumb")
    for _ in range(5):
        player.page.get_by_role("button", name="Show the answer").click()
        answers = buttons.bounding_box()
        player.page.get_by_role("button", name="Next").click()
    check("the end of a round", ".puzzle.over")
    endings = buttons.bounding_box()
    assert endings["y"] + endings["height"] < answers["y"], "a tap too many must press nothing"
    auditor.expect_nothing(player.page)


def test_the_tour(visit, auditor):
    run = run_after("WWWWLL")
    last = with_game(run, theirs=run.stop.rules.target - 50)
    runs = stored(run_after("WLw", seed="own", run_id="02"), last)
    player, check = visit(NARROW, SHARES, stored=runs, route="#tour/02", hurry=True)
    page = player.page
    player.type("2")
    check("choosing a die", ".prize-notes .face-odds")
    for place, ready in (("a die won", "#die-won"), ("the next table", "#change-dice")):
        page.locator("#tour-next").press("Enter")
        check(place, ready)
    player.press("Owl")
    check("a table to come", "dialog .house-rule")
    player.type("Escape")
    player.press("This week’s Tour")
    player.press("Back to the game")
    check("a host's table", "#table[data-felt]")
    while player.wait_for_my_move():
        player.type("a b r")
    check("the last life", ".lives-left")
    player.press("See your Tour")
    check("the end", ".farewell")
    page.wait_for_function("() => window.painted")
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("shared.files[0].size") > 100_000, "a picture, and not bare felt"
    assert "#tour/2026-W53" in page.evaluate("shared.text")
    auditor.expect_nothing(page)
