"""The Tour, as a player meets it."""

import asyncio
import json

import pytest
from fake_browser import SITE
from pseudo_language import revealed
from tour_runs import run_after, stored, with_game
from typed_games import saved_game

from farkle.engine.dice import FAIR, die_text
from farkle.play.storage.own_dice import held_dice
from farkle.play.tour.hosts import HARDEST, stops
from farkle.play.tour.saved import Runs
from farkle.strategy.bags import bag_figures
from farkle.strategy.slices import finish
from farkle.ui.tour.words import house_rule, recommendation

WEEK = "2026-W53"


def runs_of(visitor):
    return Runs(visitor.services.shelf).all()


def at_table(visit, story="", *, wins, **more):
    """A visitor in a game that one player is only 50 points from winning, and the other at 0."""
    run = run_after(story)
    run = with_game(run, **{"mine" if wins else "theirs": run.stop.rules.target - 50})
    return visit("tour/01/game", stored=stored(run), speed="instant", **more)


def test_a_first_tour_is_two_taps_from_home_and_leaves_the_table_alone(visit):
    game = saved_game("115236 keep 115 bank", "223466")
    visitor = visit("home", game=game)
    visitor.press("The Tour")
    assert "each loss costs a life" in visitor.text("main")
    assert visitor.attribute(".hearts", "aria-label") == "3 lives"
    rule = visitor.text(".house-rule strong")
    visitor.press("Play Tortoise")
    assert visitor.text("#ribbon").startswith(rule)
    visitor.roll()
    assert runs_of(visitor)[0].game.game.throws >= 1
    assert visitor.stored("table") == game
    visitor.back()
    assert visitor.browser.route == "home"
    assert "Table 1 of 6: Tortoise · 3 lives" in visitor.text("a[href='#tour']")


def test_a_reload_changes_no_host_roll_or_offer(visit):
    visitor = visit("tour")
    first = visitor.text("main")
    visitor.reload("tour")
    assert visitor.text("main") == first
    visitor.press("Play Tortoise")
    visitor.roll("111111")
    visitor.reload("")
    assert visitor.faces == "111111"
    visitor = at_table(visit, wins=True)
    visitor.tap_to_the_end()
    visitor.reload("")
    offers = visitor.texts(".prize strong")
    assert len(set(offers)) == 3
    visitor.reload()
    assert visitor.texts(".prize strong") == offers


def test_a_win_earns_the_die_that_is_chosen_and_it_joins_the_bag_and_the_collection(visit):
    visitor = at_table(visit, wins=True)
    visitor.will_throw("111111")
    visitor.tap_to_the_end()
    assert "You have won a die!" in visitor.text("#outcome")
    visitor.press("Choose a die")
    assert not visitor.is_enabled("Choose a die")
    visitor.type("2")
    die, name = runs_of(visitor)[0].offers[1], visitor.texts(".prize strong")[1]
    visitor.press(f"Take {name}")
    assert visitor.text("#die-won") == f"{name} is yours!"
    assert held_dice(visitor.services.settings) == {die: 1}
    visitor.press("On to Magpie")
    visitor.press("Play Magpie")
    assert visitor.page.screen.match.game.bags[0] == (die, *[FAIR] * 5)


def test_the_bag_is_chosen_from_what_is_held_and_its_figures_follow(visit):
    visitor = visit("tour", stored=stored(run := run_after("W")))
    visitor.wait_until(lambda: "…" not in visitor.text(".bag-figures"))
    before = visitor.text(".bag-figures")
    visitor.tap("#change-dice")
    assert visitor.attributes(".die-offer", "id") == ["offer-fair", f"offer-{die_text(run.bag[0])}"]
    visitor.tap("#offer-fair")
    visitor.press("Done")
    visitor.wait_until(lambda: "…" not in visitor.text(".bag-figures"))
    assert visitor.text(".bag-figures") != before
    visitor.reload()
    visitor.press("Play Magpie")
    assert visitor.page.screen.match.game.bags[0] == (FAIR,) * 6


@pytest.mark.parametrize(
    ("story", "told", "onward", "then"),
    [
        ("", "2 lives left.", "Try again", "Shall we try that once more"),
        ("LL", "That was your last life.", "See your Tour", "The Tour ends here"),
    ],
)
def test_a_loss_breaks_a_heart(visit, story, told, onward, then):
    visitor = at_table(visit, story, wins=False)
    visitor.tap_to_the_end("tortoise")
    assert told in visitor.text("#outcome")
    assert visitor.count("[data-breaks]") == 1
    visitor.press(onward)
    assert then in visitor.text("main")


