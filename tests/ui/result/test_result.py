"""The result of a game on the table."""

import pytest
from bot_games import bot_game
from fake_browser import SITE
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Record, Seat
from farkle.play.games.turns import turns_of
from farkle.play.stats.series import series_wins
from farkle.play.stats.summary import summarising
from farkle.strategy.review import review
from farkle.strategy.slices import finish
from farkle.ui.result.story import deciding_turn

FOX = (Seat("You"), Seat("Fox", "medium"))
BANKS_50 = "152336 keep 5 bank"


def finished(visit, *lines, header=""):
    """A visitor who has watched their last turn farkle, and seen the result fill in."""
    text = saved_game(*lines, seats=FOX, target=2000)
    notes = f"\nId: last\nStarted: 2099-01-01T00:00:00Z\n{header}\n"
    # A first result says less.
    earlier = saved_game("score 10000", "farkle", seats=(Seat("Ann"), Seat("Ben")))
    you = visit(game=text.replace("\n\n", notes, 1), stored={"game:earlier": earlier})
    you.roll("223466")
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    return you


@pytest.fixture
def settled(monkeypatch):
    monkeypatch.setattr("farkle.play.stats.rating.SETTLED_SPREAD", 200)


def test_a_rating_that_is_still_settling_is_not_shown(visit):
    you = finished(visit, "score 500", "score 2500")
    assert (you.text(".series"), you.text(".rating")) == ("1–0 Series led by Fox", "")


def test_the_result_tells_the_story_and_agrees_with_my_stats(visit, settled):
    you = finished(visit, BANKS_50, "111234 keep 111 bank", BANKS_50, "111555 keep 111555 bank")
    assert you.text(".result-card h2") == "Fox wins"
    assert you.texts(".standings small") == ["Best turn 2,500", "Best turn 50"]
    assert you.text(".decided") == "Fox played better, and a turn of 2,500 in round 2 decided it."
    assert (you.count(".track polyline"), you.text(".deciding")) == (2, "Round 2")
    assert you.text(".series") == "1–0 Series led by Fox"
    change, rating = you.text(".rating strong"), you.text(".rating small").split()[-1]
    assert change == f"−{1400 - int(rating.replace(',', ''))}"
    you.go("stats")
    you.wait_until(lambda: you.count("[data-done=all]"))
    assert rating in you.text(".stats")


def test_nothing_is_said_of_skill_in_a_game_without_choices(visit):
    you = finished(visit, "score 500", "score 2500")
    assert you.text(".decided") == "Fox’s 2,500 in round 1 decided it."


@pytest.mark.parametrize(("help_", "words"), [("yes", "Not rated"), ("late", "Your rating")])
def test_a_loss_is_rated_unless_help_began_in_the_first_turn(visit, settled, help_, words):
    you = finished(visit, "score 500", "score 2500", header=f"Assisted: {help_}\n")
    assert words in you.text(".rating")


def test_share_gives_a_picture_or_else_text_or_else_copies(visit):
    words = "Our game of Farkle ended with Fox on 2,500 and Player 1 on 500."
    you = finished(visit, "score 500", "score 2500")
    you.press("Share")
    text, link, picture = you.browser.shared.pop()
    assert (revealed(text), link) == (words, SITE)
    assert revealed(picture["verdict"]) == you.text(".decided")
    assert [revealed(row["name"]) for row in picture["rows"]] == ["Fox", "Player 1"]

    you.reload()
    you.browser.can_share_files = False
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    you.press("Share")
    assert you.browser.shared == [(text, link)]

    you.browser.can_share = False
    you.do(lambda: None)
    you.press("Share")
    assert (you.browser.copied, you.text(".share")) == (f"{text}\n{link}", "Copied")


@pytest.mark.parametrize(("name", "shared"), [("You", "Player 1"), ("Ann", "Ann")])
def test_a_shared_win_is_not_told_as_the_friends_own(visit, name, shared):
    seats = (Seat(name), Seat("Fox", "medium"))
    you = visit(game=saved_game("111555 keep 111555 bank", BANKS_50, seats=seats, target=2000))
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    you.press("Share")
    text, _, picture = you.browser.shared.pop()
    assert (you.text("h2"), revealed(picture["headline"])) == ("You win!", f"{shared} wins")
    assert revealed(picture["verdict"]).startswith(shared)
    assert "you" not in revealed(f"{text} {picture}").lower()


@pytest.mark.parametrize("number", range(6))
def test_the_deciding_turn_is_a_bank_of_the_winner_or_a_farkle_of_the_loser(number):
    game = bot_game(number, rules="tavern").game
    turns = turns_of(game)
    turn = turns[deciding_turn(review(game), turns)]
    assert turn.end.banked == (turn.seat in game.winners)


def test_a_series_is_the_latest_run_of_games_between_the_same_players_in_any_order():
    def game(seats, first, second, mode=""):
        header = f"Farkle 1\nRules: standard\nSeats: {seats}\nId: 1\nMode: {mode}\n"
        return finish(summarising(Record.from_text(f"{header}score {first}\nscore {second}")))

    games = [
        game("Ann, Bo", 10_000, 50),
        game("Ann, Cy", 10_000, 50),
        game("Bo, Ann", 10_000, 50),
        game("Di, Ed", 10_000, 50, mode="pad"),
        game("Ann, Bo", 10_000, 10_000),
        game("Ann, Bo", 10_000, 50),
        game("Ann, Bo", 10_000, 10_050),
    ]
    assert series_wins(games) == [1, 2]


def test_a_new_badge_is_announced_once(visit):
    you = finished(visit, "123456 keep 123456 bank", "score 2500")
    assert you.text(".new-badges") == "New badges Straight and Hot dice"
    you.reload()
    you.wait_until(lambda: you.count(".result-card[data-done]"))
    assert you.count(".new-badges") == 0
