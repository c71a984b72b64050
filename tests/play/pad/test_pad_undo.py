"""The pad's Undo and Redo across reloads, tabs and full storage."""

import random
from contextlib import suppress

import pytest
from memory_storage import MemoryStorage
from soak import size

from farkle import Record, Rules, Seat
from farkle.engine.errors import FarkleError
from farkle.engine.record import notation
from farkle.play.games.modes import PAD
from farkle.play.games.stock_names import StockNames
from farkle.play.pad import undo as pad_undo
from farkle.play.pad.ledger import ConflictError
from farkle.play.pad.match import StoredPad, new_pad_record
from farkle.play.stats.deleting import deleting
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.strategy.choice import Choice

KEY = "farkle:cache:pad-undo"


def begun(preset="standard", names="AB"):
    storage = MemoryStorage()
    record = new_pad_record(Rules.preset(preset).but(target=4000), tuple(map(Seat, names)), 0)
    Store(Shelf(storage)).begin(PAD, record)
    return storage


def opened(storage):
    store = Store(Shelf(storage))
    return StoredPad(store.load(PAD), store)


def corrected():
    storage = begun()
    pad = opened(storage)
    pad.enter_points("500")
    pad.enter_points("600")
    pad.correct(0, 300)
    return storage, pad


def act(pad, chance):
    game, entries = pad.game, pad.ledger.entries
    seat, points = chance.randrange(game.seats), chance.choice([0, 500, 1500, 4000])
    actions = [
        lambda: pad.enter_points(str(points)),
        lambda: pad.move_to(game.roll(chance.choices(range(1, 7), k=game.dice_left))),
        pad.skip,
        lambda: pad.rename(seat, f"N{chance.random():.4}"),
        lambda: game.seats < 5 and pad.join(f"J{chance.random():.4}"),
        lambda: pad.remove(seat),
        lambda: pad.reorder(chance.sample(range(game.seats), seat + 1)),
    ]
    if game.dice and not game.over:
        actions += [lambda: pad.play(Choice(game.selections[0].faces))] * 4
    if turns := [index for index, entry in enumerate(entries) if entry.end]:
        index, to = chance.choice(turns), chance.choice([points, None])
        actions.append(lambda: pad.correct(index, to, may_end=True))
    with suppress(FarkleError, ConflictError):
        chance.choice(actions)()


def unrevised(record):
    """All of a record but its Revision, which only ever rises."""
    return record.game, record.seats, {**record.notes, "Revision": ""}


@pytest.mark.parametrize("seed", range(size(6, 60)))
def test_every_change_is_undone_and_redone_with_a_reload_before_each(seed):
    chance, storage = random.Random(seed), begun(["standard", "greed", "zilch"][seed % 3])
    pad = opened(storage)
    states = [pad.record]
    for _ in range(40):
        before = pad.record
        act(pad, chance)
        if pad.record is not before:
            states.append(pad.record)
            assert Shelf(storage).get(PAD) == pad.record.to_text()
    assert len(states) > 10
    for state in states[-2::-1]:
        opened(storage).undo()
        assert unrevised(opened(storage).record) == unrevised(state)
    assert not opened(storage).can_undo
    for state in states[1:]:
        opened(storage).redo()
        assert unrevised(opened(storage).record) == unrevised(state)
    assert not opened(storage).can_redo


def test_a_change_between_a_keep_and_its_bank_is_not_passed_over():
    pad = opened(begun())
    pad.move_to(pad.game.roll([1, 2, 3, 4, 6, 6]).keep([1]))
    pad.rename(0, "C")
    pad.play(Choice(bank=True))
    assert [pad.undo().kind for _ in range(4)] == ["move", "players", "move", "move"]
    assert (pad.seats[0].name, pad.can_undo) == ("A", False)


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [("farkle:pad", "600", "650"), ("farkle:pad", "Id: ", "Id: x"), (KEY, '"5"', '"7"')],
)
def test_steps_that_are_damaged_or_another_texts_are_ignored(key, old, new):
    storage, _ = corrected()
    assert old in storage.items[key]
    storage.items[key] = storage.items[key].replace(old, new)
    assert opened(storage).undo().kind == "move"


def test_steps_that_reach_a_tab_after_the_game_are_used():
    storage, _ = corrected()
    steps = storage.items.pop(KEY)
    other = opened(storage)
    assert other.can_undo
    storage.items[KEY] = steps
    assert other.undo().kind == "correction"


def test_only_the_latest_steps_are_stored(monkeypatch):
    monkeypatch.setattr(pad_undo, "MOST_STORED", 400)
    storage, pad = corrected()
    for points in range(50, 1500, 50):
        pad.correct(0, points)
    assert len(storage.items[KEY].partition(" ")[2]) <= 400
    pad = opened(storage)
    pad.undo()
    assert pad.game.totals == (1400, 600)


@pytest.mark.parametrize(
    ("moves", "seat", "left"),
    [
        ("score 500/skip/score 700/score 50", 1, "score 500/score 700/score 50"),
        ("order 1 2/score 500/order 1 2 3/farkle/order 1 2", 2, "score 500/farkle"),
        ("order 3 1 2/skip/score 500/order 2 1 3", 2, "score 500/order 2 1"),
        ("score 500/farkle", 1, None),
        ("score 500/112346", 1, None),
        # Only B kept the first round open for C, who would otherwise have played after A.
        ("order 1 2/score 500/order 1 2 3/skip/score 700", 1, None),
    ],
)
def test_a_seat_is_removed_only_if_every_other_turn_stands(moves, seat, left):
    storage = MemoryStorage()
    text = "Farkle 1\nRules: standard\nSeats: A, B, C\nId: a\n\n" + moves.replace("/", "\n")
    Store(Shelf(storage)).begin(PAD, Record.from_text(text))
    ledger = opened(storage).ledger.without_seat(seat)
    assert (ledger and "/".join(ledger.text.splitlines())) == left


def test_the_steps_give_their_room_to_the_game_and_last_for_the_visit():
    storage, pad = corrected()
    storage.room = sum(len(key + text) for key, text in storage.items.items())
    pad.enter_points("700")
    assert (opened(storage).game.totals, KEY in storage.items) == ((1000, 600), False)
    assert [pad.undo().kind for _ in range(2)] == ["move", "correction"]


def test_deleting_the_pads_game_deletes_its_steps():
    storage = begun("tavern")
    pad = opened(storage)
    pad.rename(0, "C")
    pad.enter_points("4000")
    list(deleting(Store(Shelf(storage)), [pad.record.notes["Id"]]))
    assert KEY not in storage.items


def test_the_steps_outlast_a_change_of_language():
    storage = begun(names=["Player 1", "Player 2"])
    opened(storage).rename(1, "B")
    store = Store(Shelf(storage), lambda: StockNames.of("Tú", "Jugador {}".format, str))
    pad = StoredPad(store.load(PAD), store)
    pad.undo()
    assert pad.seats == (Seat("Jugador 1"), Seat("Jugador 2"))
    assert opened(storage).redo().kind == "players"


def test_undo_does_not_write_out_the_earlier_turns_again(monkeypatch):
    pad = opened(begun())
    for _ in range(50):
        pad.farkle()
    written, write_moves = [], notation.write_moves

    def counting(events, above):
        written.extend(events)
        return write_moves(events, above)

    monkeypatch.setattr(notation, "write_moves", counting)
    pad.undo()
    assert written == []
