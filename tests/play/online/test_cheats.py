"""What a modified page can try, and what comes of it."""

from copy import deepcopy
from dataclasses import replace

import pytest
from play.online.friends import World, link, move, record, reloaded, result, send, share, take_turn
from soak import size

from farkle import Choice, FarkleError
from farkle.engine.events import Roll
from farkle.play.online.board import step_for
from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import Terms
from farkle.play.online.proof import first_false_throw, irregularities
from farkle.play.online.replay import Replayer
from farkle.play.online.session import Session
from farkle.strategy.bots import BOTS
from farkle.strategy.choice import choices

SEEDS = range(6)


def cloned(session):
    """The same key and log, on a device of its own."""
    twin = reloaded(session)
    twin._device = twin._device._replace(shelf=deepcopy(session._device.shelf))
    return twin


def force(session, *note):
    session._note(*note)


def test_a_log_that_was_edited_is_refused():
    world = World()
    ann, ben = world.game()
    move(ann)
    (log,) = ann.logs.of(ann.saved.me)
    ann.logs.add(replace(log, entries=(*log.entries, "resign:0:0:0")))
    before = ben.logs.to_json()
    with pytest.raises(FarkleError, match="altered"):
        send(ann, ben)
    with pytest.raises(FarkleError, match="altered"):
        ben.receive(Envelope.from_text(link(world.game()[0])))
    assert ben.logs.to_json() == before


def test_a_step_for_another_seat_does_not_count():
    ann, ben, cy = World().game(3)
    force(ben, "cover", 0, 0, 0)
    ben._step("r", reveals=2)
    share(ann, ben, cy)
    assert (cy.view.game.throws, ann.my_move) == (0, True)


@pytest.mark.parametrize("seed", SEEDS)
def test_of_two_tries_at_a_turn_the_worse_counts(seed):
    ann, ben = World(seed).game(rules="base=standard")
    tries = [ann, cloned(ann)]
    for each, level in zip(tries, ["tortoise", "hare"], strict=True):
        take_turn(each, level)
        send(each, ben)
    games = [each.view.game for each in tries]
    assert ben.view.game.totals[0] == min(game.totals[0] for game in games)
    assert irregularities(record(ben)).replayed == [(0, 1)] * (games[0] != games[1])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_taken_again_and_again_gets_the_same_dice_and_undoes_no_throw(seed):
    world = World(seed)
    ann, ben = world.game()
    before = link(ben)
    move(ann)
    retakers = [world.open(before) for _ in range(3)]
    for each in retakers:
        each.take_seat(0)
        move(each)
    assert len({each.view.game for each in retakers}) == 1
    share(ben, ann, *retakers)
    assert ben.view.game.events[0] == ann.view.game.events[0]
    assert (ben.view.board.retaken, ben.view.replayer.replayed) == ((), ((0, 1),))


def test_a_turn_left_on_an_old_device_does_not_rewind_the_game():
    world = World()
    ann, ben = world.game()
    move(ann)
    laptop = world.open(link(ben))
    laptop.take_seat(0)
    world.play_out([laptop, ben])
    game = ben.view.game
    share(ann, ben)
    assert (ann.view.game, ben.view.replayer.replayed) == (game, ((0, 1),))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_loser_cannot_undo_a_finished_game(seed):
    world = World(seed)
    people, moments = world.game(), []
    while people[0].view.phase == "playing":
        moments.append([cloned(each) for each in people])
        take_turn(people[people[0].view.game.seat])
        share(*people)
    (won,), game = people[0].view.winners, people[0].view.game
    winner, loser = people[won], people[1 - won]
    force(loser, "gone", won, *loser.view.absences.stamp(won))
    send(loser, winner)
    for moment in moments:
        # From each turn on, the loser plays both seats again, and resigns for the winner.
        cheat = moment[1 - won]
        impostor = world.open(link(cheat))
        impostor.take_seat(won)
        for _ in range(4):
            take_turn(cheat, "hare") or take_turn(impostor, "tortoise")
            share(cheat, impostor)
        impostor.resign()
        send(impostor, winner)
        assert (winner.view.phase, winner.view.winners) == ("over", [won])
        assert winner.view.game.totals[won] == game.totals[won]


def test_a_claim_made_too_soon_is_answered_and_lapses():
    ann, ben = World().game()
    force(ben, "gone", 0, 0, 0)
    send(ben, ann)
    assert ann.may_come_back
    ann.come_back()
    share(ann, ben)
    assert (ben.view.phase, ann.my_move) == ("playing", True)


def test_a_resignation_in_anothers_name_lapses_when_they_answer():
    world = World()
    ann, ben = world.game()
    impostor = world.open(link(ben))
    impostor.take_seat(0)
    impostor.resign()
    send(impostor, ann)
    assert (ann.view.phase, ann.may_come_back, impostor.may_come_back) == ("over", True, False)
    ann.come_back()
    assert ann.my_move


def test_each_side_of_a_split_cannot_win():
    ann, ben = World().game()
    for each, other in (ann, 1), (ben, 0):
        force(each, "gone", other, 0, 0)
    take_turn(ann)
    share(ann, ben)
    assert result(ann) == result(ben)


def test_the_order_of_play_does_not_choose_the_hosts_dice():
    rolls = set()
    for order in [0, 1, 2], [0, 2, 1]:
        ann, *_ = World().game(3, order=order)
        ann.decide(Choice(), ann.view.board.history)
        rolls.add(ann.view.game.events[0])
    assert len(rolls) == 1


