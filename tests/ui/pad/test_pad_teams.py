"""Teams, on the score pad and in pass-and-play."""

import pytest
from pad_taps import STATUS, score
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Seat
from farkle.play.games.headers import your_seat

THROWER, ALERT = ".pad .pad-player", "dialog [role=alert]"


@pytest.fixture
def couples(visit):
    """Ann & Ben against Cy & Di, set up by hand."""
    you = visit("pad")
    you.press("Play in teams")
    for team, (first, partner) in enumerate((("Ann", "Ben"), ("Cy", "Di")), 1):
        you.fill(f"Name of player {team}", first)
        you.fill(f"Name of partner 1 in team {team}", partner)
    you.reload()
    you.press("Start game")
    return you


def play(you, *turns):
    """Enter some turns, and return who was asked for each."""
    asked = []
    for points in turns:
        asked.append(you.text(THROWER))
        score(you, str(points)) if points else you.press("Farkle")
    return " ".join(asked)


def family(you):
    you.go("family")
    you.wait_until(lambda: you.count("tbody tr"))
    cells = you.texts("tbody td")
    return {name: cells[3 * n : 3 * n + 3] for n, name in enumerate(you.texts("tbody th"))}


def add_partner(you, team, name):
    you.press("Players")
    you.press("Add a partner")
    you.press(team, "dialog")
    you.fill("New player’s name", name)
    you.press("Add")


def test_couples_throw_in_turn_are_each_credited_and_swap_in_the_rematch(couples):
    you = couples
    assert play(you, 500, 600, 700) == "Ann Cy Ben"
    assert "Ben banked 700. Di’s turn." in you.text(STATUS)
    you.press("Undo")
    you.reload()
    assert play(you, 9500, 0) == "Ben Di"
    assert "Ann & Ben win with 10,000." in you.text(STATUS)
    you.press("Rematch")
    assert play(you, 0, 0, 0) == "Di Ben Cy"
    assert family(you) == {
        "Ann": ["1", "1", "500"],
        "Ben": ["1", "1", "9,500"],
        "Cy": ["1", "0", "600"],
        "Di": ["1", "0", "0"],
    }


def test_the_thrower_and_the_teams_total_are_spoken(visit):
    game = saved_game(seats=(Seat("Ann & Ben"), Seat("Cy & Di")))
    you = visit("pad", stored={"pad": game.replace("Seats:", "Teams: 2\nSeats:")}, speech=True)
    play(you, 500)
    assert revealed(you.browser.spoken[-1]) == "Ben banked 500. Ann & Ben have 500. Di’s turn."


def test_a_skip_or_a_removed_turn_hands_no_turn_to_anybody_else(couples):
    you = couples
    play(you, 500, 600)
    you.press("Players")
    you.press("Skip Ben’s turn")
    play(you, 700)
    you.tap("#turn-1")
    you.press("Remove", "dialog")
    assert you.texts(".pad-thrower") == ["Ben", "Di", "Ann", "Cy"]
    assert play(you, 0, 0) == "Ann Cy"


def test_a_late_partner_takes_no_earlier_turn_and_undo_sends_them_home(couples):
    you = couples
    play(you, 500, 0, 600, 0, 3000, 0)
    add_partner(you, "Ann & Ben", "Eve")
    you.reload()
    assert you.texts(".pad-thrower")[::2] == ["Ann", "Ben", "Ann"]
    you.press("Undo")
    assert "Joined" not in you.record("pad").notes
    you.press("Redo")
    assert play(you, 0, 0, 5900, 0) == "Ben Di Eve Cy"
    rows = family(you)
    assert [rows[name] for name in ("Ann", "Eve")] == [["1", "1", "3,000"], ["1", "1", "5,900"]]


