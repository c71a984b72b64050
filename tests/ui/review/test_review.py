"""The review of a game, and trying its errors again."""

from pathlib import Path

import pytest
from bot_games import as_stored, bot_game
from typed_games import saved_game

from farkle import Record, Seat
from farkle.strategy.habits import habit_costs
from farkle.strategy.praise import praise
from farkle.strategy.review import review

NEARLY_WON = saved_game(
    "111115 keep 5 bank",
    "223466",
    "111234 keep 1 bank",
    "223466",
    "111111",
    rules="tavern",
    target=2000,
)
WON = Record.from_text(NEARLY_WON).game.bank((1,) * 6)
ONLINE = (Path(__file__).parents[2] / "fixtures/format-1/online-record.txt").read_text("utf-8")


def open_stored(visit, text, route="review"):
    text = text if "\nId:" in text else text.replace("Seats:", "Id: one\nSeats:")
    game_id = Record.from_text(text).notes["Id"]
    you = visit(f"{route}/{game_id}", stored={f"game:{game_id}": text})
    you.wait_until(lambda: not you.count("progress"))
    return you


@pytest.fixture
def you(visit):
    """Somebody who has just won, with two errors on the way, and has opened the review."""
    you = visit(game=NEARLY_WON)
    you.bank("111111")
    assert not you.wait_for_my_move()
    you.press("Review")
    you.wait_until(lambda: you.count(".chart"))
    return you


def place(index):
    moment = review(WON).moments[index]
    return f"Roll {moment.game.throws}: your chance was about {moment.chances[0]:.0%}"


def test_a_review_gives_a_verdict_and_opens_at_the_worst_decision(you):
    luck = review(WON).seats[0].net_luck
    assert you.text(".verdict .lead").endswith(
        f". The dice added about {luck:.0%} to your chances."
    )
    assert you.text(".stepper p") == place(1)
    assert "You chose: Keep just one 5 and bank 50." in you.text(".review")
    assert "Better: Keep" in you.text(".review")
    assert you.attributes(".die.ringed", "data-pips") == ["5"]
    assert you.count(".scroller tbody tr") == WON.turns + 1
    assert you.browser.focused == "#page h1"


def test_a_review_tells_the_results_story_with_one_figure_for_luck(visit):
    you = visit(game=NEARLY_WON)
    you.bank("111111")
    you.wait_until(lambda: you.count(".decided") and you.text(".decided"))
    decided = you.text(".decided")
    you.press("Review")
    you.wait_until(lambda: you.count(".chart"))
    luck = f"{review(WON).seats[0].net_luck:.0%}"
    assert f"{decided} The dice added about {luck} to" in you.text(".verdict .lead")
    assert you.texts(".review .card > .grid tbody td:last-child") == [f"+{luck}", f"−{luck}"]


def test_a_review_names_the_costliest_habit_and_praises_a_good_decision(visit):
    record = bot_game(2, you="hare")
    you, found = open_stored(visit, record.to_text()), review(record.game)
    worst = habit_costs(found, [0])[0]
    assert you.text(".coach-habit h3") == "Your costliest habit Pushing too far"
    assert you.text(".coach-habit p") == (
        f"It happened {worst.errors} times, and cost about {worst.lost:.0%} in chances to win. "
        "As a rule, bank 450 with three dice left, and 300 with two."
    )
    good = praise(found, 0)
    assert you.text(".coach-praise").endswith(good.reason.text)
    you.tap(".coach-praise button")
    assert you.text(".stepper p").startswith(f"Roll {good.moment.game.throws}: your")
    assert (you.count(".stack .tag.best"), you.count(".why strong")) == (1, 0)


def test_a_moment_gives_the_reason_and_the_best_choices_with_the_rest_on_request(you):
    ranking = review(WON).moments[1].decision.ranking
    assert you.text(".why").endswith("Banking 4,050 wins the game.")
    rows = you.texts(".review div > .ranking tbody th")
    assert [row for row in rows if "Bank" in row] == [rows[0], "Bank 50played"]
    assert len(rows) == 4
    assert you.count("details .ranking tbody tr") == len(ranking)


def test_only_the_best_of_four_is_said_to_have_played_better(visit):
    record = bot_game(8, you="easy", opponents=("hard", "fox", "tortoise"), rules="tavern")
    lost = [seat.lost for seat in review(record.game).seats]
    assert min(lost) < lost[0] < sum(lost[1:]) / 3
    assert "You played" not in open_stored(visit, record.to_text()).text(".verdict")


def test_the_graph_has_every_line_and_its_caption_names_the_player_on_show(visit):
    seats = (Seat("You"), *(Seat(name, "easy") for name in "BCDEF"))
    turns = "152346 keep 152346 bank", "223466", "111234 keep 111 bank"
    you = open_stored(visit, saved_game(*turns, seats=seats))
    assert you.count("polyline") == you.count(".legend .name") == 6
    you.fill("Moment in the game", "0")
    named = []
    for _ in range(5):
        you.type("ArrowRight")
        named.append(you.text(".stepper p").split()[2])
    assert named == ["your", "your", "B’s", "C’s", "C’s"]


