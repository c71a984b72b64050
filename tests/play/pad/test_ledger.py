"""Whatever is done to a pad, what it shows is what its stored record replays to."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from memory_storage import MemoryStorage
from soak import size

from farkle import Game, Record, Rules, Seat
from farkle.engine.errors import FarkleError
from farkle.play.games.turns import turns_of
from farkle.play.pad.ledger import ConflictError, Ledger
from farkle.play.pad.match import StoredPad, new_pad_record
from farkle.play.stats.summary import summarising
from farkle.play.storage.shelf import Shelf
from farkle.play.storage.store import Store
from farkle.strategy.choice import Choice
from farkle.strategy.review import review

RULES = [
    Rules(target=3000),
    Rules(target=3000, entry=500, farkle_penalty=500, carry_over="after_bank"),
    Rules(target=2000, ending="equal_turns", tie="play_off"),
    Rules(target=1000, tie="play_off"),
    Rules(target=3000, ending="exact"),
    Rules(ending="rounds", rounds=5, tie="play_off"),
]


def a_pad(*points, names="ABC", rules=RULES[0]):
    store = Store(Shelf(MemoryStorage()))
    pad = StoredPad(new_pad_record(rules, tuple(map(Seat, names)), 0), store)
    pad.note()
    for each in points:
        pad.enter_points(str(each))
    return pad, store


def do_something(pad, chance):
    game, points = pad.game, chance.choice([0, 300, 500, 500, 1000])
    turns = [index for index, entry in enumerate(pad.ledger.entries) if entry.end]
    kind = chance.choice("pppdddccsjoonuur")
    if kind == "p":
        pad.enter_points(str(points))
    elif kind == "d" and game.dice:
        pad.play(Choice(game.selections[0].faces, bank=chance.random() < 0.6))
    elif kind == "d":
        game = game.carry() if game.offer else game
        pad.move_to(game.roll(chance.choices(range(1, 7), k=game.dice_left)))
    elif kind == "c" and turns:
        pad.correct(chance.choice(turns), chance.choice([None, points]), may_end=points == 1000)
    elif kind == "s":
        pad.skip()
    elif kind == "j" and chance.random() < 0.4:
        pad.join(f"Late {game.seats}")
    elif kind == "o":
        pad.reorder(chance.sample(range(game.seats), chance.randint(1, game.seats)))
    elif kind == "n":
        pad.rename(chance.randrange(game.seats), f"Name {chance.random():.3}")
    elif kind in "ur":
        pad.undo() if kind == "u" else pad.redo()


@pytest.mark.parametrize("seed", range(size(12, 1200)))
def test_any_series_of_changes_replays_to_what_is_shown_and_can_be_undone(seed):
    chance = random.Random(seed)
    pad, store = a_pad(names="ABCD"[: chance.randint(1, 4)], rules=RULES[seed % len(RULES)])
    for _ in range(60):
        before = pad.record
        try:
            do_something(pad, chance)
        except (FarkleError, ConflictError):
            assert pad.record is before
        text = store.shelf.get("pad")
        assert (text, Record.from_text(text)) == (pad.record.to_text(), pad.record)
        assert len(store.finished_ids()) == pad.game.over
    shown = [(e.seat, e.round, e.after.totals[e.seat]) for e in pad.ledger.entries if e.end]
    assert shown == [(t.seat, t.round, t.total) for t in turns_of(pad.game) if t.end]
    assert len({turn[:2] for turn in shown}) == len(shown), "one turn each in a round"
    assert set(pad.game.winners) <= set(pad.game.contenders)
    assert pad.ledger == Ledger.of(pad.game)
    list(summarising(pad.record))
    last, steps = pad.record, 0
    while pad.undo():
        steps += 1
    assert not pad.game.events
    for _ in range(steps):
        pad.redo()
    assert (pad.game, pad.seats) == (last.game, last.seats)
    assert {**pad.record.notes, "Revision": ""} == {**last.notes, "Revision": ""}


@pytest.mark.parametrize("seed", size([0, 2], range(120)))
def test_a_game_whose_players_changed_can_be_reviewed(seed):
    chance = random.Random(seed)
    pad, _ = a_pad(names="ABC"[: seed // 2 % 3 + 1], rules=RULES[seed % len(RULES)])
    for _ in range(size(12, 60)):
        with suppress(FarkleError, ConflictError):
            do_something(pad, chance)
    for moment in review(pad.game).moments:
        if pad.game.seats > 1:
            assert sum(moment.chances) == pytest.approx(1)
            away = set(range(pad.game.seats)) - set(moment.game.contenders)
            assert not any(moment.chances[seat] for seat in away)


def test_changes_of_players_are_written_as_moves():
    pad, store = a_pad(500, names="AB")
    pad.join("C")
    pad.skip()
    pad.enter_points("300")
    pad.reorder([2, 1])
    moves = "order 1 2\nscore 500\norder 1 2 3\nskip\nscore 300\norder 3 2\n"
    assert store.shelf.get("pad").endswith(f"\n\n{moves}")
    assert (pad.game.totals, pad.game.seat, pad.game.round_number) == ((500, 0, 300), 2, 2)


def test_the_stored_pad_changes_format_while_a_leaver_has_a_claim():
    pad, store = a_pad(3000, names="AB")
    pad.reorder([1])
    pad.farkle()
    assert Record.from_text(store.shelf.get("pad")).game.winners == (0,)
    pad.undo()
    pad.undo()
    assert store.shelf.get("pad").startswith("Farkle 1\n")


def test_everybody_gets_one_last_turn_however_the_order_changes():
    game = Game.new(RULES[0], 4).tally(0).tally(3000).tally(0).reorder([2, 1, 0, 3])
    assert (game.seat, game.seats_to_come) == (3, (0,))
    assert game.tally(0).tally(0).winners == (1,)
    assert game.reorder([2, 1]).winners == (1,)
    assert game.reorder([0, 2]).tally(50).winners == (1,)
    assert game.reorder([0, 2], forfeits=True).tally(50).winners == (0,)


@pytest.mark.parametrize("order", [[], [0, 0], [0, 2], [-1], ["0"]])
def test_an_order_names_known_seats_once(order):
    with pytest.raises(FarkleError, match="each once"):
        Game.new(Rules()).reorder(order)


def test_entry_penalties_and_the_ending_follow_a_correction():
    pad, _ = a_pad(1000, 500, 0, 0, 0, 0, 0, 2500, names="AB", rules=RULES[1])
    assert (pad.game.totals, pad.game.closer) == ((500, 3000), 1)
    pad.correct(4, None)
    pad.correct(1, 0)
    assert (pad.game.totals, pad.game.closer) == ((1000, 2500), None)


def test_a_long_game_costs_no_more_moves_to_extend_or_undo(monkeypatch):
    played = []
    play = Game.play
    monkeypatch.setattr(Game, "play", lambda game, event: played.append(1) or play(game, event))
    pad, _ = a_pad(*[0] * 300)
    played.clear()
    pad.enter_points("500")
    pad.undo()
    pad.redo()
    assert len(played) == 2  # The entry, and the same again for Redo.


def test_the_last_releases_pad_record_opens_and_is_written_as_before():
    text = (Path(__file__).parents[2] / "fixtures/format-1/pad.txt").read_text("utf-8")
    record, store = Record.from_text(text), Store(Shelf(MemoryStorage()))
    pad = StoredPad(record, store)
    pad.note()
    assert (pad.record, store.shelf.get("pad")) == (record, record.to_text())
    assert text.endswith(f"\n\n{pad.ledger.text}")
