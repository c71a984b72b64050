"""Online games, from the first throw to the rematch."""

import json
from dataclasses import replace

from fake_relays import event_for
from online_club import (
    SHORT,
    create,
    finished,
    join,
    move,
    play,
    play_to_the_result,
    play_until_choosing,
    resign,
    see,
    shown,
    start,
    whoever_is_up,
)
from online_club import club as club  # noqa: PLC0414
from pseudo_language import revealed
from typed_games import saved_game

from farkle.play.online.message import Message
from farkle.play.online.session import ABSENCE, Saved
from farkle.ui.core.playing import playing_route, rules_in_play

ODD_NAME = '<b>Zoë, "Jr" (hard) #1 ' + "W" * 17


def table_rows(person):
    rows = person.find_all("#page tbody tr")
    return [["".join(cell.itertext()) for cell in row.etree_element] for row in rows]


def result_in_stats(person):
    person.go("stats")
    person.wait_until(lambda: person.count(".lines strong"))
    (result,) = person.texts(".lines strong")
    person.back()
    return result


def test_three_people_and_a_computer_play_a_game_and_a_rematch(club):
    ann, ben = club.lobby("Ann", "Ben", seats=4, rules=SHORT)
    route = ann.browser.route
    zoe = club.friend("Zoe")
    zoe.name = ODD_NAME
    zoe.fill("Your name", ODD_NAME)
    join(zoe, route.partition("/")[2].lower().replace("-", ""))
    people, names = (ann, ben, zoe), ["Ann", "Ben", ODD_NAME, "Badger"]
    start(*people)
    assert ben.texts("#seats .name") == ["Ann", "Ben", "<b>Zoë,…", "Badger"]
    ben.wait_for_status("Waiting for Ann")
    assert ben.browser.awake_for

    play_to_the_result(*people)
    game = shown(ann)
    assert (game.over, game.rules.target) == (True, 1000)
    for each in people:
        (record,) = finished(each)
        assert record.game == game
        assert [revealed(seat.name) for seat in record.seats] == names
        assert each.totals == list(game.totals)
        assert not each.browser.awake_for
        assert playing_route(each.services.settings) == "table"

    ben.press("Review")
    see(ben, "Check every roll")
    ben.press("Check every roll")
    see(ben, f"All {game.throws} rolls check out")
    ben.go("stats")
    see(ben, ODD_NAME)
    rows = {row[0]: row[1:3] for row in table_rows(ben)}
    for seat in 0, 2:
        assert rows[names[seat]] == ["1", str(int(game.winners == (1,)))]
    ben.back()
    ben.back()
    ben.wait_until(lambda: ben.count(".result-card"))

    kept = finished(ann)
    ann.reload()
    ann.wait_until(lambda: ann.count(".result-card"))
    assert finished(ann) == kept

    ben.tap("#rematch")
    see(ann, "ready to join", "#rematch")
    ann.tap("#rematch")
    see(ann, "Ben", ".lobby")
    see(zoe, "ready to join", "#rematch")
    zoe.tap("#rematch")
    assert ann.browser.route != route
    assert start(ben, ann, zoe) is ben
    assert ben.totals == [0, 0, 0, 0]
    play(*people, moves=1)
    # The old board is not left behind in the history, posing as an invitation.
    zoe.back()
    assert "You are still in game" in zoe.text("#page")


def test_a_reload_keeps_the_dice_and_the_selection_and_there_is_no_help(club):
    ann, ben = club.game("Ann", "Ben", chance_bar=True, coach=True)
    play_until_choosing(ann, ben)
    ann.type("a")
    faces, pressed = ann.faces, ann.pressed
    assert any(pressed)
    ann.reload("")
    assert whoever_is_up(ann, ben) is ann
    assert (ann.faces, ann.pressed, ben.faces) == (faces, pressed, faces)
    ann.type("h")
    ann.wait(1)
    assert not ann.count("#assistant, dialog")


def test_a_game_calls_the_player_back_from_another_screen(club):
    ann, ben = club.game("Ann", "Ben", game=saved_game("123466"))
    route, local = ann.browser.route, ann.record()
    play_until_choosing(ann, ben)
    faces = ann.faces
    ann.open("How to play")
    see(ann, "It is your move", "#notices")
    ann.tap(".back")
    assert ann.browser.route == route
    ann.wait(1)
    ann.open("How to play")
    see(ann, "It is your move", "#notices")
    assert rules_in_play(ann.services).target == 50_000
    ann.go("table")
    assert (ann.faces, ann.count("#assistant")) == ("123466", 1)
    ann.press("Return to it")
    assert whoever_is_up(ann, ben) is ann
    assert (ann.faces, ann.text("#notices")) == (faces, "")

    ann.go("online")
    ben.press("Resign")
    ben.press("Keep playing")
    resign(ben)
    see(ben, "It counts as a loss.")
    see(ann, "Your online game has ended", "#notices")
    ann.press("Return to it", within="#notices")
    see(ann, "You win")
    assert ann.browser.guards[-1] == ben.browser.guards[-1] == "until quiet"
    for each, result in (ann, "Won"), (ben, "Lost"):
        (record,) = finished(each)
        assert (record.notes["Left"], record.notes.get("Void")) == ("2", None)
        assert result_in_stats(each) == result
        see(each, "Rematch")
    assert ann.record().game == local.game

    ben.tap("#rematch")
    see(ann, "ready to join", "#rematch")
    ann.tap("#rematch")
    start(ben, ann)


