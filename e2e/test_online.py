"""Online play through real relays on loopback. tests/ui has the same screens without a browser."""

import pytest
from friends import play, until, whoever_is_up
from playwright.sync_api import expect
from soak import soak_only

# Far enough off that no run of luck ends the game during a test.
LONG = {"base": "standard", "target": 50_000}
ODD_NAME = '<b>Zoë, "Jr" (hard) #1 ' + "W" * 17


def test_a_game_outlives_a_lost_network_a_relay_and_another_tab(club):
    relays = club.relays(2)
    ann = club.friend("Ann", rules=LONG)
    invitation = ann.create(seats=3)
    ann.page.wait_for_function("() => document.querySelector('.qr').naturalWidth")
    lines = club.lines_to(*relays)
    zoe = club.friend(ODD_NAME, invitation)
    zoe.join()
    ann.start(zoe)
    expect(ann.page.locator("#seats .name")).to_have_text(["Ann", f"{ODD_NAME[:10]}…", "Badger"])
    assert not ann.page.locator("#main b").count()
    assert whoever_is_up(ann, zoe) is ann

    zoe.page.context.set_offline(True)
    for line in lines:
        line.cut()
    zoe.expect("Not connected", "#connection")
    ann.move()
    ann.expect_status(f"Waiting for {ODD_NAME}")
    assert not ann.throws()
    for line in lines:
        line.mend()
    zoe.page.context.set_offline(False)
    whoever_is_up(ann, zoe)
    assert zoe.throws()

    relays[0].stop()
    play(ann, zoe, moves=1)

    second = club.friend("Ann", "", page=ann.page.context.new_page())
    ann.expect("now open in another tab")
    until(lambda: all(socket.is_closed() for socket in ann.sockets[:2]), ann)
    play(second, zoe, moves=1)

    zoe.resign()
    zoe.expect("It counts as a loss.")
    second.expect("Medium", "#seats li:nth-child(2)")
    play(second, moves=1)


@soak_only("it waits for a rate limit")
def test_a_move_that_the_only_relay_refuses_gets_through_later(club):
    club.relays(events_a_minute=6)
    ann = club.friend("Ann", rules=LONG)
    ben = club.friend("Ben", ann.create())
    ben.join()
    ann.start(ben)
    for _ in range(30):
        play(ann, ben, moves=1)
        if any("rate-limited" in frame for frame in ann.heard + ben.heard):
            return
    pytest.fail("The relay never refused a move.")
