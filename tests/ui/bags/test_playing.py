"""Games with special dice, and the rule of adding to a set, on the table."""

import json
import random

import pytest
from typed_games import YOU_AND_MEDIUM, saved_game

from farkle import Game, Record, Rules, Seat
from farkle.engine.dice import CATALOGUE, Die, draw, read_bag
from farkle.engine.hand import first_places
from farkle.play.stats.summary import summarising
from farkle.play.table.selecting import Picks, only_keep
from farkle.strategy.slices import finish
from farkle.tools.site import CHECKOUT
from farkle.ui.parts.looks import bag_looks
from farkle.ui.table.early.picture import picture_of

MINE, THEIRS = "9:1:1:1:1:1,fair,comet,fair,fair,fair", "anvil,anvil,anvil,moon,moon,jester"
PEOPLE = (Seat("Ann"), Seat("Ben"))


def bag_game(*lines, seats=YOU_AND_MEDIUM, bags=(MINE, THEIRS), target=4000):
    game = Game.new(Rules.preset("tavern").but(target=target), len(seats), bags)
    return Record(game, seats, {"Id": "g1"}).to_text() + "\n".join(lines) + "\n"


def test_dice_are_named_and_a_wild_is_told(visit):
    you = visit(game=bag_game("111234"), own_dice={"Ace": "9:1:1:1:1:1"})
    assert you.attributes("#dice .die", "aria-label")[:3] == [
        "1, die 1, Ace",
        "1, die 2, Ordinary",
        "wild, die 3, Comet",
    ]
    assert you.attributes("#dice [data-wild]", "id") == ["die-2"]
    assert "1, 1, wild, 2, 3, 4" in you.text("#spoken")


def test_every_die_of_a_bag_has_a_shape_of_its_own_that_the_style_sheets_draw():
    luck = random.Random(1)
    for _ in range(200):
        made = [Die(luck.choices(range(1, 99), k=6)) for _ in range(3)]
        bag = (*luck.sample(list(CATALOGUE.values()), 3), *made)
        assert len({look.shape for look in bag_looks(bag)}) == 6
    styles = "".join(path.read_text("utf-8") for path in CHECKOUT.glob("static/css/*.css"))
    for name in CATALOGUE.keys() - {"fair"}:
        assert f'[data-shape="{name}"]' in styles
        assert f'[data-material="{name}"]' in styles


def test_holding_a_die_or_a_key_shows_odds_and_selects_nothing(visit):
    you = visit(game=bag_game("115234"), own_dice={"Ace": "9:1:1:1:1:1"})
    you.hold("#die-0")
    assert you.text("#dialog-title") == "Ace"
    assert you.texts(".face-odds li")[:2] == ["1: 64%", "2: 7%"]
    you.press("Close")
    you.type("d")
    assert {"Ace", "Comet", "Anvil"} <= set(you.texts("dialog .die-heading strong"))
    assert not any(you.pressed)


def test_the_risk_is_that_of_the_dice_left_and_the_die_that_was_tapped_is_kept(visit):
    you = visit(game=bag_game("116326"), shortcuts=False)
    risks = []
    for die in ("#die-0", "#die-1"):
        you.tap(die)
        risks.append(you.text("#roll small"))
        you.tap(die)
    game = you.record().game
    chances = [round(100 * game.keep(places=[at]).farkle_chance) for at in (0, 1)]
    assert risks == [f"5 dice · {chance}% farkle" for chance in chances]
    assert chances[0] > chances[1]
    you.tap("#die-1")
    you.roll()
    you.wait(3)
    you.reload()
    assert you.record().game.events[1].places == (1,)


def test_a_wild_brings_its_combination_and_is_refused_alone(visit):
    you = visit(game=bag_game("241426"))
    you.tap("#die-1")
    assert you.pressed == [False, True, True, True, False, False]
    assert you.text("#news") == "Three 4s score 400"
    you = visit(game=bag_game("223555 keep 555", "131"), shortcuts=False)
    you.tap("#die-0")
    you.tap("#die-2")
    assert you.text("#news").startswith("A wild scores only in a combination")
    assert you.attributes("[data-spoiled]", "id") == ["die-2"]


def test_quick_picking_leaves_the_better_of_two_equal_faces_to_roll_again():
    rules = Rules.preset("dix-mille").but(ending="last_round")
    bags = ["9:1:1:1:1:1,fair,fair,1:1:1:1:2:1,fair,fair", None]
    game = Game.position(rules, [0, 0], roll=(4, 4, 4, 4, 2, 3), bags=bags)
    assert only_keep(game) == {1, 2, 3}
    assert Picks().after_tap(game, 0).selected == {0, 1, 2}