def test_the_later_of_two_tabs_plays(club):
    ann, ben = club.game("Ann", "Ben")
    play(ann, ben, moves=1)
    second = club.friend("Ann", "", beside=ann)
    see(ann, "now open in another tab")
    assert not club.lines_of(ann.browser)
    play(second, ben, moves=2)
    ann.press("Play here")
    see(second, "now open in another tab")
    play(ann, ben, moves=1)


def test_a_move_made_without_a_network_arrives_when_it_is_back(club):
    ann, ben = club.game("Ann", "Ben")
    club.cut(ben.browser)
    see(ben, "Not connected", "#connection")
    assert ben.attribute("#connection small", "data-connected") == "false"
    move(ann)
    ann.wait_for_status("Waiting for Ben")
    ann.wait(30)
    assert not shown(ann).events
    club.mend(ben.browser)
    assert see(ben, "Connected", "#connection") < 1
    whoever_is_up(ann, ben)
    assert shown(ben).events


def test_a_game_outlives_its_relays(club):
    ann, ben = club.game("Ann", "Ben")
    first, second = club.relays.values()
    first.stop()
    up = play(ann, ben, moves=2)
    second.stop()
    for each in ann, ben:
        see(each, "Not connected", "#connection")
    move(up)
    up.wait_for_status("Not connected")
    first.start()
    first.refusing = True
    up.wait_until(lambda: first.refused)
    first.refusing = False
    play(ann, ben, moves=1)


def test_a_link_that_breaks_says_so_and_a_reload_mends_it(club):
    ann, ben = club.game("Ann", "Ben")
    club.cannot_seal.add(ann.browser)
    move(ann)
    see(ann, "Not connected", "#connection")
    assert ann.count("#notice-trouble")
    assert "broken" in ann.browser.errors.pop()
    ann.reload()
    whoever_is_up(ann, ben)
    assert shown(ben).events


def test_the_others_hand_an_absent_seat_to_a_computer(club):
    ann, ben, cy = club.game("Ann", "Ben", "Cy")
    while (up := play(ann, ben, cy, moves=1)) is cy:
        pass
    club.cut(cy.browser)
    move(up)
    ann.wait(ABSENCE - 2)
    for each in ann, ben:
        assert "Waiting for Cy" in each.status
        assert not each.text("#notices")
    for each in ann, ben:
        see(each, "Cy has not answered", "#notices")
    ann.press("Hand to a computer")
    see(ann, "Waiting for the others to agree", "#notices")
    see(ben, "Keep waiting", "#notices")
    ben.press("Hand to a computer")
    for each in ann, ben:
        see(each, "A computer now plays for Cy", "#notices")
        assert "Medium" in each.text("#seats li:last-child")
    play(ann, ben, moves=1)

    club.mend(cy.browser)
    cy.reload("")
    see(cy, "a computer took your place. It counts as a loss.")
    assert not cy.count("#rematch")
    assert result_in_stats(cy) == "Lost"

    resign(ben)
    see(ann, "Ben resigned", "#notices")
    ann.wait(7)
    assert not ann.text("#notices")
    play(ann, moves=2)


def test_a_rewritten_move_voids_the_game(club):
    ann, ben = club.game("Ann", "Ben")
    play(ann, ben, moves=1)
    saved = Saved.from_text(ann.device.storage.get("farkle:online"))
    said = Message.from_text(saved.mine)
    other = replace(said, log=said.log[:-1]).saying(0, "again")
    for relay in club.relays.values():
        relay.publish(event_for(saved.code, saved.secret, other.to_text(), saved.sent_at + 1))
    see(ben, "Ann changed a move")
    assert (ben.text("h1"), ben.count("#rematch")) == ("Game called off", 0)


def test_time_passing_redraws_nothing(club, monkeypatch):
    ann, ben = club.game("Ann", "Ben")
    cy, di = club.game("Cy", "Di")
    resign(cy)
    di.go("online")
    ed = club.friend("Ed")
    create(ed)
    ann.wait(10)
    redrawn = []
    for each in ann, ben, cy, di, ed:
        monkeypatch.setattr(each.browser, "redraw", lambda each=each: redrawn.append(each.name))
    stored = json.dumps(ann.device.storage.items)
    ann.wait(60)
    assert not redrawn
    assert json.dumps(ann.device.storage.items) == stored


def test_the_lobby_tells_apart_names_that_look_alike(club):
    (host,) = club.lobby("Zoë", seats=3)
    club.friend("Zo\u200dë", host.browser.route).press("Join")
    see(host, "Zo\u200dë 2", ".lobby")
    assert host.texts(".lobby .name")[:2] == ["Zoë 1", "Zo\u200dë 2"]
