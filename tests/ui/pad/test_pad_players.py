"""Who plays on the score pad, and the family table."""

from pad_taps import POINTS, STATUS, score, tap_in
from pseudo_language import revealed
from typed_games import saved_game

from farkle import Seat
from farkle.ui.text import say


def test_the_set_up_seats_two_to_eight_people_and_lifts_the_throw_cap(visit):
    you = visit("pad")
    assert (you.count(".line-up li"), you.count("[aria-label^=Change], #add-animal")) == (2, 0)
    for _ in range(6):
        you.press("Add a player")
    assert you.count("#add-seat") == 0
    assert "no room for more than 8" in you.text(".line-up")
    you.press("Start game")
    record = you.record("pad")
    assert record.seats == tuple(Seat(f"Player {number}") for number in range(1, 9))
    assert (record.notes["Mode"], record.game.rules.roll_cap) == ("pad", 0)
    you.press("Players")
    assert "The pad is full." in you.text("dialog")
    tap_in(you, "Remove Player 3")
    assert (you.count("#pad-name"), "full" in you.text("dialog")) == (1, False)
    tap_in(you, "Close")
    you.press("Standard · 10,000")
    assert you.count("dialog table.scoring") == 1


def test_share_never_calls_a_player_you(visit):
    game = saved_game("score 10000", "farkle", seats=(Seat(say("seats.you")), Seat("Ben")))
    you = visit("pad", stored={"pad": game})
    you.wait(1)
    you.press("Share")
    text, _, picture = you.browser.shared.pop()
    assert "Player 1 on 10,000" in revealed(text)
    assert revealed(picture["headline"]) == "Player 1 wins"


def test_players_come_and_go_and_the_game_is_shared_reviewed_and_counted(pad):
    you = pad("score 3000", rules="tavern", family=["Cy", "ann"])
    you.press("Players")
    assert you.texts(".pad-chips button") == ["Cy"]
    tap_in(you, "Cy", "Move Cy up", "Rename Ben")
    you.fill("Rename Ben", "ANN")
    tap_in(you, "Save")
    assert "already in this game" in you.text("dialog .problem")
    you.fill("Rename Ben", "Benny")
    tap_in(you, "Save", "Let Ann leave", "Skip Cy’s turn")
    you.reload()
    assert (you.texts(".totals .name"), you.totals) == (["Cy", "Benny", "Ann"], [0, 0, 3000])
    score(you, "4000")
    you.press("Share")
    text, _, picture = you.browser.shared[0]
    assert "4,000" in text
    assert [revealed(row["name"]) for row in picture["rows"]] == ["Benny", "Cy", "Ann (left)"]
    you.tap(".thumb a")
    you.wait_until(lambda: you.count("svg"))
    you.press("Back")
    you.press("Rematch")
    assert you.texts(".totals .name") == ["Benny", "Cy"]
    you.press("Family table")
    you.wait_until(lambda: you.count(".grid"))
    assert you.texts("tbody th") == ["Benny", "Ann", "Cy"]
    assert you.texts("tbody td") == ["1", "1", "4,000", "1", "0", "3,000", "1", "0", "0"]


def test_the_family_table_counts_pass_and_play_but_no_computer_or_stock_name(visit):
    def won(*seats):
        return saved_game("score 4000", rules="tavern", seats=seats)

    games = [
        won(Seat("ann"), Seat("Player 2")),
        won(Seat("Ben"), Seat("Ann"), Seat("Fox", "fox")),
        won(Seat("Ben"), Seat("Fox", "fox")),
    ]
    you = visit("family", stored={f"game:{n}": game for n, game in enumerate(games)})
    you.wait_until(lambda: you.count(".grid"))
    assert [name.lower() for name in you.texts("tbody th")] == ["ben", "ann"]
    assert you.texts("tbody td") == ["1", "1", "4,000", "1", "1", "4,000"]


