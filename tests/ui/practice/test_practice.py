"""Practice: its rounds, its schedule, and links to positions."""

from random import Random

import pytest
from bot_games import as_stored, bot_game
from typed_games import saved_game

from farkle import Seat, advise
from farkle.play import backup
from farkle.play.daily.game import local_day
from farkle.play.positions import position_to_text
from farkle.play.practice.schedule import Schedule
from farkle.play.stats.deleting import deleting
from farkle.strategy.grades import ERRORS
from farkle.strategy.habits import HABITS, habit
from farkle.strategy.puzzles import fresh_puzzle
from farkle.strategy.review import Decision, review
from farkle.strategy.slices import finish

DAY = 24 * 3600
OWN = "standard/4000,6500/600/125"
"""It is best to bank both dice."""
PUSHED = saved_game("score 4000", "score 6500", "666234 keep 666", "125 keep 15", "3")
"""A game whose one error is to roll on from OWN."""
DUE = ["pushing_too_far", 0, 0, False]


def posed(you):
    you.wait_until(lambda: you.count("#puzzle-second"))
    return you.page.screen.state.puzzle


def answer(you, place):
    """Make the choice that has this place in the ranking."""
    choice = posed(you).ranking[place]
    while you.count("[aria-pressed=true]"):
        you.tap("[aria-pressed=true]")
    you.select("".join(map(str, choice.keep)))
    you.tap("#puzzle-second" if choice.bank or choice.carry else "#puzzle-first")


def is_own(you):
    you.go("practice")
    return position_to_text(posed(you).game) == OWN


@pytest.mark.parametrize("wanted", HABITS)
def test_a_fresh_position_has_one_best_answer_and_tempts_its_habit(wanted):
    game = finish(fresh_puzzle(wanted, Random(1)))
    ranking = advise(game)
    assert all(Decision(each, ranking).grade in ERRORS for each in ranking[1:])
    assert habit(game, Decision(ranking[1], ranking)) == wanted


def test_a_round_gives_a_reason_and_another_try(visit):
    you = visit("home", shortcuts=False)
    you.press("Practice")
    answer(you, 1)
    assert you.text(".status").startswith("Not quite.")
    assert you.count(".ranking, .ringed") == 0
    for _ in range(5):
        answer(you, 0)
        assert you.text(".status").startswith("Well done!")
        you.press("Next")
    assert you.text(".puzzle h2") == "You found 4 of 5 at the first try."
    you.press("Five more")
    assert you.text(".puzzle h2") == "Position 1 of 5"


def test_a_round_of_answers_shown_finds_none_and_leads_to_the_position_board(visit):
    you = visit("practice", stored={"game:one": PUSHED})
    posed(you)
    you.press("Take all")
    you.tap("#puzzle-first")
    assert "Not quite." in you.text(".puzzle .status")
    you.tap("#puzzle-second")
    assert "Well done!" in you.text(".puzzle .status")
    for _ in range(4):
        you.press("Next")
        posed(you)
        you.press("Show the answer")
    address = you.control("Open on the position board").etree_element.get("href")
    you.press("Next")
    assert you.text(".puzzle h2") == "You found 0 of 5 at the first try."
    you.go(address.removeprefix("#"))
    you.wait_until(lambda: you.count(".position .ranking"))


def test_one_tap_picks_a_combination(visit):
    game = saved_game("111123 keep 1", "44423 keep 444 bank")
    you = visit("practice", stored={"game:one": game}, practice_errors={"3/one": DUE})
    posed(you)
    assert you.count("[aria-pressed=true]") == 3
    for place in range(3):
        you.tap(f"#strip-die-{place}")
        assert you.count("[aria-pressed=true]") == 3
    you.tap("#strip-die-0")
    assert you.count("[aria-pressed=true]") == 0
    you.tap("#strip-die-1")
    assert you.count("[aria-pressed=true]") == 3


def test_an_error_returns_at_growing_intervals_until_it_is_solved(visit):
    you = visit(stored={"game:one": PUSHED}, shortcuts=False)
    assert is_own(you)
    for days in (1, 3):
        answer(you, 1)
        answer(you, 0)
        you.device.epoch += (days - 1) * DAY
        assert not is_own(you)
        you.device.epoch += DAY
        assert is_own(you)
    answer(you, 0)
    you.device.epoch += 100 * DAY
    assert not is_own(you)


def test_the_errors_of_recent_games_are_posed_first(visit):
    you = visit("practice", stored={"game:one": saved_game("111115 keep 5 bank", "223466")})
    assert posed(you).game.dice == (1, 1, 1, 1, 1, 5)
    assert "From your games" in you.text(".puzzle-source")
    you.press("Scoring")
    assert you.count("dialog table")
    you.services.dialogs.close()
    you.wait(0.1)
    you.press("Show the answer")
    you.press("Open on the position board")
    assert you.browser.route == "position/standard/0,0/0/111115"


