from dataclasses import replace

import pytest
from memory_storage import MemoryStorage

from farkle import Game, Record, Rules, Seat
from farkle.engine.errors import FarkleError
from farkle.engine.plain import read_points
from farkle.play.games.modes import PAD
from farkle.play.pad.match import Pad, is_implausible, new_pad_record
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.play.text.typed import read_sum
from farkle.strategy.choice import Choice


def a_pad(preset="standard", save=lambda record: None):
    return Pad(new_pad_record(Rules.preset(preset), (Seat("A"), Seat("B")), 0), save)


@pytest.mark.parametrize("typed", ["1500", "1,500", "1 500", "1\u202f500", "1.500", " +1500 "])
def test_points_are_read_as_people_type_them(typed):
    assert read_points(typed) == 1500


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "not a number"),
        ("1,50", "not a number"),
        ("1.5", "not a number"),
        ("-500", "not a number"),
        ("9" * 5000, "not a number"),
        ("50++100", "not a number"),
        ("50 100", "not a number"),
        ("300  50", "not a number"),
        ("1,000 500+50", "not a number"),
        ("５０\u3000１００", "not a number"),
        ("525", "multiple of 50"),
        ("450", "at least 500"),
        ("10 050", "pass the target"),
    ],
)
def test_impossible_points_are_refused_with_the_reason(typed, reason):
    pad = a_pad("dix-mille")
    with pytest.raises(FarkleError, match=reason):
        pad.enter_points(typed)
    assert pad.game.events == ()


def test_every_entry_can_be_undone_in_turn_even_after_resuming():
    pad = a_pad("greed")
    entries = [
        lambda: pad.enter_points("500"),
        *(lambda face=face: pad.enter_face(face) for face in (6, 6, 6, 2, 3, 4)),
        lambda: pad.play(Choice((6, 6, 6), bank=True)),
        lambda: pad.play(Choice(carry=True)),
        pad.farkle,
        lambda: pad.enter_face(2),
    ]
    states = []
    for entry in entries:
        if not pad.entering:
            states.append(pad.record)
        entry()
    resumed = Pad(Record.from_text(pad.record.to_text()), lambda record: None)
    assert resumed.entering == (2,)
    for state in reversed(states):
        resumed.undo()
        notes = {key: value for key, value in resumed.record.notes.items() if key != "Revision"}
        assert replace(resumed.record, notes=notes) == state


def test_the_pad_has_no_throw_cap():
    pad = a_pad()
    for face in (2, 2, 3, 4, 6, 6) * 501:
        pad.enter_face(face)
    assert (pad.game.throws, pad.game.over) == (501, False)


def test_undoing_the_end_takes_the_game_out_of_history():
    store = Store(Shelf(MemoryStorage()))
    pad = a_pad("classic", lambda record: store.save(PAD, record))
    pad.enter_points("10,000")
    assert len(store.finished_ids()) == 1
    pad.undo()
    assert store.finished_ids() == []


@pytest.mark.parametrize(
    ("typed", "points"),
    [("50+100", 150), ("+1 000 + 50+", 1050), ("50\u202f100", 50100), ("50 000", 50000)],
)
def test_sums_and_spaces_with_one_meaning_are_read(typed, points):
    assert read_sum(typed) == points


def test_what_is_implausible_depends_on_the_rules():
    usual, rich = (Game.new(rules) for rules in (Rules(), Rules(six_alike="x20")))
    assert [is_implausible(usual, points) for points in (10000, 10050)] == [False, True]
    assert [is_implausible(rich, points) for points in (20000, 35000)] == [False, True]