def test_a_record_with_another_throw_fails_its_check():
    ann, _ = World().game()
    move(ann)
    honest = record(ann)
    faces = honest.game.events[0].faces
    other = type(honest.game).new(honest.game.rules).play(Roll((faces[0] % 6 + 1, *faces[1:])))
    assert (first_false_throw(honest), first_false_throw(replace(honest, game=other))) == (None, 1)


def test_a_chain_made_after_the_witness_has_answered_does_not_choose_the_dice():
    world = World()
    ann, ben = world.game()
    ann.is_connected = True
    move(ann)
    send(ann, ben)
    ben.attend()
    rolls = set()
    for _ in range(3):
        again = world.open(link(ben))
        again.take_seat(0)
        again._step("+", reveals=2)
        rolls.add(again.view.game.events[0])
    assert len(rolls) == 1
    assert first_false_throw(record(again)) is None


def play_badly(*people):
    """Make every step that is left, whoever's it is, with each device taking its own turns."""
    while not (game := people[0].view.game).over:
        mover = next((each for each in people if each.seat == game.seat), people[0])
        choice = BOTS["tortoise" if game.turns else "hare"](game)
        if not game.turns and game.dice:
            choice = Choice(game.selections[-1].faces)  # Never bank, so that the turn scores least.
        mover._step(step_for(choice), reveals=0 if choice.bank else game.throws + 2)
        if len(people) > 1:
            share(*people)


@pytest.mark.parametrize("seed", range(3))
def test_a_finished_game_is_not_replaced_by_one_against_a_computer_standing_in(seed):
    world = World(seed)
    ann, ben = world.game()
    cheat = cloned(ann)
    world.play_out([ann, ben])
    before = ben.view.game, ben.view.winners
    force(cheat, "gone", 1, 0, 0)
    play_badly(cheat)
    send(cheat, ben)
    assert (ben.view.game, ben.view.winners) == before


@pytest.mark.parametrize("seed", range(3))
def test_a_host_cannot_void_a_game_by_starting_it_again_with_somebody_else(seed):
    world = World(seed)
    ann = Session.host(world.device(), "Ann", Terms("base=standard&target=2000", 2, "fox"))
    cheat, ben, puppet = cloned(ann), world.open(link(ann)), world.open(link(ann))
    for host, guest in (ann, ben), (cheat, puppet):
        guest.join("Ben")
        send(guest, host)
        host.start([host.saved.me, guest.saved.me])
        send(host, guest)
    world.play_out([ann, ben])
    game = ben.view.game
    play_badly(cheat, puppet)
    send(cheat, ben)
    assert (ben.seat, ben.view.game, irregularities(record(ben)).replayed) == (1, game, [(0, 1)])


@pytest.mark.parametrize("seed", range(3))
def test_playing_a_computers_turn_again_does_not_rewind_the_game(seed):
    world = World(seed)
    ann, ben = world.game(seats=3, rules="base=standard")
    take_turn(ann)
    send(ann, ben)
    while ben.my_move:
        move(ben)
    send(ben, ann)
    world.now += 2
    move(ann)
    cheat = cloned(ann)
    take_turn(ann)
    send(ann, ben)
    take_turn(ben)
    game = ben.view.game
    while (turn := cheat.view.game).seat == 2:
        cheat.decide(Choice(turn.selections[-1].faces), cheat.view.board.history)
    take_turn(cheat)
    send(cheat, ben)
    assert ben.view.game == game


def test_whoever_resigned_cannot_win_by_claiming_that_the_winner_left_first():
    world = World()
    ann, ben = world.game()
    take_turn(ann)
    send(ann, ben)
    take_turn(ben)
    ben.resign()
    force(ben, "gone", 0, *ben.view.absences.stamp(0))
    impostor = world.open(link(ben))
    impostor.take_seat(0)
    force(impostor, "resign", 0, *impostor.view.absences.stamp(0))
    for each in ben, impostor:
        send(each, ann)
        assert (ann.view.winners, list(ann.view.left)) == ([0], [1])


def test_a_rival_at_every_step_is_weighed_once(monkeypatch):
    (ann,) = World().game(1, seats=2, rules="base=standard")
    rivals = []
    while len(rivals) < 15:
        board = ann.view.board
        best = BOTS["medium"](board.game)
        others = [each for each in choices(board.game) if each != best]
        rivals += [(f"@{board.history}", step_for(each)) for each in others[:1]]
        move(ann)
    weighed, merit = [], Replayer._merit
    monkeypatch.setattr(Replayer, "_merit", lambda *a, **k: weighed.append(1) or merit(*a, **k))
    ann._reveal(100)
    ann._write(ann.logs.of(ann.saved.me)[0], [entry for rival in rivals for entry in rival])
    assert len(weighed) == 2 * len(rivals)


@pytest.mark.parametrize("seed", range(size(3, 200)))
def test_signed_nonsense_breaks_nothing_and_is_read_alike_by_all(seed):
    world = World(seed)
    ann, ben, cy = world.game(3, seats=4)
    pick = world.random.choice
    for _ in range(40):
        board, seat = cy.view.board, pick(range(4))
        stamp = ":".join(cy.view.absences.stamp(seat % 3))
        steps = ["r", "c", "+", "-", f"r?{seat}", f"1?{seat}", "5", "1b", "666666", "back"]
        steps += f"start:{cy.saved.me}", f"cover:{seat}:{stamp}", f"gone:{seat}:{stamp}"
        cy._reveal(board.game.throws + 2)
        cy._write(cy.logs.of(cy.saved.me)[0], [f"@{board.history}", pick(steps), pick(steps)])
        share(ann, ben, cy)
        world.now += 1
        move(pick([ann, ben]))
    share(ann, ben, cy)
    assert result(ann) == result(ben) == result(reloaded(ann))
    assert first_false_throw(record(ann)) is None