def test_beating_owl_earns_badges_and_opens_the_second_tour(visit):
    run = run_after("WWWWW", seed="own")
    run = with_game(run, mine=run.stop.rules.target - 50)
    visitor = visit("tour/01/game", stored=stored(run), speed="instant")
    visitor.tap_to_the_end()
    visitor.wait_until(lambda: visitor.count("[data-done]"))
    assert "Not a scratch and Well travelled" in visitor.text(".new-badges")
    visitor.press("Choose a die")
    visitor.tap("#prize-0")
    visitor.press("Take")
    visitor.press("See your Tour")
    assert "You finished the Tour!" in visitor.text("main")
    assert (
        visitor.attributes(".tour-levels .button", "aria-disabled") == ["false"] * 2 + ["true"] * 3
    )
    visitor.press("Second Tour")
    new, old = runs_of(visitor)
    assert (new.level, new.bag, new.lives, old.is_over) == (2, (FAIR,) * 6, 3, True)
    assert new.seed != old.seed


def test_a_hint_says_what_it_costs_once_and_marks_the_run(visit):
    visitor = at_table(visit, wins=True)
    visitor.roll("111111")
    visitor.press("Hint")
    assert "marked “With help”" in visitor.text("dialog")
    visitor.press("Show the hint")
    visitor.wait_until(lambda: visitor.count("#status[data-hinted]"))
    assert "With help" in visitor.text("#assistant")
    visitor.tap_to_the_end()
    visitor.press("Review")
    visitor.wait_until(lambda: visitor.count(".review"))
    visitor.back()
    assert "With help" in visitor.text(".tour-head")


def test_a_weeks_link_opens_the_same_tour_for_a_friend(visit):
    sender = visit("tour", stored=stored(run := run_after("WLWLL")))
    sender.press("Share")
    ((text, link, *_),) = sender.browser.shared
    assert "🐢🐦⬜⬜⬜⬜ 💔💔💔\n2 tables of 6 won\nDice: " in revealed(text)
    assert link == f"{SITE}#tour/{WEEK}"
    friend = visit(f"tour/{WEEK.lower()}.", stored=stored(own := run_after("W", seed="own")))
    assert runs_of(friend) == [own], "a look stores nothing"
    friend.press("Play Tortoise")
    assert runs_of(friend)[0].stops == run.stops
    friend.press("The Tour’s map")
    friend.press("First Tour")
    assert friend.is_enabled("Play Magpie")


@pytest.mark.parametrize("week", ["2027-W60", "2027W01", "2027%E2%80%93W01", "2027"])
def test_a_link_that_names_no_week_says_so(visit, week):
    visitor = visit(f"tour/{week}")
    assert "does not name a week" in visitor.text("#notices")
    assert visitor.is_enabled("Play Tortoise")


def test_beginning_again_loses_no_run_and_piles_up_no_empty_ones(visit):
    visitor = visit("tour", stored=stored(run_after("W", seed="own")))
    for _ in range(3):
        visitor.press("New Tour, level 1")
    assert [run.wins for run in runs_of(visitor)] == [0, 1]


def test_two_tabs_play_one_game_and_take_one_prize(visit):
    first = at_table(visit, wins=True)
    second = visit("tour/01/game", beside=first)
    second.roll("111111")
    assert first.faces == "111111"
    second.tap_to_the_end()
    second.press("Choose a die")
    for visitor, key in ((first, "1"), (second, "2")):
        visitor.type(key)
    first.press("Take")
    assert second.is_enabled("Play Magpie")
    assert (len(runs_of(first)[0].prizes), len(first.stored_keys("game:"))) == (1, 1)


def test_my_stats_has_the_best_runs_and_the_collection(visit):
    runs = run_after("WLLL", run_id="a"), run_after("WWWWWW", seed="own", run_id="b")
    visitor = visit("stats", stored=stored(*runs))
    assert visitor.attributes(".tour-card .line", "href") == ["#tour/b", "#tour/a"]
    assert visitor.count(".collection [data-won]") == len({*runs[0].prizes, *runs[1].prizes})
    assert not visit("stats").count(".tour-card")


def test_an_import_tells_of_its_tours(visit):
    text = json.dumps(
        {"farkle_backup": 3, "games": [], "tours": [*stored(run_after("W")).values()]}
    )
    visitor = visit("stats")
    visitor.upload(text.encode())
    assert "Imported one Tour." in visitor.text("#notices")


