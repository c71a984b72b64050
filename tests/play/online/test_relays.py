"""Games carried by relays, good and bad."""

import pytest
from play.online.friends import DAY, record, result
from play.online.network import Network

from farkle.play.online.logs import Terms
from farkle.play.online.proof import first_false_throw, irregularities

LONG = "base=standard&target=50000"


@pytest.fixture
def net():
    with Network() as net:
        yield net


def play_turn(net, phone):
    """Returns the seconds spent waiting."""
    waited, view = 0, phone.session.view
    turn = view.game.turns
    while view.game.turns == turn:
        phone.move()
        waited += net.wait_until(lambda: view.board.asked is None)
    return waited


def agree(*phones):
    return len({phone.session.view.board.history for phone in phones}) == 1


def test_with_everybody_present_every_roll_is_witnessed_and_the_computer_plays_once(net):
    phones = net.game(3, seats=4)
    while phones[0].session.view.phase == "playing":
        for phone in phones:
            if phone.session.my_move:
                phone.move()
        net.wait(0.5)
    net.wait(1)
    found = irregularities(record(phones[1].session))
    assert (set(found.witnessed), found.replayed) == ({True}, [])
    assert result(phones[0].session) == result(phones[2].session)


def test_a_whole_game_in_which_the_pages_are_never_open_together(net):
    ann, ben = phones = [net.phone(name) for name in ("Ann", "Ben")]
    ann.code = ann.games.host("Ann", Terms("base=standard&target=1500", 3, "fox")).saved.code
    invitation = ann.link
    ann.close_page()
    ben.open_link(invitation)
    ben.session.join("Ben")
    net.wait(1)
    ben.close_page()
    while {phone.session.view.phase for phone in phones} != {"over"}:
        for phone in phones:
            net.slept += DAY
            phone.open_page()
            net.wait(3)
            if phone.session.view.phase == "lobby":
                phone.session.start([hello.id for hello in phone.session.view.people])
            if phone.session.my_move:
                assert play_turn(net, phone) <= 2
            net.wait(3)
            phone.close_page()
        assert net.slept < 60 * DAY
    assert result(ann.session) == result(ben.session)
    assert first_false_throw(record(ann.session)) is None


def test_a_code_alone_finds_the_game_and_a_latecomer_watches_in_silence(net):
    ann, _ = net.game()
    watcher = net.phone("Cy")
    watcher.code = ann.code
    watcher.courier.show(ann.code)
    play_turn(net, ann)
    net.wait_until(lambda: watcher.session and agree(ann, watcher))
    assert watcher.session.seat is None
    assert {len({key for _, key in relay.events}) for relay in net.relays.values()} == {2}


def test_a_visit_puts_the_whole_game_back_on_wiped_relays(net):
    ann, ben, cy = net.game(3, rules=LONG)
    cy.close_page()
    for phone in ann, ben:
        net.wait_until(lambda phone=phone: phone.session.my_move)
        play_turn(net, phone)
    net.wait(1)
    for phone in ann, ben:
        phone.close_page()
    for relay in net.relays.values():
        relay.restart()
    net.slept += 200 * DAY
    ann.open_page()
    net.wait(1)
    ann.close_page()
    assert all(relay.events for relay in net.relays.values())
    cy.open_page()
    net.wait_until(lambda: cy.session.my_move, at_most=1)


def test_a_visit_with_no_news_sends_nothing_and_replays_nothing(net):
    ann, _ = net.game()
    for _ in range(2):
        net.wait(20)
        offered = [len(relay.offered) for relay in net.relays.values()]
        ann.close_page()
        ann.code = ""
        ann.open_page()
    net.wait(20)
    assert [len(relay.offered) for relay in net.relays.values()] == offered
    assert ann.games.sessions == {}


def test_a_relay_is_contacted_only_while_there_is_a_game(net):
    net.phone("Cy")
    net.wait(5)
    assert not any(relay.lines for relay in net.relays.values())
    ann, ben = net.game()
    ben.session.resign()
    net.wait_until(lambda: ann.session.view.phase == "over")
    ben.courier.show(ben.code, is_shown=False)
    net.wait(700)
    assert not any(relay.lines for relay in net.relays.values())


def test_a_last_move_made_offline_is_sent_on_a_later_visit(net):
    ann, ben = net.game()
    ben.cut_off_from(net.relays)
    ben.session.resign()
    net.wait(1)
    ben.close_page()
    net.slept += DAY
    ben.code, ben.unreachable = "", set()
    ben.open_page()
    net.wait_until(lambda: ann.session.view.phase == "over")


@pytest.mark.parametrize(
    ("fault", "trouble"),
    [({"shadow": True}, "not_kept"), ({"refusal": "pow: 28 bits"}, "refused")],
)
def test_relays_that_keep_nothing_do_not_look_healthy_and_one_good_one_is_enough(
    net, fault, trouble
):
    *bad, good = net.relays.values()
    for relay in bad:
        vars(relay).update(fault)
    ann, ben = net.game(rules=LONG)
    play_turn(net, ann)
    net.wait_until(lambda: agree(ann, ben), at_most=3)
    vars(good).update(fault)
    assert play_turn(net, ben) <= 2
    net.wait_until(lambda: ben.courier.trouble(ben.code) == trouble)
    assert not ben.courier.is_delivered(ben.code)


def test_a_shared_rate_limit_slows_the_news_but_never_a_turn(net):
    for relay in net.relays.values():
        relay.a_minute = 6
    phones = net.game(rules=LONG)
    for turn in range(8):
        assert play_turn(net, phones[turn % 2]) <= 2
        net.wait_until(lambda: agree(*phones))


def test_a_wrong_clock_is_named_and_mending_it_delivers_the_move(net):
    ann, ben = net.game(rules=LONG)
    ann.clock_error = 3600
    play_turn(net, ann)
    net.wait_until(lambda: ann.courier.trouble(ann.code) == "clock")
    ann.clock_error = 0
    net.wait_until(lambda: agree(ann, ben))


def test_a_signal_reaches_those_who_are_there_and_is_not_kept(net):
    ann, ben = net.game()
    heard = []
    ben.courier.on_signal = lambda _, seat, value: heard.append((seat, value))
    net.loop.run_until_complete(ann.courier.signal(ann.session, {"reaction": "nice"}))
    net.wait(30)
    assert heard == [(0, {"reaction": "nice"})]


def test_a_restored_backup_does_not_wipe_a_later_turn_from_the_relays(net):
    ann, ben = net.game(rules=LONG)
    ben.close_page()
    backup = dict(ann.storage.items)
    play_turn(net, ann)
    net.wait(20)
    ann.close_page()
    net.slept += 8 * DAY
    ann.storage.items = backup
    ann.open_page()
    net.wait(5)
    ann.close_page()
    ben.open_page()
    net.wait_until(lambda: ben.session.my_move, at_most=5)


def test_a_backup_on_a_second_device_plays_on_although_its_clock_is_behind(net):
    ann, ben = net.game(rules=LONG)
    tablet = net.phone("Ann")
    tablet.close_page()
    tablet.storage.items, tablet.code = dict(ann.storage.items), ann.code
    tablet.open_page()
    ann.clock_error = 300
    for phone in ann, ben, tablet, ben:
        net.wait_until(lambda phone=phone: phone.session.my_move, at_most=2)
        assert play_turn(net, phone) <= 2
    net.wait(1)
    found = irregularities(record(ben.session))
    assert (set(found.witnessed), found.replayed) == ({True}, [])
