"""Every option and preset, and playing alone, through the real screens."""

import json
import random
import re

import pytest
from online_club import club, finished, play_to_the_result  # noqa: F401  `club` is a fixture.
from soak import size
from typed_games import saved_game

from farkle import Rules, Seat
from farkle.engine.options import PRESETS
from farkle.ui.table.early.picture import picture_of

ANN, BEN, CY = Seat("Ann"), Seat("Ben"), Seat("Cy")
ALONE = (Seat("You"),)
OPTIONS = [
    {"dice": 5},
    {"four_alike": "plus100", "five_alike": "x10", "six_alike": 1500},
    {"full_house": 1500},
    {"must_keep_all": True},
    {"must_confirm": True},
    {"instant_win": "any"},
    {"ending": "equal_turns"},
    {"ending": "rounds", "rounds": 3},
    {"tie": "play_off"},
]
OLDER = [{"entry": 500}, {"carry_over": "after_farkle"}, {"farkle_penalty": 500}, {"no_score": 500}]
PRESET_GAMES = [{"rules": "five-dice"}, {"rules": "ten-rounds", "rounds": 4}]


def mixed(seed):
    chosen = random.Random(seed).sample(OPTIONS + OLDER, 6)
    return {key: value for options in chosen for key, value in options.items()}


def see_everything(you):
    """Open the result, the review, Try again, the guide, the board and My Stats. Gives the text."""
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    seen = [you.text("#table")]
    you.press("Scoring")
    seen.append(you.text("dialog"))
    game_id = you.record().notes["Id"]
    screens = {
        f"review/{game_id}": ".verdict",
        f"retry/{game_id}": ".puzzle",
        "guide": ".steps",
        "position": ".ranking",
        "stats": "a.line",
    }
    for route, content in screens.items():
        you.go(route)
        you.wait_until(lambda content=content: you.count(content))
        seen.append(you.text("main"))
    return " ".join(seen)


@pytest.mark.parametrize(
    "options", [*OPTIONS, *PRESET_GAMES, *map(mixed, range(size(3, 60)))], ids=str
)
def test_a_whole_game_is_played_and_looked_back_on(visit, options):
    you = visit(game=saved_game(target=1050, **options), speed="instant")
    game = you.play_to_the_end("easy").game
    assert game.over
    seen = see_everything(you)
    if game.rules.dice == 5:
        assert not re.search(r"(?i)\bsix\b(?! animals)|6 (fresh )?dice", seen)
    if game.rules.ending == "rounds":
        assert not re.search(r"(?i)(playing to|race to|banks?|·) 1,050|reach the target", seen)


@pytest.mark.parametrize("options", [{}, {"ending": "exact"}, *PRESET_GAMES, mixed(1)], ids=str)
def test_a_whole_game_alone_is_judged_by_points_and_not_rated(visit, options):
    game = saved_game(seats=ALONE, target=1500, **options)
    you = visit(game=game, speed="instant", chance_bar=True)
    game = you.play_to_the_end("tortoise").game
    figure = f"{game.totals[0]:,} points" if game.rules.ending == "rounds" else f"{game.turns} turn"
    assert you.text(".result-card h2").startswith(figure)
    assert "Assisted" not in you.record().notes
    see_everything(you)
    assert you.text("a.line strong") == "Played alone"
    assert "Rating" not in you.texts("h2")
    you.go(f"review/{you.record().notes['Id']}")
    you.wait_until(lambda: you.count(".verdict"))
    assert "points" in you.text(".verdict .lead")
    assert "chance" not in you.text("main").lower()


def test_a_hint_alone_ranks_by_points_and_costs_nothing(visit):
    you = visit(game=saved_game("152336", seats=ALONE), chance_bar=True)
    assert you.text("#ribbon") == "Turn 1 · playing to 10,000"
    you.press("Hint")
    you.wait_for_status("Keep just the 1. Keeping the 5 too adds only 50")
    assert (you.count(".gauge[data-on]"), you.text("#assistant p")) == (0, "")
    you.press("Best choices")
    assert you.texts("dialog thead th")[-1] == "Average"
    you.press("Close")
    you.press("Scoring")
    assert you.texts("dialog .rule-list li") == [
        "Reach a total of 10,000 in as few turns as you can."
    ]


def test_a_game_alone_starts_from_new_game_or_by_removing_the_others(visit):
    you = visit("home")
    you.press("New game")
    you.press("Play alone")
    you.press("Start game")
    assert you.record().seats == ALONE
    you.go("new/fox")
    assert you.attributes(".line-up [aria-label^=Remove]", "aria-label") == ["Remove player 2"]
    you.press("Remove player 2")
    assert you.attributes(".line-up li button", "aria-label") == ["Choose a face: You"]
    assert you.count("#starter-roll") == 0


@pytest.mark.parametrize(("route", "slot"), [("new", "table"), ("pad/new", "pad")])
def test_the_highest_roll_starts_and_a_tie_is_rolled_again(visit, route, slot):
    people = [[seat.name, None] for seat in (ANN, BEN, CY)]
    you = visit(route, seats=people, pad_seats=people)
    you.press("The highest roll")
    you.will_throw("255", "61")
    you.press("Start game")
    assert you.text("dialog [role=status]") == "A tie! Ben and Cy roll again."
    assert not you.is_enabled("Play")
    you.wait(2)
    assert you.attributes("dialog .pips", "data-pips") == ["2", "5", "6", "5", "1"]
    you.press("Play")
    assert you.record(slot).seats == (BEN, CY, ANN)