def test_a_late_partner_keeps_their_place_when_a_seat_before_theirs_is_removed(pad):
    you = pad("skip", "score 500", "skip", "score 600")
    add_partner(you, "Ben", "Eve")
    you.press("Remove Ann")
    you.reload()
    assert (you.texts(".pad-thrower"), you.text(THROWER)) == (["Ben", "Ben"], "Eve")


def test_a_late_team_begins_with_its_first_member(pad):
    you = pad("score 500", "score 500")
    you.press("Players")
    you.fill("New player’s name", "Cy & Di")
    you.press("Add")
    you.reload()
    assert play(you, *[0] * 6) == "Ann Ben Cy Ann Ben Di"


@pytest.mark.parametrize(
    ("name", "reason"),
    [("di", "di is already in"), ("Ann", "Ann is already in"), ("E" * 30, "2 letters too long")],
)
def test_a_partner_who_cannot_join_is_told_why(couples, name, reason):
    add_partner(couples, "Ann & Ben", name)
    assert reason in couples.text(ALERT)
    assert couples.record("pad").seats[0] == Seat("Ann & Ben")


def test_names_that_do_not_fit_together_stop_the_start_and_are_not_lost(visit):
    you = visit("pad")
    you.press("Play in teams")
    you.fill("Name of player 1", "Great-grandmother Josephine")
    you.fill("Name of partner 1 in team 1", "Christopher Robin")
    you.reload()
    you.press("Start game")
    assert "7 letters too long" in you.text(".line-up [role=alert]")
    assert you.value_of("Name of partner 1 in team 1") == "Christopher Robin"
    you.fill("Name of player 1", "Jo")
    you.fill("Name of player 2", "jo")
    you.press("Start game")
    names = [seat.name for seat in you.record("pad").seats]
    assert names == ["Jo 1 & Christopher Robin", "jo 2 & Player 4"]


def test_members_are_remembered_one_by_one_and_fill_a_team_with_a_tap(couples):
    you = couples
    you.go("pad/new")
    you.press("Remove player 2")
    assert you.texts(".pad-chips button") == ["Cy", "Di"]
    you.press("Add a partner: Ann & Ben")
    you.press("Di")
    assert you.value_of("Name of partner 2 in team 1") == "Di"


def test_a_team_against_an_animal_is_nobodys_own_game(visit):
    you = visit("new")
    you.press("Play in teams")
    you.fill("Name of partner 1 in team 1", "Ben")
    you.press("Start game")
    assert you.record().seats[0] == Seat("Player 1 & Ben")
    assert your_seat(you.record()) is None
    assert you.status == "Player 1’s turn."
    you.roll("223466")
    you.wait_for_status("Ben’s turn")
    you.play_to_the_end()
    you.press("Rematch")
    assert you.record().notes["Teams"] == "2"
    assert list(family(you)) == ["Ben"]


def test_an_earlier_game_with_an_ampersand_in_a_name_has_no_teams(visit):
    seats = (Seat("Salt & Pepper"), Seat("Cy"))
    you = visit("pad", stored={"pad": saved_game("score 500", "farkle", seats=seats)})
    assert play(you, 9500, 0) == "Salt & Pepper Cy"
    assert "Salt & Pepper wins" in you.text(STATUS)
    assert family(you)["Salt & Pepper"] == ["1", "1", "9,500"]


def test_the_review_of_typed_turns_tells_of_each_member_and_asks_once_for_dice(couples):
    you = couples
    play(you, 500, 600, 0, 0, 9500, 0)
    you.press("Review")
    you.wait_until(lambda: you.count(".verdict"))
    page = you.text(".review")
    assert page.count("Enter turns as dice") == 1
    assert not any(words in page for words in ("No choices", "No mistakes", "Roll 0"))
    assert "The lead changed hands 2 times." in page
    assert you.texts(".card > .grid tbody th") == ["Ann", "Ben", "Cy", "Di"]
    assert you.texts(".card > .grid td")[:6] == ["9,500", "5,000", "0", "0", "0", "1"]
