"""Whole online games, through real relays on loopback."""

import time

import pytest
from friends import play, play_to_the_result, play_until_choosing, until, whoever_is_up
from playwright.sync_api import expect
from typed_games import saved_game

SHORT = {"base": "standard", "target": 1000}
# Far enough off that no run of luck ends the game during a test.
LONG = {"base": "standard", "target": 50_000}
ODD_NAME = '<b>Zoë, "Jr" (hard) #1 ' + "W" * 17


def test_three_people_and_a_computer_play_a_game_and_a_rematch(club):
    club.relays(2)
    ann = club.friend("Ann", rules=SHORT)
    invitation = ann.create(seats=4)
    ben = club.friend("Ben", invitation)
    ben.join()
    ann.expect("Ben", ".lobby")
    zoe = club.friend(ODD_NAME)
    zoe.join(invitation.partition("/")[2].lower().replace("-", ""))
    ann.start(ben, zoe)
    people, names = (ann, ben, zoe), ["Ann", "Ben", ODD_NAME, "Computer"]
    expect(ben.page.locator("#seats .name")).to_have_text(names)
    assert whoever_is_up(*people) is ann
    ben.expect_status("Waiting for Ann")

    play_to_the_result(*people)
    records = [record for each in people for record in each.finished()]
    assert len(records) == 3
    game = records[0].game
    assert game.over
    assert game.rules.target == 1000
    for each, record in zip(people, records, strict=True):
        assert record.game == game
        assert [seat.name for seat in record.seats] == names
        each.expect_totals(*game.totals)
        assert not each.page.locator("#main b").count()

    ann.reload()
    expect(ann.result).to_be_visible()
    assert ann.finished() == records[:1]

    ben.page.get_by_role("link", name="Review").click()
    ben.press("Verify every throw")
    ben.expect(f"All {game.throws} throws follow")
    ben.open("My Stats")
    for seat in 0, 2:
        row = ben.page.get_by_role("row").filter(has_text=names[seat])
        ahead = 1 in game.winners or (
            seat not in game.winners and game.totals[1] > game.totals[seat]
        )
        expect(row.get_by_role("cell").first).to_have_text("1")
        if game.totals[1] != game.totals[seat]:
            expect(row.get_by_role("cell").nth(1)).to_have_text(str(int(ahead)))
    assert not ben.page.locator("#main b").count()
    ben.page.go_back()
    ben.page.go_back()

    ben.page.locator("#rematch").click()
    ann.expect("one is waiting", "#rematch")
    ann.page.locator("#rematch").click()
    ann.expect("Ben", ".lobby")
    zoe.expect("ready to join", "#rematch")
    zoe.page.locator("#rematch").click()
    assert ann.invitation() != invitation
    ann.start(ben, zoe)
    ben.expect_totals(0, 0, 0, 0)
    play(*people, moves=1)
    # The old board is not left behind in the history, posing as an invitation.
    zoe.page.go_back()
    zoe.expect("You are still at board")


def test_a_game_outlives_a_reload_another_screen_and_another_tab(club):
    club.relays()
    offline = saved_game("123466")
    ann = club.friend("Ann", "#table", rules=LONG, game=offline, chance_bar=True, coach=True)
    offline = ann.record().game
    expect(ann.page.locator("#assistant")).to_be_visible()
    ann.open("Online")
    ben = club.friend("Ben", invitation := ann.create())
    ben.join()
    ann.start(ben)

    play_until_choosing(ann, ben)
    ann.page.keyboard.press("a")
    faces, pressed = ann.faces(), ann.pressed()
    assert any(pressed)
    ann.reload()
    assert whoever_is_up(ann, ben) is ann
    assert (ann.faces(), ann.pressed(), ben.faces()) == (faces, pressed, faces)

    ann.page.keyboard.press("h")
    expect(ann.page.locator("#assistant")).to_be_hidden()
    assert not ann.page.get_by_role("dialog").count()

    ann.open("How to play")
    ann.expect("It is your move", "#notices")
    back = ann.page.locator("header .back")
    expect(back).to_have_attribute("href", invitation)
    ann.page.evaluate("location.hash = 'table'")
    expect(ann.page.locator("#assistant")).to_be_visible()
    assert ann.faces() == "123466"
    ann.page.get_by_role("link", name="Return to it").click()
    assert whoever_is_up(ann, ben) is ann
    assert ann.faces() == faces

    second = club.friend("Ann", "", page=ann.page.context.new_page())
    ann.expect("now open in another tab")
    until(ann.sockets[-1].is_closed, ann)
    play(second, ben, moves=2)
    ann.press("Play here")
    second.expect("now open in another tab")
    play(ann, ben, moves=1)

    ann.open("How to play")
    ben.resign()
    ben.expect("It counts as a loss.")
    ann.expect("Your online game has ended", "#notices")
    ann.page.get_by_role("link", name="Return to it").click()
    ann.expect("You win")
    for each, result in (ann, "Won"), (ben, "Lost"):
        (record,) = each.finished()
        assert (record.notes["Left"], record.notes.get("Void")) == ("2", None)
        each.open("My Stats")
        expect(each.page.locator(".lines strong")).to_have_text(result)
        each.page.go_back()
    assert ann.record().game == offline
    assert "Abandoned" not in ann.record().notes

    ben.page.locator("#rematch").click()
    ann.page.locator("#rematch").click()
    ann.start(ben)
    assert whoever_is_up(ann, ben) is ann