def test_closing_the_roll_for_the_start_begins_nothing(visit):
    you = visit("new", roll_for_start=True)
    you.press("Start game")
    you.press("Close")
    assert (you.browser.route, you.stored("table")) == ("new", None)


def test_a_rematch_passes_the_start_on(visit):
    you = visit(game=saved_game("score 4000", rules="tavern", seats=(ANN, BEN, CY)))
    you.press("Rematch")
    assert you.record().seats == (BEN, CY, ANN)


def test_a_combination_is_confirmed_before_it_is_banked(visit):
    you = visit(game=saved_game("444236", must_confirm=True))
    assert "Roll again to confirm it" in you.status
    assert not you.is_enabled("Bank")
    you.roll("126")
    you.wait_for_my_move()
    assert you.is_enabled("Bank 500")


def test_all_that_score_must_be_kept(visit):
    you = visit(game=saved_game("115234", must_keep_all=True), shortcuts=False)
    you.select("11")
    assert "Every die that scores must be kept" in you.status
    assert not you.is_enabled("Keep & roll")
    you.select("115")
    assert you.is_enabled("Bank 250")


def test_an_instant_win_has_its_moment_whatever_the_totals(visit):
    you = visit(game=saved_game("farkle", "score 9500", instant_win="ones"))
    you.roll("111111")
    you.wait_until(lambda: you.text("#banner") == "Instant win!", at_most=2)
    assert not you.wait_for_my_move()
    assert you.text(".result-card header") == "You win!All the dice alike in one roll"
    assert "You win with one roll." in see_everything(you)


def test_rounds_are_counted_and_the_bars_follow_them(visit):
    lines = "score 1000", "score 500", "score 1000", "score 500"
    you = visit(game=saved_game(*lines, rules="ten-rounds"))
    assert you.text("#ribbon") == "Round 3 of 10"
    scores = you.page.screen.state.scene.scores
    assert [score.share for score in scores] == [0.2, 0.1]


def test_the_length_of_a_game_of_rounds_is_its_rounds(visit):
    you = visit("new/length", rules={"base": "ten-rounds"})
    assert you.texts(".targets strong") == ["3", "5", "10"]
    you.tap("#rounds-5")
    you.press("Start game")
    assert you.text("#ribbon") == "Round 1 of 5"


@pytest.mark.parametrize(
    ("lines", "options", "note"),
    [
        (["score 500"], {"ending": "rounds", "rounds": 1}, "and lose the game"),
        (["score 500"], {"ending": "rounds", "rounds": 2}, "total 100"),
        (["score 10000"], {"ending": "equal_turns"}, "and lose the game"),
        (
            ["score 100", "farkle"],
            {"ending": "rounds", "rounds": 1, "tie": "play_off"},
            "and play off",
        ),
        (
            ["score 500"] * 3 + ["score 300"],
            {"ending": "rounds", "rounds": 1, "tie": "play_off"},
            "and lose the game",
        ),
    ],
)
def test_the_bank_button_says_what_a_last_bank_leads_to(visit, lines, options, note):
    you = visit(game=saved_game(*lines, "122346", seats=(ANN, BEN, CY), **options))
    assert you.text("#bank small") == note


def test_a_play_off_is_announced_and_settles_the_game(visit):
    rules = {"ending": "rounds", "rounds": 1, "tie": "play_off"}
    you = visit(game=saved_game("score 100", "farkle", "122346", seats=(ANN, BEN, CY), **rules))
    you.bank()
    you.wait_until(lambda: you.text("#banner").startswith("Play-off"), at_most=3)
    you.play_to_the_end()
    assert you.text(".result-card header p") == "The highest total after a play-off"
    see_everything(you)


def test_the_pad_keeps_a_play_off_in_its_columns_and_warns_of_a_losing_bank(visit):
    rules = {"ending": "rounds", "rounds": 1, "tie": "play_off"}
    lines = "farkle", "score 500", "score 500", "score 300"
    you = visit("pad", stored={"pad": saved_game(*lines, seats=(ANN, BEN, CY), **rules)})
    assert you.texts(".pad-round:nth-child(2) > *") == ["2", "", "Ben +300 800", ""]
    you.fill("Points this turn", "200")
    assert you.text("#pad-second small") == "and lose the game"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_position_board_opens_on_a_position_that_fits_the_rules(visit, preset):
    you = visit(game=saved_game(rules=preset))
    you.go("position")
    you.wait_until(lambda: you.count(".ranking"), at_most=5)
    you.fill("Rules", "base=tavern")
    you.wait_until(lambda: you.value_of("Opponent") == "2,600" and you.count(".ranking"), 5)


@pytest.mark.parametrize("options", [{"base": "five-dice"}, mixed(0), OPTIONS[-2]], ids=str)
def test_a_whole_game_is_played_online(club, options):  # noqa: F811
    rules = Rules.from_dict({"target": 1000, **options})
    people = club.game("Ann", "Ben", rules=rules.to_dict())
    play_to_the_result(*people)
    (one,), (other,) = map(finished, people)
    assert (one.game, one.game.rules, one.game.over) == (other.game, rules, True)


@pytest.mark.parametrize(("faces", "is_over"), [([1, 5, 2, 3, 3], False), ([1] * 5, True)])
def test_an_early_roll_of_five_dice_stands_even_if_it_wins(visit, faces, is_over):
    you = visit(game=saved_game(rules="five-dice", instant_win="ones"))
    assert picture_of(you.record())["turn"]["hand"] == 5
    early = json.dumps({"game": you.stored("table"), "faces": faces, "selected": []})
    you.device.storage.items["farkle:early"] = early
    you.reload()
    assert you.wait_for_my_move() != is_over
    assert you.record().game.dice == tuple(faces)
