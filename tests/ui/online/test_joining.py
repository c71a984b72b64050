"""The entrance, the invitation and the lobby."""

import json
from urllib.parse import quote

import pytest
from online_club import close, create, join, paste, see, shown, start, take_turn, whoever_is_up
from online_club import club as club  # noqa: PLC0414
from play.online.friends import World
from play.online.friends import link as envelope_of
from play.online.network import PlainSealer

from farkle.play.online.courier import tag_of
from farkle.play.online.links import read_link
from farkle.play.online.relays import KIND
from farkle.ui.online.glances import game_route
from farkle.ui.routes import tidy_route


def test_an_invitation_names_its_sender_asks_for_a_name_and_needs_no_host(club):
    ann = club.friend("Ann", online_name="", rules={})
    ann.press("Invite friends")
    assert "Type a name" in ann.text(".create .problem")
    assert not any(relay.lines for relay in club.relays.values())
    ann.fill("Your name", "Ann")
    link = create(ann)
    assert not ann.is_enabled("Start")
    ann.wait(1)
    close(ann)

    ben = club.friend("Ben", link, online_name="")
    see(ben, "Ann invites you to a game of Farkle.")
    assert ben.value_of("Your name") == ""
    assert "5,000" in ben.text("#page")
    assert "Anybody with the link can read the game" in ben.text("#page")
    ben.fill("Your name", "ann")
    ben.press("Join")
    assert "ann is already in this game" in ben.text(".problem")
    ben.fill("Your name", "Ben")
    ben.press("Join")
    see(ben, "Waiting for Ann to start")
    ben.wait(1)
    close(ben)

    ann.reload("home")
    see(ann, "Ready to start with Ben", ".home-actions .primary")
    assert ann.device.badge == 1


def test_a_code_and_its_qr_code_find_the_game_on_the_relays(club):
    ann = club.friend("Ann")
    create(ann)
    code = ann.text(".board-code")
    assert ann.attribute(".qr", "src") == f"data:https://farkle.test/#online/{code}"
    ben = club.friend("Ben")
    paste(ben, "12345")
    assert "ten letters and digits" in ben.text(".join .problem")
    paste(ben, "AAAAA-AAAAA")
    see(ben, "No game has that code")
    paste(ben, code.lower())
    see(ben, "Ann invites you")
    club.kill_relays()
    see(club.friend("Cy", f"online/{code}"), "Ask your friend for the link")


MANGLINGS = [
    "{}",
    "{}.",
    "{}?fbclid=abc_1",
    "{}&utm_source=chat",
    "{})%20",
    "/{}/",
]


@pytest.mark.parametrize("mangling", MANGLINGS)
def test_a_long_link_survives_the_tidying_of_its_route(mangling):
    route = game_route("ABCDE12345", "3-" + "a_B-" * 3000)
    assert tidy_route(mangling.format(route)) == route
    assert tidy_route(quote(route, safe="")) == route


def test_a_pasted_link_is_read_through_what_chats_do_to_it():
    (ann, _) = World().game()
    code, link = ann.saved.code, f"https://a.test/#{game_route(ann.saved.code, envelope_of(ann))}"
    wrapped = "\r\n ".join(link[at : at + 70] for at in range(0, len(link), 70))
    for text in (
        f"Your turn at Farkle, Ben!\n{link}\nSent from my phone",
        f"<{wrapped}>",
        link.replace("_", "\\_").replace("-", "-\u200b"),
        f"https://l.test/?u={quote(link, safe='')}&h=1",
        link[:-8],
    ):
        assert read_link(text).envelope.logs.to_json() == ann.logs.to_json()
    lowered = read_link(link.lower())
    assert (lowered.code, lowered.envelope, bool(lowered.damaged)) == (code, None, True)


def test_a_damaged_link_says_so_unless_the_relays_have_the_game(club):
    link = create(club.friend("Ann"))
    ben = club.friend("Ben", link[:150])
    assert "Part of this link is missing" in ben.text(".join .problem")
    ben.go(link.replace("/3-", "/4-")[:150])
    assert ben.control("Update Farkle") is not None
    paste(ben, link[:100] + link[110:])
    see(ben, "Ann invites you")


def announce(club, code, protocol):
    """Put a message of another release on the relays."""
    sealer, run = PlainSealer(), club.loop.run_until_complete
    seed, now = run(sealer.seed_for(code)), int(club.now())
    draft = json.dumps({"kind": KIND, "created_at": now, "tags": [["d", tag_of(seed)]]})
    event = run(sealer.seal(seed, "77" * 32, json.dumps({"v": protocol}), draft))
    club.relays["fake:0"].publish(json.loads(event))


def test_pages_of_other_releases_are_told_of(club):
    ann = club.friend("Ann", "online/AAAAA-AAAAA")
    announce(club, "AAAAAAAAAA", 2)
    see(ann, "Ask your friend to update Farkle")
    announce(club, "BBBBBBBBBB", 4)
    ann.go("online/BBBBB-BBBBB")
    see(ann, "Update Farkle, and then join it again")
    ann.press("Update Farkle")
    assert ann.browser.reloaded


def test_the_host_removes_a_guest_and_is_asked_before_closing(club):
    ann, ben, cy = club.lobby("Ann", "Ben", "Cy", seats=2)
    assert "More people have joined" in ann.text(".lobby-news")
    assert not ann.is_enabled("Start")
    ann.press("Remove Cy")
    see(cy, "Ann has removed you")
    assert ann.is_enabled("Start")
    ann.press("Leave")
    ann.press("Keep waiting")
    ben.wait(1)
    assert ben.count(".lobby")
    ann.press("Leave")
    ann.press("Close it")
    see(ben, "Ann closed this game")
    ben.go("home")
    assert "Ann" not in ben.text(".home-actions")


def test_two_of_one_name_are_told_apart_and_computers_take_the_empty_places(club):
    ann = club.friend("Ann")
    link = create(ann, seats=4)
    club.kill_relays()
    sams = [club.friend("Sam", link), club.friend("Sam", link)]
    for sam in sams:
        join(sam)
        ann.go(sam.value_of("Turn link"))
    see(ann, "Sam 2", ".lobby")
    assert start(ann) is ann
    assert ann.texts(".seat .name") == ["Ann", "Sam 1", "Sam 2", "Badger"]
    take_turn(ann)
    assert "close this page" not in ann.status
    see(ann, "send Sam 1 the link", "#status")


def test_a_latecomer_watches_and_a_player_takes_their_seat_back(club):
    ann, ben = club.lobby("Ann", "Ben")
    invitation = ann.value_of("Invite link")
    start(ann, ben)
    turn = take_turn(ann)
    cy = club.friend("Cy", invitation)
    see(cy, "You are watching. Ben is up.", "#status")
    assert not cy.is_enabled("Roll")
    close(ben)

    again = club.friend("Ben", turn)
    see(again, "You are watching", "#status")
    assert f"#{again.browser.route}" in turn
    again.press("I am one of the players")
    again.press("I am Ben")
    see(ann, "Ben has come back on another device", "#notices")
    take_turn(again)
    assert whoever_is_up(ann, again, cy) is ann
    assert shown(cy).turns == 2
    ben.reload("")
    see(ben, "Another device or browser is playing as you", "#notices")
    cy.go("home")
    assert "Ann" not in cy.text(".home-actions")
