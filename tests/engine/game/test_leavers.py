"""A player who goes home after their last turn keeps their claim, except in a format 1 record."""

import pytest
from saved_data import fixture

from farkle import Game, Record, Rules, Seat, advise, win_chances
from farkle.play.games.placings import placings
from farkle.play.storage.store import continues


def played(moves, seats="Ann, Bo, Cy", options="", version=2):
    head = f"Farkle {version}\nRules: standard\nOptions: target=1000 {options}\nSeats: {seats}\n"
    return Record.from_text(head + moves.replace("/", "\n"))


ONE_ROUND = "ending=rounds rounds=1"
TIE = "score 1000/order 2 3/score 1000/farkle"


@pytest.mark.parametrize(
    ("options", "moves", "places", "places_in_format_1"),
    [
        ("", "score 1000/order 2 3/farkle/score 50", [0, 2, 1], [2, 1, 0]),
        ("", "score 1000/order 2 3/score 1500/farkle", [1, 0, 2], [2, 0, 1]),
        ("", "score 1000/score 1500/order 1 3/farkle", [1, 0, 2], [0, 2, 1]),
        ("", "score 1000/score 900/order 1 3/farkle", [0, 1, 2], [0, 2, 1]),
        ("", "score 1000/order 2 3/order 3/skip", [0, 2, 1], [1, 2, 0]),
        ("", "score 1000/score 1500/order 1", [1, 0, 2], [0, 1, 2]),
        ("ending=equal_turns", "score 1000/order 2 3/farkle/score 50", [0, 2, 1], [2, 1, 0]),
        (ONE_ROUND, "score 300/order 2 3/farkle/score 50", [0, 2, 1], [2, 1, 0]),
        ("tie=draw", TIE, [0, 0, 2], [2, 0, 1]),
        ("tie=earliest", TIE, [0, 1, 2], [2, 0, 1]),
        ("tie=play_off", TIE, [0, 0, 2], [2, 0, 1]),
        (
            "tie=play_off",
            "score 1000/order 2 3/score 1500/score 1500/farkle/score 50",
            [2, 1, 0],
            [2, 1, 0],
        ),
        ("", "score 1000/order 2 3/farkle/order 1 2 3/score 50", [0, 2, 1], [0, 2, 1]),
    ],
)
def test_a_finished_total_counts_and_an_old_record_keeps_its_result(
    options, moves, places, places_in_format_1
):
    for version, expected in [(2, places), (1, places_in_format_1)]:
        record = played(moves, options=options, version=version)
        assert placings(record.game, {}).places == expected
        assert record.game.winners == tuple(s for s, place in enumerate(expected) if not place)
        text = record.to_text()
        assert text.startswith(f"Farkle {version}\n")
        assert text.endswith("\n\n" + moves.replace("/", "\n") + "\n")
        assert Record.from_text(text) == record


@pytest.mark.parametrize(
    ("options", "moves", "winner"),
    [
        ("", "score 1000/order 1", 0),
        ("", "score 900/order 2 3/score 1000/farkle", 1),
        ("ending=rounds rounds=2", "score 900/farkle/farkle/order 2 3/score 50/farkle", 1),
    ],
)
def test_one_who_leaves_with_a_turn_to_play_has_no_claim_and_needs_no_new_format(
    options, moves, winner
):
    record = played(moves, options=options)
    assert record.game.winners == (winner,)
    assert Record.from_text(record.to_text()) == record == played(moves, options=options, version=1)
    assert record.to_text().startswith("Farkle 1\n")


def test_the_placings_say_who_left():
    game = played("score 1000/order 2/farkle").game
    assert (game.absent, placings(game, {}).left) == ((0, 2), {0, 2})


def test_an_old_game_that_is_continued_holds_both_kinds_of_order():
    old = played("score 2000/order 2 3/score 1500", version=1)
    record = Record(old.game.reorder([2]).tally(0), old.seats)
    text = record.to_text()
    assert text.startswith("Farkle 2\n")
    assert text.endswith("order 2 3 forfeit\nscore 1500\norder 3\nfarkle\n")
    assert (Record.from_text(text), record.game.winners) == (record, (1,))
    assert continues(text, old.to_text())


def test_a_chaser_is_advised_against_the_total_of_the_one_who_left():
    stayed = Game.new(Rules(target=1000)).tally(1000)
    left = stayed.reorder([1])
    assert (left.best_rival, win_chances(left)) == (1000, win_chances(stayed))
    assert not advise(left.roll([5, 5, 5, 1, 1, 2]))[0].bank


def test_the_stored_record_of_format_2():
    text = fixture("pad.txt", 2)
    record = Record.from_text(text)
    assert record.seats == (Seat("Ann"), Seat("Bo"), Seat("Cy"))
    assert (record.game.totals, record.game.winners) == ((10_500, 10_200, 600), (1,))
    assert record.to_text() == text
