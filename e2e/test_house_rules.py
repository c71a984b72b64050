"""House rules, from the editor to the table, and friends at one device."""

import tomllib

from player import Player
from playwright.sync_api import expect
from typed_games import saved_game

from farkle import Rules, Seat

AWKWARD = '<b>Zoë, "Jr" (hard) #1'
TWO_PEOPLE = (Seat("Ann"), Seat("Ben"))


def test_a_rule_set_is_built_shared_by_link_and_played_in_a_fresh_profile(new_page, site):
    page = new_page()
    author = Player(page, site, game=saved_game("112456"))
    before = author.stored("table")
    author.open("House rules")
    page.get_by_label("Start from").select_option("Classic")
    page.get_by_label("Name", exact=True).fill(AWKWARD)
    page.get_by_label("Three pairs").fill("")
    expect(page.get_by_role("row", name="6 dice")).to_contain_text("3.1%")
    expect(page.get_by_role("row", name="Three pairs")).to_have_count(0)
    page.get_by_label("Entry").fill("525")
    expect(page.get_by_role("alert")).to_have_text("Entry must be a multiple of 50, not 525.")
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
    page.get_by_label("Entry").fill("9,000")
    expect(page.get_by_role("alert")).to_contain_text("could not be finished: Entry (9,000)")
    page.get_by_label("Entry").fill("500")
    page.get_by_label("Target").fill("1 000")
    author.press("Save")
    wanted = Rules.preset("classic").but(three_pairs=0, entry=500, target=1000)
    link = page.get_by_label("Link to these rules").input_value()
    with page.expect_download() as download:
        author.press("Download as TOML")
    assert Rules.from_dict(tomllib.loads(download.value.path().read_text())) == wanted
    author.open("New game")
    expect(page.get_by_role("radio", name=AWKWARD)).to_be_checked()
    assert author.stored("table") == before

    friend = Player(new_page(), site, route=link.removeprefix(site.url))
    friend.press("Play")
    friend.press("Start game")
    expect(friend.page.locator("#rules-title")).to_have_text(f"{AWKWARD} · 1,000")
    friend.roll("123346")
    friend.select("1")
    friend.expect_status("You need 500 to get on the board.")
    expect(friend.bank_button).to_be_disabled()
    friend.roll("11123")
    friend.bank("111")
    expect(friend.result).to_contain_text("You win!")
    assert friend.record().game.rules == wanted


def test_a_wrong_link_names_what_is_wrong(page, site):
    Player(page, site, route="#rules/base=zilch&entree=500")
    expect(page.locator("#notices")).to_contain_text("There is no rule called 'entree'.")


def test_a_piggyback_is_offered_with_its_points_and_odds(page, site):
    game = saved_game("score 500", "666234 keep 666 bank", rules="greed")
    player = Player(page, site, game=game)
    player.expect_status("Continue from 600 with 3 dice, or roll six fresh?")
    expect(player.bank_button).to_have_text("Continue 600 3 dice · 28% farkle")
    player.will_throw("146")
    player.bank_button.click()
    player.select("1")
    expect(player.bank_button).to_contain_text("Bank 700")
    player.bank()
    player.expect_totals(1200, 600)


def test_two_farkles_are_marked_and_the_third_costs_points(page, site):
    turns = ("score 800", "score 300", "farkle", "score 300", "farkle", "score 300", "123346")
    player = Player(page, site, game=saved_game(*turns, rules="zilch", seats=TWO_PEOPLE))
    expect(page.get_by_role("img", name="2 farkles running")).to_be_visible()
    player.select("1")
    player.expect_status("Every bank must be at least 300.")
    player.roll("23346")
    player.expect_status("Three running costs 500.")
    player.expect_totals(300, 900)


def test_forced_hot_dice_and_an_exact_ending_explain_themselves(page, site):
    game = saved_game("score 9000", "farkle", "223344", rules="dix-mille")
    player = Player(page, site, game=game)
    player.select("223344")
    player.expect_status("Hot dice must be thrown again.")
    expect(player.bank_button).to_be_disabled()
    player.roll("444166")
    player.select("4441")
    player.expect_status("500 would pass the target: you need exactly 400")
    page.locator('[data-face="1"]').click()
    player.expect_status("Right on the target")
    player.bank()
    expect(player.result).to_contain_text("Exactly 10,000")


def test_friends_pass_and_play_under_names_that_stay_text(page, site):
    player = Player(page, site, route="#new", hurry=True)
    page.get_by_label("Name of player 1").fill(AWKWARD)
    page.get_by_role("radiogroup", name="seat 2").get_by_role("radio", name="Person").check()
    page.get_by_label("Name of player 2").fill("Ben")
    player.press("Add a player")
    page.get_by_role("radio", name="Tavern").check()
    player.press("Start game")
    player.expect_status(f"{AWKWARD}’s turn.")
    player.reload()
    record = player.play_to_the_end()
    assert record.seats == (Seat(AWKWARD), Seat("Ben"), Seat("Computer", "medium"))
    for place in ("#seats", "#log", ".result-card"):
        expect(page.locator(place)).to_contain_text(AWKWARD)
    expect(page.locator("b")).to_have_count(0)
    player.open("New game")
    expect(page.get_by_label("Name of player 1")).to_have_value(AWKWARD)
