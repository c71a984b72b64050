import pytest

from farkle import IllegalMove, Record, Rules, Seat
from farkle.play.games.turns import turns_of
from farkle.play.table.match import Match, new_record
from farkle.strategy.choice import Choice

SEATS = (Seat("Ann"), Seat("Computer", "hard"))


def match_with(*throws, save=lambda record: None):
    queue = iter(throws)
    return Match(new_record(Rules(), SEATS, 1_800_000_000), save, lambda count: next(queue))


def test_a_keep_and_its_throw_are_one_save():
    saves = []
    match = match_with((1, 1, 2, 4, 5, 6), (1, 6, 6, 6), save=saves.append)
    match.play(Choice())
    match.play(Choice((1, 1)))
    assert [len(record.game.events) for record in saves] == [1, 3]
    assert saves[-1].notes["Started"] == "2027-01-15T08:00:00Z"


def test_the_selection_is_in_the_record_until_it_is_kept():
    match = match_with((1, 2, 1, 4, 5, 6))
    match.tap(0)
    match.play(Choice())
    match.tap(2)
    resumed = Match(Record.from_text(match.record.to_text()), lambda record: None, None)
    assert resumed.picks == ({2}, {2})
    resumed.select_best()
    assert resumed.selected_faces == (1, 1, 5)
    resumed.play(Choice(resumed.selected_faces, bank=True))
    assert "Selected" not in resumed.record.notes
    assert resumed.computer == "hard"


def test_an_illegal_choice_neither_throws_nor_saves():
    saves = []
    match = match_with((1, 1, 2, 4, 5, 6), save=saves.append)
    match.play(Choice())
    with pytest.raises(IllegalMove):
        match.play(Choice((2,)))
    assert saves == [match.record]


def test_a_refused_save_changes_nothing():
    def refuse(record):
        raise OSError

    match = match_with((1, 1, 2, 4, 5, 6), save=refuse)
    with pytest.raises(OSError):  # noqa: PT011
        match.play(Choice())
    assert match.game.events == ()


def test_turns_tell_each_throw_and_how_it_ended():
    text = (
        "Farkle 1\nRules: greed\nSeats: A, B\nscore 500\n111234 keep 111 bank\ncarry\n234\n123346"
    )
    _, banked, farkled, unfinished = turns_of(Record.from_text(text).game)
    ((_, faces, kept),) = banked.throws
    assert (faces, kept.faces, banked.total) == ((1, 1, 1, 2, 3, 4), (1, 1, 1), 1000)
    assert (farkled.carried, farkled.end.banked, farkled.total) == (1000, False, 500)
    assert (unfinished.seat, unfinished.end) == (1, None)