def test_players_are_picked_with_a_tap_and_survive_a_reload_of_the_set_up(visit):
    you = visit("pad/new", family=["Ann", "Ben", "Cy", 7])
    for name in ("Cy", "Ann", "Ben"):
        you.press(name)
    assert you.services.settings.seats("pad_seats") == [Seat("Cy"), Seat("Ann"), Seat("Ben")]
    you.reload()
    you.fill("Name of player 3", "Di")
    you.press("Start game")
    you.press("New game")
    assert you.texts(".pad-chips button") == ["Ben"]


def test_a_player_added_by_mistake_is_removed_without_a_trace(pad):
    you = pad("score 500")
    before = you.record("pad")
    you.press("Players")
    you.fill("New player’s name", "Cy")
    tap_in(you, "Add")
    you.reload()
    you.press("Players")
    assert you.texts(".pad-players .small") == ["Leave", "Remove", "Remove"]
    tap_in(you, "Remove Cy", "Close")
    assert (you.record("pad").game, you.record("pad").seats) == (before.game, before.seats)
    you.press("Undo")
    assert you.texts(".totals .name") == ["Ann", "Ben", "Cy"]


def test_a_look_alike_or_an_unseen_name_cannot_join(pad):
    you = pad(family=["A\u200bnn", "Cy"])
    you.press("Players")
    assert you.texts(".pad-chips button") == ["Cy"]
    for typed, reason in [("A\u200dnn", "already in this game"), ("\u200b", "Type a name")]:
        you.own_words |= {typed}
        you.fill("New player’s name", typed)
        tap_in(you, "Add")
        assert reason in you.text("dialog .problem")


def test_one_unnamed_player_has_a_name_that_fits_a_sentence(visit):
    you = visit("pad")
    you.press("Remove player 2")
    you.press("Start game")
    assert you.text(STATUS) == "Player 1’s turn."


def test_someone_who_reaches_the_target_and_goes_home_wins_and_is_marked(pad):
    you = pad("farkle")
    you.press("Players")
    assert "leaves now cannot win" in you.text("dialog")
    tap_in(you, "Close")
    score(you, "10000")
    you.press("Players")
    assert "can leave and still win" in you.text("dialog")
    tap_in(you, "Let Ben leave", "Close")
    assert you.count(".pad-away .crown") == you.count(".crown") == 1
    you.reload()
    you.press("Farkle")
    assert you.texts(".standings li div") == ["Ben left", "Ann"]
    assert "Ben wins" in you.text(".result-card")
    you.tap("#turn-1")
    you.fill(POINTS, "9000+1000", within="dialog")
    tap_in(you, "Save")
    you.press("Share")
    text, _, picture = you.browser.shared[0]
    assert "Ben (left) on 10,000" in revealed(text)
    assert [revealed(row["name"]) for row in picture["rows"]] == ["Ben (left)", "Ann"]
    you.go("stats")
    you.wait_until(lambda: you.count("a.line"))
    assert "Ben wins" in you.text("a.line")
    assert "Ann and Ben (left)" in you.text("a.line")


def test_the_result_of_eight_players_is_shared_as_a_picture(visit):
    seats = [Seat(name) for name in ("Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")]
    you = visit("pad", stored={"pad": saved_game("score 10000", *["farkle"] * 7, seats=seats)})
    you.wait(1)
    you.press("Share")
    *_, picture = you.browser.shared.pop()
    assert [row["name"] for row in picture["rows"]] == [seat.name for seat in seats]
    assert len(picture["lines"]) == 8


def test_the_review_names_in_one_sentence_those_whose_dice_were_not_entered(visit):
    seats = [Seat(name) for name in ("Al", "Bo", "Cy")]
    moves = "score 10000", "111256 keep 111 bank"
    you = visit("pad", stored={"pad": saved_game(*moves, seats=seats, entry=0)})
    you.press("Farkle")
    you.press("Review")
    you.wait_until(lambda: you.count(".verdict"))
    assert you.text(".verdict .lead").endswith(" No choices were recorded for Al and Cy.")
    assert you.text(".review").count("No choices") == 1
