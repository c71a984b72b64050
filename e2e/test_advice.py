"""Hints, the chance to win, the coach, Hard, the position board and the guided game."""

from player import PHONE, Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Seat
from farkle.strategy.advice import advise, win_chances

BEHIND = ("score 4000", "score 6500")
YOU_AND_HARD = (Seat("You"), Seat("Computer", "hard"))


def test_a_hint_marks_the_game_and_a_rated_game_is_not_abandoned_unwarned(new_page, site):
    page = new_page(**PHONE)
    player = Player(page, site, game=saved_game(*BEHIND, "152336"), route="#new")
    dialog = page.get_by_role("dialog")

    player.press("Start game")
    expect(dialog).to_contain_text("Abandoning it counts as a loss")
    dialog.locator(".primary").click()
    page.goto(site.url + "#table")
    assert "Assisted" not in player.record().notes

    ranking = advise(player.record().game)
    player.press("Hint")
    player.expect_status(f"throw 5 dice: 8% to farkle, {ranking[0].win_chance:.0%} to win against")
    assert player.pressed() == [True, False, False, False, False, False]
    expect(page.locator("#assistant")).to_contain_text("Assisted, not rated")
    assert player.record().notes["Assisted"] == "yes"

    page.keyboard.press("h")
    chances = [f"{each.win_chance:.2%}" for each in ranking]
    expect(dialog.locator("tbody td:last-child")).to_have_text(chances)
    expect(dialog).to_contain_text("Win, exact")
    player.press("Close")

    player.open("New game")
    player.press("Start game")
    expect(dialog).to_contain_text("Starting a new one ends it")
    player.press("Abandon it")
    player.expect_totals(0, 0)
    (key,) = player.stored_keys("game:")
    assert {"Abandoned", "Assisted"} <= set(player.record(key).notes)
    assert "Assisted" not in player.record().notes


def test_the_coach_stops_only_a_serious_mistake_and_the_bar_follows_the_game(page, site):
    player = Player(page, site, game=saved_game(*BEHIND, "152336"))
    dialog, chance = page.get_by_role("dialog"), page.locator("#assistant strong")
    expect(chance).to_be_empty()
    player.press("Menu")
    dialog.get_by_text("Show the chance to win").click()
    dialog.get_by_text("Stops a serious mistake").click()
    player.press("Close")
    expect(chance).to_have_text(f"{win_chances(player.record().game)[0]:.0%}")
    assert "Assisted" in player.record().notes

    player.select("1")
    player.roll("11115")
    player.expect_throw("11115")
    expect(chance).to_have_text(f"{win_chances(player.record().game)[0]:.0%}")

    player.bank("5")
    expect(dialog).to_contain_text("If you keep only a 5 and bank 150, your chance to win is")
    player.press("Rethink")
    assert player.record().game.dice == (1, 1, 1, 1, 5)
    player.will_throw("223466")
    player.bank()
    player.press("Play on")
    player.expect_totals(4150, 6500)


def test_the_score_pad_gives_hints_and_the_position_board_ranks(page, site):
    game = saved_game(*BEHIND, seats=(Seat("Ann"), Seat("Bo"))).replace("Seats", "Mode: pad\nSeats")
    player = Player(page, site, route="#pad", stored={"pad": game})
    page.get_by_role("radio", name="Dice").check()
    for face in "152336":
        player.press(f"Enter a {face}")
    player.press("Hint")
    expect(page.locator(".pad").get_by_role("status")).to_contain_text("Keep only a 1 and throw 5")
    assert "Assisted" in player.record("pad").notes

    player.open("Position board")
    verdict = page.locator(".position").get_by_role("status")
    player.press("Clear the dice")
    page.get_by_label("Points this turn").fill("")
    for face in "152336":
        player.press(f"Enter a {face}")
    chances = [f"{each.win_chance:.2%}" for each in advise(player.record("pad").game)]
    expect(page.locator(".ranking tbody td:last-child")).to_have_text(chances)
    page.get_by_label("Your total").fill("lots")
    expect(verdict).to_contain_text("number")
    expect(page.locator(".ranking")).to_have_count(0)
    page.get_by_label("Your total").fill("4 000")
    page.get_by_role("radio", name="3").check()
    expect(verdict).to_contain_text("(estimated)")
    player.press("Clear the dice")
    player.press("Enter a 2")
    expect(verdict).to_contain_text("That throw is a farkle")


def hards_answer(player):
    """Hard is far behind, and goes on where a player of points would bank."""
    player.will_throw("223466", "111234", "234")
    player.roll_button.click()
    player.page.wait_for_function("() => localStorage['farkle:table'].includes('111234 keep')")
    assert player.wait_for_my_move()
    return player.stored("table").splitlines()[-2:]


FAR_BEHIND = saved_game("score 9500", "farkle", seats=YOU_AND_HARD)


def test_hard_plays_from_its_table_without_marking_the_game(page, own_site):
    player = Player(page, own_site, game=FAR_BEHIND, hurry=True)
    assert hards_answer(player) == ["111234 keep 111", "234"]
    assert sum(name.endswith("standard.bin") for name in own_site.requests) == 1
    expect(page.get_by_text("could not be loaded")).to_have_count(0)
    assert "Assisted" not in player.record().notes


def test_without_its_table_hard_says_so_and_plays_on(new_page, own_site):
    own_site.faults["standard.bin"] = 404
    player = Player(new_page(allow_errors=True), own_site, game=FAR_BEHIND, hurry=True)
    assert hards_answer(player) == ["111234 keep 111", "234"]
    expect(player.page.get_by_text("table for perfect play could not be loaded")).to_be_visible()
    player.roll("152336")
    player.expect_throw("152336")
    player.press("Hint")
    player.expect_status("(estimated)")


def test_the_guided_game_is_offered_once_and_leaves_nothing_behind(new_page, site):
    page = new_page(**PHONE)
    player = Player(page, site, hurry=True, welcomed=False)
    offer = page.get_by_role("link", name="Learn in two minutes")
    offer.click()
    player.expect_status("Race the computer")
    said = []
    while player.wait_for_my_move() and not player.result.count():
        said.append(player.status.inner_text())
        page.locator("[data-pointed], [data-advised], .result-card").first.click()
    for words in ("Set them aside", "Bank the 550", "is a farkle", "hot dice!"):
        assert words in " ".join(said)
    player.expect_totals(2000, 600)
    assert (player.stored_keys("game:"), player.stored("table")) == ([], None)

    page.get_by_role("link", name="Play for real").click()
    player.expect_totals(0, 0)
    expect(offer).to_be_hidden()
    player.open("How to play")
    page.get_by_role("link", name="Learn by playing").click()
    player.expect_status("Race the computer")