def test_a_game_outlives_its_relays_a_lost_network_and_an_error(club):
    relays = club.relays(2)
    ann = club.friend("Ann", rules=LONG)
    invitation = ann.create()
    lines = club.lines_to(*relays)
    ben = club.friend("Ben", invitation)
    ben.join()
    ann.start(ben)
    up = whoever_is_up(ann, ben)

    ben.page.context.set_offline(True)
    for line in lines:
        line.cut()
    ben.expect("Not connected", "#connection")
    up.move()
    ann.expect_status("Waiting for Ben")
    assert not ann.throws()
    for line in lines:
        line.mend()
    ben.page.context.set_offline(False)
    up = whoever_is_up(ann, ben)
    assert ben.throws()

    up.page.evaluate("() => { crypto.subtle.encrypt = () => Promise.reject(Error('broken')) }")
    before = up.throws()
    up.move()
    up.expect("Not connected", "#connection")
    up.page.locator("#notice-trouble").wait_for()
    assert "broken" in up.errors.pop()
    up.reload()
    assert whoever_is_up(ann, ben).throws() != before

    relays[0].stop()
    up = play(ann, ben, moves=2)

    relays[1].stop()
    for each in ann, ben:
        each.expect("Not connected", "#connection")
    up.move()
    up.expect_status("Not connected")
    for relay in relays:
        relay.start()
    play(ann, ben, moves=1)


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


def test_the_others_hand_an_absent_seat_to_a_computer(club):
    club.relays()
    ann = club.friend("Ann", rules=LONG)
    invitation = ann.create(seats=3)
    ben, cy = club.friend("Ben", invitation), club.friend("Cy", invitation)
    ben.join()
    ann.expect("Ben", ".lobby")
    cy.join()
    ann.start(ben, cy)
    while (up := play(ann, ben, cy, moves=1)) is cy:
        pass
    cy.page.goto("about:blank")
    began = time.monotonic()
    up.move()

    def asked(friend):
        """A tick counts for five seconds at most, so the clock goes forward by steps."""
        if friend.page.get_by_role("button", name="Hand to a computer").count():
            return friend.page.evaluate("ahead") / 1000 + time.monotonic() - began
        if friend.connection.get_attribute("data-connected") == "true":
            friend.page.evaluate("ahead += 4000")
        return 0

    for each in ann, ben:
        each.expect_status("Waiting for Cy")
    for each in ann, ben:
        assert until(lambda each=each: asked(each), each) >= 120
        each.expect("Cy has not answered", "#notices")
    ann.press("Hand to a computer")
    ann.expect("Waiting for the others to agree", "#notices")
    ben.press("Hand to a computer")
    for each in ann, ben:
        each.expect("Medium", "#seats li:last-child")
    play(ann, ben, moves=1)

    cy.page.goto(club.site.url)
    cy.expect("handed your seat to a computer. It counts as a loss.")
    cy.open("My Stats")
    expect(cy.page.locator(".lines strong")).to_have_text("Lost")

    # The notice may come and go between two looks at it.
    ann.page.evaluate(
        """() => new MutationObserver(() => (window.told += notices.textContent))
          .observe(notices, {childList: true})"""
    )
    ben.resign()
    until(lambda: "Ben resigned" in (ann.page.evaluate("window.told") or ""), ann)
    expect(ann.page.locator("#notices")).to_be_empty()
    play(ann, moves=2)
