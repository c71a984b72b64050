"""What a scoreboard says of a game, and what it refuses from elsewhere."""

import json

import pytest
from memory_storage import MemoryStorage
from typed_games import saved_game

from farkle import Record, Seat
from farkle.play.games.placings import placings
from farkle.play.games.turns import turns_of
from farkle.play.storage.shelf import Shelf
from farkle.play.tv.scoreboard import Players, read_scoreboard, scoreboard_of
from farkle.play.tv.show import Show, load_show, save_show

SEATS = (Seat("Ann"), Seat("Ben"), Seat("Cy"))


def board_after(*moves, **rules):
    game = Record.from_text(saved_game(*moves, seats=SEATS, **rules)).game
    players = Players([seat.name for seat in SEATS], [""] * 3, placings(game, {}), "Ann", "Ben")
    return scoreboard_of(game, players, (t.end for t in reversed(turns_of(game)) if t.end))


ROUND = ("score 1000", "score 2000", "farkle")


@pytest.mark.parametrize(
    ("moves", "rules", "need"),
    [
        (ROUND, {}, ("target", 9000)),
        ((*ROUND, "115236 keep 115"), {}, ("target", 9000)),
        (("score 9900", "farkle", "farkle"), {"min_bank": 300}, ("target", 300)),
        (ROUND[:2], {"entry": 500}, ("entry", 500)),
        (ROUND, {"ending": "exact"}, ("exactly", 9000)),
        (ROUND, {"ending": "rounds"}, ("chase", 1050)),
        ((*ROUND, "farkle"), {"ending": "rounds"}, ("ahead", 0)),
        (("score 500", "score 10000"), {}, ("chase", 10_050)),
        (("farkle",) * 6, {"farkle_penalty": 500}, ("looming", 500)),
        (("115236 keep 115 bank",), {"carry_over": "after_bank"}, ("offer", 250)),
        (("score 10000",), {"ending": "first_to_bank"}, ("", 0)),
    ],
)
def test_what_the_seat_that_is_up_needs(moves, rules, need):
    board = board_after(*moves, **rules)
    assert (board.need, board.need_points) == need
    assert read_scoreboard(json.loads(json.dumps(board))) == board


def test_each_lane_has_its_latest_turn_and_one_who_left_comes_last():
    board = board_after(*ROUND, "skip", "order 1 3", "score 50")
    assert [racer[2:] for racer in board.racers] == [
        (1000, 0, "skipped", 0, False),
        (2000, 2, "banked", 2000, True),
        (50, 1, "banked", 50, False),
    ]


def changed(**changes):
    return json.loads(json.dumps(board_after(*ROUND)._replace(**changes)))


@pytest.mark.parametrize(
    "value",
    [
        None,
        [],
        changed()[1:],
        changed(up=3),
        changed(last=-2),
        changed(need="rest"),
        changed(stage="x"),
        changed(thrower=""),
        changed(last_thrower="x" * 41),
        changed(target=10**30),
        changed(target=1.5),
        changed(racers=()),
        changed(racers=[["Ann", "", 0, 0, "", 0, False]] * 9),
        changed(racers=[[" ", "", 0, 0, "", 0, False]] * 3),
        changed(racers=[["Ann", "", "0", 0, "", 0, False]] * 3),
        changed(up=-1, racers=[["Ann", "", 0, 1, "", 0, False]] * 3),
    ],
)
def test_a_scoreboard_that_could_not_be_shown_is_refused(value):
    with pytest.raises(ValueError):  # noqa: PT011  It has no message, since nobody is told.
        read_scoreboard(value)


@pytest.mark.parametrize(
    "text", ["", "[]", "[1,2,3,4,5]", json.dumps([changed(), "pad", 0, "x", 0])]
)
def test_a_damaged_show_is_no_show(text):
    shelf = Shelf(MemoryStorage())
    save_show(shelf, show := Show(board_after(), "pad", 0.0))
    assert load_show(shelf, 1) == show
    shelf.set("tv", text)
    assert (load_show(shelf, 1), shelf.get("tv")) == (None, None)
