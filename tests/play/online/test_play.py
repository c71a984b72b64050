"""A game among honest people, by links alone."""

import pytest
from play.online.friends import (
    DAY,
    World,
    link,
    move,
    record,
    reloaded,
    result,
    send,
    share,
    take_turn,
)
from soak import size

from farkle import Choice, FarkleError, IllegalMove, Record
from farkle.play.online.absence import COVER, GONE
from farkle.play.online.duties import WITNESS_WAIT
from farkle.play.online.envelope import Envelope
from farkle.play.online.logs import Terms
from farkle.play.online.proof import first_false_throw, irregularities
from farkle.play.online.session import Session


@pytest.fixture
def world():
    return World()


@pytest.mark.parametrize("seed", range(size(4, 100)))
def test_a_game_to_10000_is_played_by_short_links_a_day_apart(seed):
    world = World(seed)
    people, lengths = world.game(rules="base=standard"), []
    while people[0].view.phase == "playing":
        up = people[0].view.game.seat
        world.now += DAY
        people[up] = reloaded(people[up])
        assert take_turn(people[up], "hare")
        lengths.append(len(link(people[up])))
        send(people[up], people[1 - up])
    assert result(people[0]) == result(people[1])
    assert max(lengths) < 1900  # The rest of 2,000 is for the site's address.
    stored = Record.from_text(record(people[0]).to_text())
    assert (stored.game.over, first_false_throw(stored)) == (True, None)


def test_links_may_come_late_twice_or_out_of_order(world):
    people, links = world.game(3, seats=4, order=[2, 0, 1]), []
    while people[0].view.phase == "playing":
        (mover,) = [each for each in people if each.my_move]
        take_turn(mover)
        links.append(link(mover))
        share(*people)
    links *= 2
    world.random.shuffle(links)
    watcher = world.open(links[0])
    for each in links:
        watcher.receive(Envelope.from_text(each))
    assert (result(watcher), watcher.seat) == (result(people[0]), None)
    assert watcher.logs.to_json() == people[0].logs.to_json()
    assert first_false_throw(record(people[0])) is None


def test_a_link_that_is_cut_altered_or_newer_says_so(world):
    ann, _ = world.game()
    take_turn(ann)
    text = link(ann)
    altered = [f"{text[:at]}{'AB'[text[at] == 'A']}{text[at + 1 :]}" for at in range(2, 400, 7)]
    for texts, codes in [
        ([text[:length] for length in range(2, len(text))], {"short_game_link"}),
        (altered, {"bad_game_link", "short_game_link"}),
        (["4" + text[1:]], {"newer_game_link"}),
    ]:
        for each in texts:
            with pytest.raises(FarkleError) as caught:
                world.open(each)
            assert caught.value.code in codes


def test_the_lobby_lists_who_has_asked_and_is_still_there(world):
    ann = Session.host(world.device(), "Ann", Terms("base=standard", 3, "fox"))
    guests = [world.open(link(ann)) for _ in range(3)]
    for guest, name in zip(guests, ["Ben", "Cy", "Di"], strict=True):
        guest.join(name)
    guests[1].resign()
    share(ann, *guests)
    ann.free(guests[2].saved.me)
    assert [hello.name for hello in ann.view.people] == ["Ann", "Ben"]
    assert ann.glance["awaits_me"]
    with pytest.raises(IllegalMove):
        guests[0].start([ann.saved.me, guests[0].saved.me])
    ann.resign()
    send(ann, guests[0])
    assert guests[0].view.phase == "closed"


def connected(people):
    for each in people:
        each.is_connected = True
    return people


def test_a_witness_has_a_part_in_the_roll_and_sees_it_last(world):
    ann, ben = connected(world.game())
    move(ann)
    send(ann, ben, live=True)
    assert ann.view.game.throws == ben.view.game.throws == 0
    ben.attend()
    assert ben.logs.chains[ann.saved.me].last == 1
    send(ben, ann, live=True)
    ann.attend()
    assert irregularities(record(ann)).witnessed == [True]
    assert first_false_throw(record(ann)) is None


def test_a_silent_witness_is_waited_for_once_and_asked_again_when_heard_from(world):
    ann, ben = connected(world.game(rules="base=standard&entry=2000"))
    began = world.now
    while ann.view.game.seat == 0:
        world.now += 0 if move(ann) else 0.1
    assert world.now - began == pytest.approx(WITNESS_WAIT, abs=0.11)
    ben.is_connected = False
    send(ann, ben)
    take_turn(ben)
    send(ben, ann, live=True)
    move(ann)
    assert ann.view.board.asked == 1


def test_the_next_person_plays_a_computers_turn_that_was_left_unplayed(world):
    ann, ben = world.game(seats=3)
    take_turn(ann)
    send(ann, ben)
    while ben.my_move:
        move(ben)
    send(ben, ann)
    world.now += 1
    assert take_turn(ann)
    assert ann.view.game.turns == 4


@pytest.mark.parametrize("moves", [0, 1, 2])
def test_a_seat_is_taken_back_and_everybody_sees_it(world, moves):
    ann, ben = world.game(rules="base=standard&target=3000&entry=1000")
    for _ in range(moves):
        move(ann)
    send(ann, ben)
    again = world.open(link(ben))
    again.take_seat(0)
    send(again, ben)
    assert ben.view.claims == [(0, again.saved.me)]
    world.play_out([again, ben])
    assert [seat for seat, _ in irregularities(record(ben)).retaken] == [0]
    assert first_false_throw(record(ben)) is None


