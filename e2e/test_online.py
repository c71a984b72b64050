"""Online play through real relays on loopback. tests/ui has the same screens without a browser."""

import pytest
from audit import NAMES_SEEN, OVERFLOW
from friends import play
from playwright.sync_api import expect
from soak import soak_only

from farkle.play.online.proof import first_false_throw, irregularities

# Far enough off that no run of luck ends the game during a test.
LONG = {"base": "standard", "target": 50_000}
TWO_ROUNDS = {"base": "standard", "ending": "rounds", "rounds": 2}
ODD_NAME = '<b>Zoë, "Jr" (hard) #1 ' + "W" * 17


@soak_only("tests/ui/online/test_playing.py plays the same game without a browser")
def test_a_game_in_which_the_two_pages_are_never_open_together(club):
    club.relays()
    ann = club.friend("Ann", rules=TWO_ROUNDS | {"rounds": 1})
    invitation = ann.create()
    ann.page.wait_for_function("() => document.querySelector('.qr').naturalWidth")
    code = ann.page.inner_text(".board-code")
    assert invitation.endswith(code)
    ann.close_once_delivered()
    ben = club.friend("Ben", f"#online/{code}")
    ben.expect("Ann invites you")
    ben.join()
    ben.expect("You can close this page")
    ben.page.close()
    ann = club.again(ann)
    ann.start(ben)
    ann.take_turn()
    ann.close_once_delivered()

    ben = club.again(ben, "#home")
    ben.page.get_by_role("link", name="Your turn with Ann").click()
    ben.take_turn()
    (his,) = ben.finished()
    ben.close_once_delivered()
    ann = club.again(ann, "#home")
    ann.page.get_by_role("link", name="Your game with Ben has ended").click()
    ann.result.wait_for()
    ann.press("This game")
    ann.press("Good game")
    expect(ann.page.locator(".said")).to_be_visible()
    (hers,) = ann.finished()
    assert (hers.game, hers.game.over, first_false_throw(hers)) == (his.game, True, None)
    assert not any(irregularities(hers).witnessed)


def test_a_game_by_links_alone_with_the_relay_dead(club):
    club.relays()[0].stop()
    ann = club.friend("Ann", rules=TWO_ROUNDS)
    invitation = ann.create()
    ann.expect("open the one that each friend sends back")
    club.site.faults["relays.json"] = 503
    zoe = club.friend(ODD_NAME, f"{invitation}?fbclid=chat")
    zoe.join()
    ann.paste(f"Here: {club.site.url}{zoe.link()} !")
    ann.start(zoe)
    expect(ann.page.locator("#seats .name")).to_have_text(["Ann", ODD_NAME])
    assert ann.page.evaluate(NAMES_SEEN) == ["Ann", "cut"]
    assert ann.page.evaluate(OVERFLOW, "") == []
    assert not ann.page.locator("#main b").count()
    up, other = ann, zoe
    up.take_turn()
    while not up.result.count():
        up.expect_status("the link")
        other.go(up.link())
        up, other = other, up
        up.take_turn()
    up.press("Send your turn")
    other.go(up.link())
    other.result.wait_for()
    (hers,), (theirs,) = ann.finished(), zoe.finished()
    assert (hers.game, hers.game.over, first_false_throw(hers)) == (theirs.game, True, None)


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
