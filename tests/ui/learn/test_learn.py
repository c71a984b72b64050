"""The guide and the guided game."""

import random
from contextlib import suppress

import pytest
from soak import size
from typed_games import saved_game

from farkle import Game, Rules
from farkle.engine.errors import RulesError
from farkle.engine.options import OPTIONS, PRESETS, Number
from farkle.engine.record.notation import play_line


def row(you, name):
    return "".join(text for text in you.texts("#page tr") if text.startswith(name))


def test_the_guide_follows_the_rules_in_play_and_back_returns_to_the_table(visit):
    you = visit(game=saved_game("112456", rules="classic"))
    you.open("How to play")
    assert "2,500" in row(you, "Straight")
    assert row(you, "Two triplets") == ""
    assert "2%" in row(you, "6 dice")
    assert "about 608 a turn" in you.text("#page")
    you.back()
    assert you.faces == "112456"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_guide_names_the_target_of_every_preset(visit, preset):
    you = visit("guide", game=saved_game(rules=preset))
    race = f"Race to {you.record().game.rules.target:,}."
    assert you.text(".lead").startswith(
        "Score all you can in 10" if preset == "ten-rounds" else race
    )


def pictured(you, step, which=""):
    return "".join(you.attributes(f".steps li:nth-child({step}) .pips{which}", "data-pips"))


def check_example(you, rules):
    """The example's turn is offered for banking only if the rules would take it."""
    least, steps = max(rules.entry, rules.min_bank), you.text(".steps")
    ending = rules.ending.replace("exact", "last_round")  # The example shows no game's end.
    game = Game.new(rules.but(ending=ending, roll_cap=0))
    for step, keep in ((2, "1"), (3, pictured(you, 3, ":not(.faint)"))):
        game = play_line(game, f"{pictured(you, step)} keep {keep}")
    assert pictured(you, 2, ":not(.faint)") == "1"
    assert ("The 5 would score too" in steps) == ("5" in pictured(you, 2))
    is_short = least > game.turn_points and not game.unconfirmed
    assert ("You can bank those points" in steps) == game.can_bank
    assert (f"must be at least {least:,}, so you have to roll" in steps) == is_short
    assert ("Roll on to confirm" in steps) == game.unconfirmed
    assert ("you must roll them all" in steps) == rules.must_roll_hot_dice
    assert ("banked earlier is safe" in steps) == (not rules.farkle_penalty)
    assert ("one last turn to beat you" in you.text("#page")) == (rules.ending == "last_round")
    assert f"makes {game.turn_points:,}" in steps
    assert play_line(game, pictured(you, 4)).turns == 1
    last = pictured(you, 5)[4:]
    assert play_line(game, f"{last} keep {last}").hot_dice


@pytest.mark.parametrize("preset", PRESETS)
def test_the_example_obeys_every_preset(visit, preset):
    check_example(visit("guide", game=saved_game(rules=preset)), Rules.preset(preset))


@pytest.mark.parametrize("seed", range(size(6, 100)))
def test_the_example_obeys_random_house_rules(visit, seed):
    rules = random_rules(random.Random(seed))
    check_example(visit("guide", game=saved_game(**rules.options())), rules)


@pytest.mark.parametrize(
    "options",
    [{"ending": "exact", "target": 1000, "three_fours": 1250}, {"roll_cap": 1}],
)
def test_the_example_is_not_cut_short_by_the_end_of_the_game(visit, options):
    check_example(visit("guide", game=saved_game(**options)), Rules(**options))


def random_rules(rng):
    def value(allowed):
        if isinstance(allowed, Number):
            return rng.choice([allowed.least, rng.randrange(allowed.least, 1500, allowed.step)])
        return rng.choice([False, True] if allowed is bool else allowed)

    while True:
        with suppress(RulesError):
            return Rules.from_dict({key: value(allowed) for key, allowed in OPTIONS.items()})