@pytest.mark.parametrize("quick", [True, False])
def test_every_keep_of_special_dice_can_be_reached_by_taps(quick):
    luck, rules = random.Random(2), Rules.preset("tavern").but(add_to_set=True)
    for bag in map(
        read_bag, ["comet,jester,sun,anvil,anvil,fair", "sun,star,moon,ivy,fair,comet"] * 20
    ):
        game = Game.new(rules, 1, [bag]).roll(draw(bag, luck.randbytes))
        if not game.dice:
            continue
        wanted, seen = {each.places for each in game.selections}, [Picks(only_keep(game))]
        for picks in seen:
            wanted.discard(first_places(game.in_hand, game.dice, picks.selected))
            if not wanted:
                break
            seen += {picks.after_tap(game, n, quick=quick) for n in range(6)} - set(seen)
        assert not wanted, game.dice


def test_rolls_come_from_the_dice_in_hand(visit):
    sure = [",".join(":".join("01"[n == face] for n in range(1, 7)) for face in (2, 6, 5, 1, 3, 3))]
    you = visit(game=bag_game(seats=PEOPLE[:1], bags=sure), speed="instant", shortcuts=False)
    you.roll()
    you.wait_for_my_move()
    assert you.faces == "265133"
    you.select("5")
    you.wait(1)
    you.roll()
    you.wait(3)
    assert you.faces == "26133"


def test_the_page_rolls_nothing_before_python_arrives(visit):
    text = bag_game()
    assert picture_of(Record.from_text(text))["turn"] is None
    early = json.dumps({"game": text, "faces": [1, 1, 1, 1, 1, 1]})
    assert not visit(game=text, stored={"early": early}).record().game.events


def test_a_whole_game_is_reviewed_counts_for_nothing_and_is_played_again(visit):
    you = visit(game=bag_game(target=1500), speed="instant")
    record = you.play_to_the_end()
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    summary = finish(summarising(record))
    assert (summary.rated, summary.result, summary.feats) == (False, "", "")
    assert not any((*summary.your_dice, *summary.computer_dice, *summary.play, summary.deficit))
    you.tap("#rematch")
    assert you.record().game.bags == record.game.bags[::-1]
    you.go("review/g1")
    you.wait_until(lambda: you.count(".review .strip"))
    you.go("home")
    you.wait(1)
    assert you.text("#star-count") == "0 of 18 stars"


def test_a_hint_selects_the_very_die_that_it_means(visit):
    you = visit(game=bag_game("116326", seats=PEOPLE[:1], bags=[MINE]))
    you.press("Hint")
    you.wait_until(lambda: any(you.pressed))
    assert you.pressed == [False, True, False, False, False, False]
    assert you.count("#roll[data-advised]")
    you.press("Best choices")
    assert you.attribute(".ranking .small-dice", "aria-label") == "1, die 2"


def test_a_position_link_keeps_its_dice_while_the_form_changes(visit):
    you = visit(f"position/tavern&target=1500/0,0/100/114/bags={MINE};{THEIRS}/hand=236")
    assert you.attribute(".strip .dice", "aria-label") == "1, wild, 4"
    you.fill("Your total", "200")
    you.wait_until(
        lambda: "/200,0/" in (you.value_of("Link") if you.count("#position-link") else "")
    )
    assert you.value_of("Link").endswith(f"/114/bags={MINE};{THEIRS}/hand=234")


def test_a_die_is_added_to_a_set_on_the_table_and_the_pad(visit):
    moves = "444236 keep 444", "423"
    you = visit(game=saved_game(*moves, rules="tavern", add_to_set=True))
    assert you.pressed == [True, False, False]
    assert (you.text("#news"), you.text("#points")) == ("One more 4 scores 400", "800")
    assert you.text("#banner") == "Four 4s! +400"
    assert "Added in a later roll+400" in you.texts("#scoring tr")[-1]
    pad = saved_game(moves[0], seats=PEOPLE, add_to_set=True)
    you = visit("pad", stored={"pad": pad})
    you.type("4 2 3")
    you.press("Bank 1,000")
    assert you.record("pad").game.totals == (1000, 0)


def test_the_editor_and_the_guide_follow_a_familys_own_triplets(visit):
    you = visit("rules")
    you.press("Add to three alike")
    you.fill("Three 4s", "")
    you.fill("Three 2s", "250")
    assert "Three 2s250" in you.texts(".scoring tr")
    you.press("Play")
    you.press("Start game")
    assert you.record().game.rules.changes() == {
        "add_to_set": True,
        "three_twos": 250,
        "three_fours": 0,
    }
    you.go("guide")
    assert "Three 5s add 500" in you.text(".steps")
    assert "Yes, under these rules, once you have kept three alike" in you.text(".guide")
