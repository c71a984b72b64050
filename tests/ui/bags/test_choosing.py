"""Choosing special dice: in the set-up, in the catalogue, and by a link."""

import json

import pytest
from fake_browser import SITE

from farkle import Rules
from farkle.engine.dice import CATALOGUE, FAIR, bag_text, read_die
from farkle.play.backup import write_backup
from farkle.play.storage.own_dice import held_dice, own_dice
from farkle.strategy.bags import bag_figures
from farkle.strategy.slices import finish
from farkle.ui.bags.chooser import BagChooser

QUICK = {"base": "tavern", "target": 1500}
SUNS, PLAIN = ",".join(["sun"] * 6), ",".join(["fair"] * 6)


def bags(you):
    return list(map(bag_text, you.record().game.bags))


def test_a_family_that_does_not_ask_sees_no_step_for_dice(visit):
    you = visit("new/length", bags=[SUNS])
    assert you.texts(".set-up-steps a") == ["Players", "Rules", "Length"]
    you.press("Start game")
    assert bags(you) == []


def test_each_bag_is_chosen_with_its_figures_and_goes_with_its_player(visit):
    you = visit("new/rules", rules=QUICK, roll_for_start=True)
    you.press("Special dice")
    you.press("Play with special dice")
    you.press("Badger")
    you.press("Sun")
    you.press("Comet")
    you.wait_until(lambda: you.count(".bag-figures[aria-busy=false]"))
    theirs = "sun,comet,fair,fair,fair,fair"
    mean = finish(bag_figures(Rules.from_dict(QUICK), theirs)).mean_turn
    assert you.text(".bag-figures dd") == str(round(mean))
    you.press("Done")
    you.will_throw("16")
    you.press("Start game")
    you.wait(1)
    you.press("Play")
    assert (you.record().seats[0].name, bags(you)) == ("Badger", [theirs, PLAIN])


def test_the_ladder_is_always_played_with_ordinary_dice(visit):
    you = visit("home", special_dice=True, bags=[SUNS])
    you.tap("#play-fox")
    assert bags(you) == []


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"rules": {"base": "greed"}}, "nobody can continue another player’s turn"),
        ({"seats": [["A", None], ["B", None], ["C", None]]}, "at most 2 players, not 3"),
    ],
)
def test_a_game_that_bags_cannot_work_with_is_refused_with_the_reason(visit, settings, reason):
    you = visit("new", special_dice=True, bags=[SUNS], **settings)
    you.press("Start game")
    assert reason in you.text(".problem")
    you.press("Start game")
    assert you.browser.route == "new/dice"
    you.press("Play with special dice")
    you.press("Start game")
    assert (you.browser.route, bags(you)) == ("table", [])


def test_a_link_sets_up_the_same_game_elsewhere(visit):
    theirs = "1w:2:3:4:5:6,fair,fair,fair,fair,ivy"
    you = visit("new/dice", special_dice=True, bags=[SUNS, theirs], rules=QUICK)
    you.press("Share these dice")
    route = (you.browser.copied or you.browser.shared[0][1]).partition(f"{SITE}#")[2]
    for arrived in (route, route.replace(";", "%3B").replace(",", "%2C") + "."):
        friend = visit(arrived, seats=[["Al", None]])
        friend.press("Start game")
        assert (friend.record().game.rules, bags(friend)) == (
            Rules.from_dict(QUICK),
            [SUNS, theirs],
        )
    friend = visit(route.removesuffix(",ivy"))
    assert "A bag needs 6 dice, not 5" in friend.text(".notice")
    assert friend.services.settings.rules("rules") == Rules()


def test_a_chooser_offers_only_the_dice_that_are_held(visit):
    you, seen = visit("home"), []
    held = {FAIR: 6, CATALOGUE["sun"]: 1}
    rules, services = Rules.from_dict(QUICK), you.services
    you.do(
        lambda: BagChooser(services, services.tasks, rules, (FAIR,) * 6, seen.append, held).show("")
    )
    you.press("Sun")
    you.press("Sun")
    assert you.texts(".die-offer strong") == ["Ordinary", "Sun"]
    assert list(map(bag_text, seen)) == ["sun,fair,fair,fair,fair,fair"]


def test_a_die_is_made_changed_and_deleted(visit):
    you = visit("dice")
    you.press("Make a die")
    you.fill("Weight of the 1", "x")
    assert "whole number from 0 to 99" in you.text(".problem")
    you.fill("Weight of the 1", "3")
    you.fill("Name", "Lucky")
    you.press("Save")
    assert you.text(".problem") == "There is a die just like this already: Sun."
    you.tap("#wild-3")
    you.press("Save")
    you.press("Change this die")
    you.fill("Weight of the 6", "0")
    you.press("Save")
    made, settings = read_die("3:1:1w:1:1:0"), you.services.settings
    assert (own_dice(settings), held_dice(settings)) == ({made: "Lucky"}, {made: 1})
    you.press("Change this die")
    you.press("Delete")
    you.press("Delete")
    assert own_dice(settings) == held_dice(settings) == {}


def test_a_backup_adds_its_dice_to_those_here(visit):
    first = visit("dice", own_dice={"Ace": "9:1:1:1:1:1", "Bad": 7}, held_dice={"sun": 3, "ivy": 1})
    backup = write_backup(first.services.store, first.services.settings)
    you = visit("stats", own_dice={"Ace": "8:1:1:1:1:1"}, held_dice={"sun": 1, "moon": 2})
    for _ in range(2):
        you.upload(backup.encode())
        you.wait(1)
    assert list(own_dice(you.services.settings).values()) == ["Ace", "Ace (2)"]
    assert json.loads(you.stored("settings"))["held_dice"] == {"sun": 3, "moon": 2, "ivy": 1}


def test_best_six_leaves_out_a_die_that_is_worse_than_an_ordinary_one(visit):
    you = visit("dice", rules=QUICK, own_dice={"Dud": "0:1:1:1:0:1"}, held_dice={"0:1:1:1:0:1": 1})
    you.press("One more: Sun")
    you.press("One more: Sun")
    you.press("Best six")
    you.wait_until(lambda: you.count("#play-these"))
    assert you.text("#best-dice") == "4 × Ordinary and 2 × Sun"
    you.press("Play with these")
    you.press("Start game")
    assert bags(you) == ["fair,fair,fair,fair,sun,sun", PLAIN]