def follow(you, until=lambda: False):
    """Do as the lesson says, and return its notes."""
    notes = []
    while you.wait_for_my_move() and not until():
        notes.append(you.text("#felt #lesson-note"))
        you.tap("[data-pointed], [data-advised]")
    return " ".join(notes)


@pytest.mark.parametrize("shortcuts", [True, False])
def test_the_guided_game_is_offered_once_and_leaves_nothing_behind(visit, shortcuts):
    you = visit(welcomed=False, shortcuts=shortcuts)
    you.tap("#lesson-offer")
    notes = follow(you)
    for words in ("race Badger", "Keep just the 1", "bank your 500", "last round", "A straight"):
        assert words in notes
    assert ("Tap one 5 or each of them" in notes) == shortcuts
    assert you.totals == [2500, 2100]
    assert "That is the whole game" in you.text(".result-card")
    assert (you.stored_keys("game:"), you.stored("table")) == ([], None)

    you.press("Play Tortoise")
    assert (you.totals, you.count("#lesson-offer")) == ([0, 0], 0)
    you.go("guide")
    you.press("Learn by playing")
    assert "race Badger" in you.text("#lesson-note")


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("place", ["#roll", "#felt"])
def test_the_farkle_is_explained_beside_its_dice_until_the_player_taps(visit, speed, place):
    you = visit("learn", speed=speed)
    follow(you, until=lambda: you.faces == "625343")
    you.bank("5")
    you.tap("#roll")
    you.wait_until(lambda: you.count("#banner .farkle"))
    for pass_time in (lambda: you.tap("#felt"), lambda: you.wait(60), you.reload):
        assert "That is a farkle" in you.text("#lesson-note")
        pass_time()
        assert (you.faces, you.count("[data-farkled] #banner .farkle")) == ("23466", 1)
    you.tap(place)
    assert "That is a farkle" not in you.text("#lesson-note")
    you.wait_until(lambda: you.totals == [500, 2100])


def test_the_guided_game_survives_a_reload_and_can_be_left(visit):
    you = visit("learn", game=saved_game("112456"))
    follow(you, until=lambda: you.faces == "625343")
    you.reload()
    assert (you.faces, you.totals) == ("625343", [500, 1100])
    you.press("Leave the lesson")
    assert you.faces == "112456"


@pytest.mark.parametrize("route", ["learn/999", "learn/x", "learn/-1", "learn/1234567"])
def test_any_address_of_the_lesson_leads_on_to_a_game_and_not_to_an_old_result(visit, route):
    you = visit(route, game=saved_game("score 10000", "farkle"))
    you.press("Play Tortoise" if you.count(".result-card") else "Leave the lesson")
    assert (you.totals, you.count(".result-card")) == ([0, 0], 0)


def test_the_guided_game_allows_only_what_it_asks_for(visit):
    you = visit("learn", chance_bar=True, coach=True)
    you.type("r")
    you.wait_for_my_move()
    assert you.attributes("[data-pointed]", "data-face") == ["1"]
    you.type("a r b h")
    assert "twice to put it back" in you.status
    assert (you.attributes("[data-pointed]", "data-face"), you.count("[data-advised]")) == (
        ["5"],
        0,
    )
    you.tap("[data-pointed]")
    assert "marked to put it back" in you.status
    you.tap("[data-pointed]")
    assert you.attributes("[data-advised]", "id") == ["roll"]
    you.type("b")
    you.wait(2)
    assert (you.faces, you.totals, you.browser.fetched) == ("135263", [0, 0], [])


def test_the_lesson_leads_to_a_short_game_against_tortoise_and_keeps_the_usual_rules(visit):
    you = visit("learn/999", game=saved_game("112456"), rules={"base": "zilch"})
    settings = you.stored("settings")
    you.press("Play Tortoise")
    you.press("Abandon it")
    assert you.attribute("#rules", "title") == "Standard · 5,000"
    assert [seat.level for seat in you.record().seats] == [None, "tortoise"]
    assert you.stored("settings") == settings