def test_the_slider_the_buttons_and_the_arrow_keys_move_through_the_game(you):
    you.fill("Moment in the game", "0")
    assert (you.text(".stepper p"), you.is_enabled("Step back")) == (place(0), False)
    you.type("ArrowLeft")
    you.press("Step forward")
    you.press("Step forward")
    assert you.text(".stepper p") == place(2)
    you.type("ArrowLeft")
    assert you.attribute(".plot input", "aria-valuetext") == place(1)
    assert you.value_of("Moment in the game") == "1"
    you.type("ArrowRight " * 20)
    assert (you.text(".stepper p"), you.is_enabled("Step forward")) == (place(-1), False)


def test_tapping_an_error_shows_its_moment(you):
    you.tap(".lines li:nth-child(2) button")
    assert you.attributes(".strip .die", "data-pips") == list("111234")
    assert you.count(you.browser.focused) == you.count(you.browser.scrolled_to) == 1


def test_a_reviewed_game_can_be_exported(you):
    you.press("Save or share this game")
    assert Record.from_text(you.browser.downloads["farkle-game.txt"]).game == WON


def test_errors_are_tried_again_with_the_answer_hidden(you):
    you.press("Try your mistakes again")
    assert you.text(".entry h2") == "Position 1 of 2"
    assert you.count(".ranking, .ringed, [aria-pressed=true]") == 0
    you.tap("#puzzle-second")
    assert you.count(".ranking") == 0
    you.select("111115")
    you.tap("#puzzle-second")
    assert you.text(".status").startswith("Well done!")
    assert you.browser.focused == "#puzzle-first"
    assert you.browser.guards[-1] == "until quiet"
    you.press("Next")
    assert you.browser.guards[-1] == "brief"
    you.type("1 2 2 b")
    assert you.text(".status").startswith("Not quite.")
    assert you.count(".ranking, .ringed") == 0
    you.press("Show the answer")
    assert you.attributes(".ringed", "data-pips") == list("111")
    you.press("Next")
    you.type("r")
    assert you.text(".entry h2") == "You found 1 of 2 at the first try."
    you.press("Review")
    assert you.count(".chart") == 1


def test_an_offer_that_was_passed_up_can_be_continued(visit):
    turns = "score 1000", "222346 keep 222\n111 keep 111\n111234 keep 111 bank", "223466"
    seats = Seat("Computer", "easy"), Seat("You")
    you = open_stored(visit, saved_game("farkle", *turns, rules="greed", seats=seats), "retry")
    assert you.text("#puzzle-second").startswith("Continue")
    you.type("b")
    assert you.count(".ranking") == 0
    you.tap("#puzzle-second")
    assert you.text(".status").startswith("Well done!")


def test_a_game_without_errors_has_nothing_to_try_again(visit):
    you = open_stored(visit, saved_game("score 500", "farkle", rules="tavern"))
    assert you.text(".verdict h2") == "This game was not finished."
    assert you.text(".verdict .lead") == "No choices of yours were recorded."
    assert you.count(".verdict a") == 0
    you.go("retry/one")
    assert you.text(".entry h2") == "No mistakes worth a mention."


def test_every_moment_of_a_larger_table_can_be_shown(visit):
    record = bot_game(1, opponents=("easy", "medium"), rules="tavern")
    you = visit("review/game00001", stored=as_stored([record]))
    you.wait_until(lambda: you.count(".chart"))
    assert you.count("polyline") == you.count(".legend .name") == 3
    you.fill("Moment in the game", "0")
    for _ in review(record.game).moments[1:]:
        you.type("ArrowRight")
    assert not you.is_enabled("Step forward")
    assert you.totals == list(record.game.totals)


@pytest.mark.parametrize("route", ["review/nothing", "retry/nothing", "review"])
def test_a_missing_game_leads_to_my_stats(visit, route):
    you = visit(route)
    assert "That game is not on this device." in you.text("#page")
    you.press("My Stats")
    assert you.text("h1") == "My Stats"


def test_the_dice_of_an_online_game_can_be_verified(visit):
    you = open_stored(visit, ONLINE)
    you.press("Check every roll")
    assert f"All {Record.from_text(ONLINE).game.throws} rolls check out" in you.text(".review")

    you = open_stored(visit, ONLINE.replace("\nBoard: ", "\nBoard: 00"))
    you.press("Check every roll")
    assert "Roll 1 does not check out" in you.text(".review")


def test_only_the_three_worst_errors_are_out_of_the_fold(visit):
    record = bot_game(1, "tortoise", rules="tavern")
    errors = review(record.game).errors([0])
    you = open_stored(visit, record.to_text())
    shown = [f"{error.lost:.0%}" for _, error in errors[:3]]
    assert [tag.split()[-1].lstrip("−") for tag in you.texts(".card > .lines .tag")] == shown
    assert you.count("details .lines li") == min(len(errors), 12) - 3 > 0
