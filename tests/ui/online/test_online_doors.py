"""Getting to a board, and every way of failing to."""

import json
from pathlib import Path

import pytest
from fake_relays import event_for
from online_club import club as club  # noqa: PLC0414
from online_club import create, join, play, see, shown, start
from pseudo_language import plain_words

from farkle.play.online.message import PROTOCOL, Message
from farkle.play.online.session import Saved


def test_nothing_is_loaded_until_a_name_and_a_code_are_in_order(club):
    ann = club.friend("Ann", "table")
    ann.go("online")
    assert "They see your IP address" in ann.text("#page")
    join(ann, "too short")
    assert "ten letters and digits" in ann.text(".join .problem")
    ann.fill("Your name", "  ")
    ann.press("Invite friends")
    assert "Type a name" in ann.text(".create .problem")
    assert ann.browser.focused == "#online-name"
    ann.go("online/nonsense")
    assert "ten letters and digits" in ann.text(".join .problem")
    ann.go("online/AAAAA-AAAAA")
    assert "You are invited" in ann.text("#page")
    assert club.loads == 0


@pytest.mark.parametrize(
    ("reason", "words"),
    [("offline", "Cannot connect"), ("insecure", "https"), ("bad_relays", "relays.json")],
)
def test_a_failure_to_load_is_explained_and_can_be_tried_again(club, reason, words):
    ann, club.failure = club.friend("Ann"), reason
    join(ann, "AAAAA-AAAAA")
    assert words in ann.text(".join .problem")
    assert not ann.count("[aria-busy]")
    club.failure = None
    ann.press("Join")
    see(ann, "Looking for the game")


def test_a_board_that_is_not_found_is_forgotten_on_leaving(club):
    ann = club.friend("Ann")
    join(ann, "AAAAA-AAAAA")
    assert see(ann, "No game has that code") >= 2
    assert club.lines_of(ann.browser)
    ann.back()
    assert not club.lines_of(ann.browser)
    assert ann.stored("online") is None


def test_a_board_of_another_version_is_named_as_such(club):
    later = event_for("BBBBBBBBBB", "11" * 32, json.dumps({"v": PROTOCOL + 1}), 1)
    club.relays["fake:0"].publish(later)
    ann = club.friend("Ann")
    join(ann, "BBBBB-BBBBB")
    see(ann, "newer version of Farkle")
    ann.press("Update Farkle")
    assert ann.browser.reloaded
    ann.press("Change the code")
    assert (ann.browser.route, ann.stored("online")) == ("online", None)


def test_the_lobby_has_the_chosen_terms_and_waits_for_its_relays(club):
    for relay in club.relays.values():
        relay.stop()
    ann = club.friend("Ann", rules={})
    ann.tap("#online-rules")
    ann.press("Change these rules")
    assert ann.browser.route.startswith("online-rules/")
    ann.back()
    ann.tap("#online-rules")
    ann.tap("dialog .option:last-child input")
    ann.press("Done")
    chosen = ann.text("#online-rules")
    assert not chosen.startswith("Standard")
    ann.tap("#online-level")
    ann.press("Owl")
    ann.press("Done")
    route = create(ann, seats=3)
    see(ann, "Cannot connect")
    assert not ann.is_enabled("Start")
    assert ann.texts(".lobby .empty") == ["A friend, or else Owl"] * 2
    ann.press(chosen)
    assert ann.text("#dialog-title") == chosen
    ann.press("Close")
    club.relays["fake:1"].start()
    see(ann, "Start when everyone is here")

    address = ann.browser.link_to(route)
    ann.press("Share")
    ann.press("Copy")
    assert (ann.browser.shared[0][1], ann.browser.copied) == (address, address)
    assert ann.attribute(".qr", "src") == f"qr:{address}"


def test_someone_alone_plays_against_the_computer(club):
    (ann,) = club.game("Ann", seats=2)
    assert ann.texts("#seats .name") == ["Ann", "Badger"]
    play(ann, moves=4)


def test_two_people_race_for_the_last_seat(club):
    ann = club.friend("Ann")
    route = create(ann)
    see(ann, "Start when everyone is here")
    ann.wait(1)
    # With the creator cut off, both have knocked before either is answered.
    club.cut(ann.browser)
    rivals = [club.friend(name, route) for name in ("Ben", "Cy")]
    for each in rivals:
        each.press("Join")
        see(each, "Waiting for Ann’s device to let you in")
    club.mend(ann.browser)

    ann.wait_until(lambda: ann.count(".lobby .name") == 2)
    winner, loser = sorted(rivals, key=lambda each: each.name != ann.texts(".lobby .name")[1])
    see(winner, "Waiting for Ann to start")
    see(loser, "That game is full")

    # Someone who has gone away is not given a seat that falls free.
    loser.press("Online", within="#page")
    winner.press("Leave")
    ann.wait(5)
    assert ann.texts(".lobby .name") == ["Ann"]
    join(winner, route)
    see(ann, winner.name, ".lobby")
    ann.press("Leave")
    see(winner, "has closed that game")


def test_going_to_another_board_asks_first_and_resigns_the_old_one(club):
    ann, ben = club.game("Ann", "Ben")
    route = ben.browser.route
    ben.go("online")
    assert "You are still in game" in ben.text(".way-back")
    ben.press("Invite friends")
    ben.press("Cancel")
    join(ben, route)
    assert ben.text("#connection small") == "Connected"

    ben.reload("online")
    ben.press("Invite friends")
    ben.press("Leave it")
    see(ann, "Ben resigned. No dice had been rolled, so it does not count.")
    assert ben.browser.route != route
    start(ben)
    ben.wait(30)
    assert len(club.lines_of(ben.browser)) == len(club.relays)


def test_a_reload_with_no_network_keeps_trying(club):
    ann, _ = club.game("Ann", "Ben")
    club.cut(ann.browser)
    ann.reload("")
    assert "Cannot connect" in ann.text("#page")
    ann.press("Try again")
    ann.wait(10)
    club.mend(ann.browser)
    see(ann, "Connected", "#connection")


def test_an_unreadable_board_is_set_aside(club):
    ann = club.friend("Ann", stored={"online": "{"})
    assert "A copy is kept" in ann.text("#notices")
    assert (ann.stored("online"), len(ann.stored_keys("unreadable:"))) == (None, 1)


def test_a_game_stored_by_the_first_release_goes_on(club):
    text = (Path(__file__).parents[2] / "fixtures/format-1/online-session.json").read_text()
    ann = club.friend("Ann", stored={"online": text})
    saved = Saved.from_text(text)
    for message in saved.mine, *(message for message, _ in saved.heard.values()):
        ann.own_words |= plain_words(Message.from_text(message).hello.name)
    ann.press("Return to it")
    see(ann, "Connected", "#connection")
    assert shown(ann).events
    assert ann.texts("#seats .name") == ["Ann", "Bo", "Computer"]


@pytest.mark.parametrize("in_play", [False, True])
@pytest.mark.parametrize(
    ("refusal", "words"),
    [("blocked: no", "turning this game away"), ("invalid: created_at too late", "clock is wrong")],
)
def test_relays_that_take_nothing_are_explained(club, refusal, words, in_play):
    ann, ben = club.friend("Ann"), club.friend("Ben")
    if in_play:
        join(ben, create(ann).partition("/")[2])
        start(ann, ben)
    for relay in club.relays.values():
        relay.refusing, relay.refusal = True, refusal
    ann.tap("#roll") if in_play else create(ann)
    see(ann, words, "#status" if in_play else "#page")
    if refusal.startswith("blocked"):
        assert "Connected" not in ann.text("main")