def test_a_wrong_try_is_answered_with_its_own_figures(visit):
    you = visit("practice", stored={"game:one": PUSHED}, shortcuts=False)
    posed(you)
    you.select("1")
    you.tap("#puzzle-first")
    assert you.text(".status") == (
        "Not quite. You chose: Keep just one 1 and roll 2 dice. "
        "That puts 700 at risk, and the chance of a farkle is 44%. Is it worth it?"
    )


def test_a_fresh_position_has_an_opponent_with_no_number(visit):
    you = visit("practice")
    posed(you)
    assert you.texts(".totals .name") == ["You", "Opponent"]


@pytest.mark.parametrize(("seed", "opponents"), [(3, ("medium",)), (7, ("medium", "easy"))])
def test_every_one_of_a_games_worst_errors_is_posed_in_order(visit, seed, opponents):
    record = bot_game(seed, you="tortoise", opponents=opponents, rules="tavern")
    worst = review(record.game).errors([0])[:5]
    assert any(Decision(d.ranking[1], d.ranking).grade not in ERRORS for _, d in worst)
    you = visit("practice", stored=as_stored([record]))
    for moment, _ in worst:
        assert posed(you).game == moment.game
        you.press("Show the answer")
        you.press("Next")


def test_an_error_that_no_link_can_describe_is_posed(visit):
    turns = "score 2000", "score 2000", "score 500", "111123 keep 1 bank"
    seats = Seat("A", "easy"), Seat("You")
    game = saved_game(*turns, seats=seats, target=2000, tie="play_off")
    you = visit("practice", stored={"game:one": game})
    assert posed(you).game.dice == (1, 1, 1, 1, 2, 3)
    you.press("Show the answer")
    assert you.count(".puzzle a") == 0


@pytest.mark.parametrize("earlier", [{}, {OWN: DUE}])
def test_the_errors_of_a_deleted_game_are_not_posed(visit, earlier):
    you = visit(stored={"game:one": PUSHED}, practice=earlier)
    assert is_own(you)
    list(deleting(you.services.store, ["one"]))
    assert not is_own(you)
    assert Schedule(you.services.settings).weakest_habit(you.services.store) is None
    assert not is_own(visit(practice=earlier))


def test_an_earlier_releases_schedule_is_kept_for_games_of_any_age(visit):
    later = {f"game:two{n}": saved_game("farkle") for n in range(5)}
    today = local_day(visit().browser.now()).toordinal()
    missed = ["pushing_too_far", today + 3, 2, False]
    you = visit(stored={"game:one": PUSHED, **later}, practice={OWN: missed})
    assert not is_own(you)
    assert you.services.settings.get("practice_errors", {}) == {"5/one": missed}
    you.device.epoch += 3 * DAY
    assert is_own(you)


def test_a_damaged_schedule_is_passed_over(visit):
    rows = {"nonsense": DUE, "0/one": DUE, "99/one": DUE, "1/one": ["what", "soon"], "x": None}
    stored = {"game:one": saved_game("farkle", "farkle")}
    you = visit(stored=stored, practice=rows, practice_errors=rows, practice_searched=[{}])
    you.go("practice")
    posed(you)
    assert you.text(".puzzle-source span") == "Standard rules"


@pytest.mark.parametrize("key", ["practice_errors"])
def test_a_backup_merges_two_schedules(visit, key):
    mine = {"1/a": ["pushing_too_far", 5, 1, False], "2/a": ["keeping_too_much", 5, 2, False]}
    theirs = {"1/a": ["pushing_too_far", 9, 1, True], "3/a": ["banking_too_soon", 5, 0, False]}
    here = visit(stored={"game:a": PUSHED}, **{key: mine}).services
    there = visit(**{key: theirs}).services
    parcel = backup.Parcel()
    list(backup.reading(backup.write_backup(there.store, there.settings), parcel))
    finish(backup.merging(parcel, here.store, here.settings))
    assert here.settings.get(key, {}) == mine | theirs
    assert Schedule(here.settings, key).weakest_habit(here.store) == "keeping_too_much"


def test_a_link_opens_its_position_on_the_board(visit):
    text = "zilch/4000,6500,0/300/15233/farkles=1,2,0"
    you = visit(f"position/{text}")
    you.wait_until(lambda: you.count(".ranking"))
    assert you.value_of("Opponent 1") == "6,500"
    assert you.value_of("Link to this position").endswith(f"#position/{text}")
    you.fill("Your total", "100")
    you.wait_until(lambda: "/100,6500,0/" in you.value_of("Link to this position"))
    you.go("position/standard/40")
    assert "does not hold a position" in you.text(".problem")