def test_two_people_only_wait_until_a_week_has_passed(world):
    ann, ben = world.game()
    world.now += 7 * DAY - 1
    assert not any([ben.may_vote(COVER), ben.may_vote(GONE), ann.may_vote(GONE)])
    world.now += 1
    assert not ben.may_vote(COVER)
    ben.vote(GONE)
    send(ben, ann)
    assert (ann.view.phase, ann.view.winners, ann.may_come_back) == ("over", [1], False)


def test_a_computer_covers_for_somebody_until_they_come_back(world):
    ann, ben, cy = world.game(3, rules="base=standard")
    world.now += 119
    assert not ben.may_vote(COVER)
    world.now += 1
    ben.vote(COVER)
    send(ben, cy)
    assert not take_turn(cy)
    cy.vote(COVER)
    for _ in range(2):
        for each in cy, ben, cy:
            share(ben, cy)
            world.now += 2
            take_turn(each)
    send(cy, ann)
    assert ann.may_come_back
    ann.come_back()
    world.play_out([ann, ben, cy])
    assert irregularities(record(ann)).covered == [(0, 1), (0, 4), (0, 7)]
    assert not ann.view.left


def test_a_leaver_learns_who_won(world):
    ann, ben, cy = world.game(3)
    take_turn(ann)
    ann.resign()
    assert (ann.view.phase, ann.view.winners) == ("playing", [])
    share(ann, ben, cy)
    world.play_out([ben, cy])
    send(ben, ann)
    assert result(ann) == result(ben)
    assert 0 not in ann.view.winners


def test_a_resignation_that_crosses_a_turn_ends_the_game_for_both(world):
    ann, ben = world.game()
    ben.resign()
    take_turn(ann)
    share(ann, ben)
    assert result(ann) == result(ben)
    assert (ann.view.phase, ann.view.winners) == ("over", [0])
    with pytest.raises(IllegalMove):
        ben.decide(Choice(), ben.view.board.history)


def test_a_series_follows_people_through_new_names_seats_and_devices(world):
    ann, ben = world.game(seats=3)
    world.play_out([ann, ben])
    first = ann.view.series
    host = Session.host(world.device(), "Benjamin", ben.view.rematch_terms(1), was=1)
    guest = world.open(link(host))
    guest.join("Nan", was=0)
    send(guest, host)
    host.start([host.saved.me, guest.saved.me])
    assert (sum(first), host.view.series) == (1, [first[1], first[0], first[2]])
    world.play_out([host, guest])
    assert sum(host.view.series) == 2
    assert host.view.series == guest.view.series


def test_two_tabs_of_one_device_write_one_log(world):
    ann, _ = world.game(rules="base=standard&entry=2000")
    tab = reloaded(ann)
    stale = tab.view.board.history
    move(ann)
    with pytest.raises(IllegalMove):
        tab.decide(Choice(), stale)
    move(tab)
    ann.refresh()
    assert (len(ann.logs), result(ann)) == (2, result(tab))


def test_a_roll_asked_for_in_one_tab_is_witnessed_when_another_makes_it(world):
    ann, ben = connected(world.game())
    (in_charge,) = connected([reloaded(ann)])
    move(ann)
    in_charge.attend()
    send(ann, ben)
    ben.attend()
    send(ben, in_charge)
    in_charge.attend()
    assert irregularities(record(in_charge)).witnessed == [True]


def test_asking_twice_to_join_asks_for_one_seat(world):
    ann = Session.host(world.device(), "Ann", Terms("base=standard", 3, "fox"))
    ben = world.open(link(ann))
    for tab in ben, reloaded(ben):
        tab.join("Ben")
    assert [hello.name for hello in tab.view.people] == ["Ann", "Ben"]


def leave_the_computer_up(ann, ben, *, live=False):
    take_turn(ann)
    send(ann, ben)
    while ben.my_move:
        move(ben)
    send(ben, ann, live=live)


@pytest.mark.parametrize("clock_change", [0, -365 * DAY])
def test_a_computers_turn_waits_two_seconds_at_most_for_a_page_that_has_closed(world, clock_change):
    ann, ben = world.game(seats=3)
    leave_the_computer_up(ann, ben, live=True)
    world.now += clock_change
    assert not move(ann)
    world.now += 2
    assert move(ann)


def test_a_device_that_is_taken_up_again_plays_a_computers_turn_that_was_left(world):
    phone, ben = world.game(seats=3)
    laptop = world.open(link(ben))
    laptop.take_seat(0)
    leave_the_computer_up(laptop, ben)
    send(ben, phone)
    world.now += 2
    assert move(phone)


def test_a_resignation_from_a_turn_that_never_arrived_still_hands_over_the_seat(world):
    ann, ben, cy = world.game(3)
    ann._note("resign", 5, 0, 0)
    share(ann, ben, cy)
    world.play_out([ben, cy])
    assert list(ben.view.left) == [0]


@pytest.mark.parametrize("people", [3, 4])
def test_two_people_who_both_vanish_do_not_hold_up_the_rest_for_ever(world, people):
    _, _, *present = world.game(people)
    for _ in range(2):
        for each in present:
            world.now += 1
            assert not each.may_vote(GONE)
        world.now += 7 * DAY
        for each in present:
            assert not each.view.left
            each.vote(GONE)
        share(*present)
    assert list(present[0].view.left) == [0, 1]
    world.play_out(present)


def test_a_game_that_has_used_every_link_refuses_to_roll(world, monkeypatch):
    ann, _ = connected(world.game())
    monkeypatch.setattr("farkle.play.online.board.LINKS", 1)
    with pytest.raises(IllegalMove):
        move(ann)
    assert ann.view.board.asked is None