def test_every_hosts_rule_and_every_offer_can_be_put_in_words(visit):
    visit("home")
    tables = {stop for seed in range(40) for stop in stops(str(seed), HARDEST)}
    assert len({house_rule(stop) for stop in tables}) >= 12
    runs = [run_after("WWw", seed=str(seed)) for seed in range(20)]
    assert len({recommendation(run, die) for run in runs for die in run.offers}) >= 3


def test_a_tab_that_slept_through_the_end_of_the_game_wakes_at_the_map(visit):
    sleeper = at_table(visit, wins=True)
    sleeper.page.other_tab_acted, wake = lambda: None, sleeper.page.other_tab_acted
    other = visit("tour/01/game", beside=sleeper)
    other.will_throw("111111")
    other.tap_to_the_end()
    sleeper.do(wake)
    assert (sleeper.count(".prize"), sleeper.text("#notices")) == (3, "")


@pytest.mark.parametrize("seed", [WEEK, "own"])
def test_a_run_from_another_device_can_be_reached_though_it_has_the_same_hosts(visit, seed):
    runs = run_after("WW", seed=seed, run_id="a"), run_after("WLLL", seed=seed, run_id="b")
    visitor = visit("tour", stored=stored(*runs))
    assert "The Tour ends here" in visitor.text("main")
    visitor.tap("#a")
    assert visitor.is_enabled("Play Hare")


def test_the_door_leads_to_the_run_in_which_a_die_was_last_taken(visit):
    runs = run_after("w", seed="one", run_id="a"), run_after("WL", seed="two", run_id="b")
    visitor = visit("tour/a", stored=stored(*runs))
    visitor.type("1")
    visitor.press("Take")
    visitor.go("tour")
    assert visitor.browser.route == "tour/a"


def test_back_leads_out_of_a_tour_that_the_visit_opened_on(visit):
    visitor = at_table(visit, wins=True)
    visitor.reload("")
    visitor.press("The Tour’s map")
    visitor.press("Back")
    assert visitor.browser.route == "home"


def test_the_next_visit_opens_the_tour_that_was_begun_last(visit):
    visitor = at_table(visit, "W", wins=True)
    visitor.press("The Tour’s map")
    visitor.press("New Tour, level 1")
    visitor.reload("")
    assert visitor.is_enabled("Play Tortoise")


def test_a_look_at_the_map_leaves_the_next_visit_at_the_table(visit):
    visitor = visit("tour", game=saved_game("115236"), stored=stored(run_after("W")))
    visitor.reload("")
    assert visitor.faces == "115236"


def test_a_visit_that_opens_on_a_tour_waits_for_the_second_part(visit):
    visitor = at_table(visit, wins=True)
    visitor.roll("111111")
    visitor.device.second_part = asyncio.Queue()
    visitor.reload("")
    assert not visitor.count("#table")
    visitor.do(lambda: visitor.device.second_part.put_nowait(True))
    assert visitor.faces == "111111"


def test_taps_on_new_tour_must_pause_before_one_begins_its_game(visit):
    visitor = visit("tour", stored=stored(run_after("LLL")))
    visitor.tap("#new-tour")
    assert visitor.browser.guards[-1] == "until quiet"


def test_a_die_on_offer_shows_what_it_would_do_at_the_next_table(visit):
    visitor = visit("tour", stored=stored(run := run_after("w")))
    visitor.type("1 3")
    visitor.wait_until(lambda: "…" not in visitor.text(".ahead"))
    after = run.with_prize(run.offers[2])
    now, then = (finish(bag_figures(after.stop.rules, bag)) for bag in (run.bag, after.bag))
    assert f"{now.mean_turn:.0f} now, {then.mean_turn:.0f} with this die" in visitor.text(".ahead")


def test_the_bag_can_be_changed_until_somebody_rolls(visit):
    visitor = visit("tour", stored=stored(run_after("W")))
    visitor.press("Play Magpie")
    visitor.press("The Tour’s map")
    visitor.tap("#change-dice")
    visitor.tap("#offer-fair")
    visitor.press("Done")
    visitor.press("Play Magpie")
    assert visitor.page.screen.match.game.bags[0] == (FAIR,) * 6
    visitor.roll("111111")
    visitor.press("The Tour’s map")
    assert not visitor.count("#change-dice")
