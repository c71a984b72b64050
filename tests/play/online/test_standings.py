"""One result, the same on every device, however people leave."""

import pytest
from play.online.network import Network, assert_same_end

from farkle import Record, Rules
from farkle.play.games.placings import departures, placings
from farkle.play.online.board import Board
from farkle.play.online.proof import first_false_throw
from farkle.play.online.session import ABSENCE
from farkle.play.stats.summary import summarising
from farkle.strategy.choice import Choice, choices
from farkle.strategy.review import review
from farkle.strategy.slices import finish

LONG = Rules(target=50_000)


def stored(device):
    return Record.from_text(device.record().to_text())


def places(device):
    record = stored(device)
    return placings(record.game, departures(record)).places


def shared_part(device):
    record = stored(device)
    notes = {key: value for key, value in record.notes.items() if key not in ("Id", "You")}
    return record.game, record.seats, notes


def results(devices):
    return [finish(summarising(stored(device))).result for device in devices]


@pytest.mark.parametrize("moves", range(6))
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("crossing", [False, True], ids=["waiting", "crossing a move"])
def test_a_resignation_between_two_leaves_one_record(net, moves, seat, crossing):
    devices = net.start(2, rules=LONG)
    for _ in range(moves):
        net.move()
        net.step()
    before = devices[0].game
    if crossing:
        net.move()
    devices[seat].do(Board.resign)
    net.wait(5)
    assert shared_part(devices[0]) == shared_part(devices[1])
    assert crossing or devices[0].game == before
    assert (results(devices)[seat], results(devices)[1 - seat]) == ("loss", "win")


@pytest.mark.parametrize(("rolls", "verdicts"), [(False, ["draw"] * 2), (True, ["win", "loss"])])
def test_two_who_resign_at_once_agree(net, rolls, verdicts):
    devices = net.start(2, rules=LONG)
    net.until(lambda: any(devices[0].game.totals) and devices[0].board.my_move, net.move)
    net.cut()
    if rolls:  # Whoever moves first has stayed a round longer.
        devices[0].do(Board.decide, Choice())
    for device in devices:
        device.do(Board.resign)
    net.mend()
    net.wait(30)
    assert shared_part(devices[0]) == shared_part(devices[1])
    assert results(devices) == verdicts


def test_a_leaver_is_graded_only_on_their_own_moves(net):
    ann, bo, cy = net.start(3, rules=Rules(target=3000))
    net.until(lambda: ann.game.turns >= 3, net.move)
    cy.do(Board.resign)
    net.finish([ann, bo])
    left = {seat: when.events for seat, when in departures(stored(ann)).items()}
    whole, own = review(ann.game), review(cy.game).seats[2]
    graded = whole.without_stand_ins(left)
    assert 0 < own.decisions == graded.seats[2].decisions < whole.seats[2].decisions
    assert graded.seats[2].lost == pytest.approx(own.lost)
    assert all(len(moment.game.events) < left[2] for moment, _ in graded.errors([2]))
    assert graded.seats[:2] == whole.seats[:2]


def test_a_move_that_cannot_be_stored_is_not_sent(net):
    ann, bo = net.start(2, rules=LONG)
    net.until(lambda: ann.board.my_move and len(choices(ann.game)) > 1, net.move)
    game, (first, second, *_) = ann.game, choices(ann.game)
    ann.full = True
    ann.do(Board.decide, first)
    net.wait(60)
    assert (ann.session.held, bo.game) == (True, game)
    ann.reload()
    ann.do(Board.decide, second)
    ann.full = False
    net.wait(5)
    assert not ann.session.held
    assert_same_end([ann, bo], "playing")
    kept = second.apply(game).events
    assert bo.game.events[: len(kept)] == kept


@pytest.mark.slow
def test_all_end_with_the_same_standings_under_any_mix_of_resigning_absence_and_loss(seed):
    for game in range(4):
        with Network(4 * seed + game, loss=0.05, doubling=0.1, delay=2) as net:
            devices = leave_at_random(net, people=2 + seed % 3)
            check_standings(devices)


def leave_at_random(net, people):
    rng = net.rng
    devices = net.start(people, rng.choice([people, people, 4]))

    def vote():
        # Somebody who can reach no one cannot vote, so the network never splits in two.
        for device in devices:
            if device.online and device.board.awaited and device.session.waited >= ABSENCE:
                away = {seat for seat in device.board.awaited if not devices[seat].online}
                device.do(Board.vote, away) if away else None

    for _ in range(12):
        device, chance = rng.choice(devices), rng.random()
        if chance < 0.2:
            device.do(Board.resign)
        elif chance < 0.4 and sum(each.online for each in devices) > 1:
            net.cut(device)
            for _ in range(rng.choice([1, 15])):
                net.wait(10)
                net.move()
                vote()
            net.wait(20)
            net.mend(device)
        elif chance < 0.5:
            device.reload()
        for _ in range(rng.randrange(4)):
            net.move()
            net.step()
    net.finish()
    net.loss = 0
    net.wait(60)
    return devices


def check_standings(devices):
    """A leaver's record stops early, but it places them as the longest record does."""
    assert "void" not in [device.board.phase for device in devices]
    last = max(
        devices, key=lambda device: (device.board.round.number, -places(device)[device.board.seat])
    )
    final, left = places(last), departures(stored(last))
    for seat, device in enumerate(devices):
        assert first_false_throw(stored(device)) is None
        if seat not in left:
            assert shared_part(device) == shared_part(last)
        for other in range(len(final)):
            own = places(device)
            assert (own[seat] < own[other], own[seat] > own[other]) == (
                final[seat] < final[other],
                final[seat] > final[other],
            ), [(each.board.phase, departures(stored(each))) for each in devices]
