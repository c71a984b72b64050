"""What friends on phones do: leave, wander off, come back, and talk."""

import json
from dataclasses import replace

import pytest
from fake_relays import event_for
from online_club import (
    LIVE_DIE,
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

from farkle import Game, Record, Rules, Seat
from farkle.play.online.message import PROTOCOL
from farkle.play.online.session import ABSENCE, REACTION_GAP
from farkle.ui.table.frames import TUMBLE


def notices(person):
    return person.text("#notices")


def finished_game(club, *names):
    people = club.game(*names, rules=SHORT)
    play_to_the_result(*people)
    return people


# One result


def test_a_leaver_whose_computer_scores_most_comes_last_everywhere(club):
    ann, ben, cy = club.game("Ann", "Ben", "Cy", rules=SHORT)
    resign(cy)
    see(ann, "Cy resigned", "#notices")
    while up := whoever_is_up(ann, ben):  # They never bank, so only the computer scores.
        up.type("a")
        up.tap("#roll")
    assert shown(ann).winners == (2,)
    see(ann, "Cy left the game, and so comes last.", ".decided")
    assert ann.text(".result-card h2") == "A draw"
    assert ann.texts(".standings .name") == ["Ann", "Ben", "Cy"]
    assert (ann.texts(".standings .leaver"), ann.count(".standings .winner")) == (["Cy left"], 2)
    ann.press("Review")
    see(ann, "Ann and Ben draw at 0.", ".verdict")
    assert ann.texts("tr:has(.leaver) > *")[:2] == ["Cy left", "–"]
    ann.go("stats")
    see(ann, "Dr", ".lines strong")


def test_the_review_of_a_conceded_game_names_its_winner(visit):
    game = Game.new(Rules(), 2).roll((1, 1, 1, 2, 3, 4)).keep((1, 1, 1)).bank()
    record = Record(game, (Seat("Ann"), Seat("Ben")), {"Id": "a", "Mode": "online", "You": "2"})
    record = replace(record, notes={**record.notes, "Left": "1"})
    ben = visit("review/a", stored={"game:a": record.to_text()})
    see(ben, "You win", ".verdict h2")


def test_with_full_storage_a_move_waits_and_a_reload_may_choose_again(club):
    ann, ben = club.game("Ann", "Ben")
    play_until_choosing(ann, ben)
    before, storage = shown(ben), ann.device.storage
    storage.room = 0
    ann.type("a")
    ann.tap("#roll")
    see(ann, "no room to save the game", "#notices")
    ann.wait(20)
    assert shown(ben) == before
    ann.reload()
    ann.wait_until(lambda: ann.count(LIVE_DIE))
    move(ann)
    storage.room = float("inf")
    ann.wait_until(lambda: shown(ben) != before)
    play(ann, ben, moves=2)
    assert not notices(ann)


def test_a_device_that_can_store_nothing_still_plays(club):
    ann = club.friend("Ann")
    ben = club.friend("Ben", create(ann))
    ben.device.storage.room = 0
    ben.press("Join")
    start(ann, ben)
    play(ann, ben, moves=3)


# Nobody is stranded


@pytest.mark.parametrize("route", ["stats", "guide", "table"])
def test_a_reload_on_any_screen_reconnects_and_shows_the_way_back(club, route):
    ann, ben = club.game("Ann", "Ben")
    board = ben.browser.route
    ben.reload(route)
    see(ben, "You are in an online game", "#notices")
    move(ann)
    ann.wait_until(lambda: shown(ann).events, at_most=5)
    if route != "table":
        assert ben.control("Back to the table").etree_element.get("href") == f"#{board}"
    ben.press("Dismiss")
    ben.go("new")
    see(ben, "online game", "#notices")
    ben.press("Return to it")
    assert ben.browser.route == board
    play(ann, ben, moves=1)


@pytest.mark.parametrize("reloads", [False, True])
def test_anybody_hosts_a_rematch_which_reaches_the_review_and_passes_the_start(club, reloads):
    ann, ben, cy = finished_game(club, "Ann", "Ben", "Cy")
    winners = shown(ann).winners
    ann.press("Review")
    if reloads:
        ann.reload()
    ann.wait(60)
    assert not notices(ann)
    cy.tap("#rematch")
    see(ann, "want a rematch", "#notices")
    ann.press("Join", within="#notices")
    see(ben, "ready to join", "#rematch")
    ben.tap("#rematch")
    (winner,) = winners
    see(cy, f"Games won: {(ann, ben, cy)[winner].name} 1", ".series-line")
    assert start(cy, ann, ben) is ben
    assert ann.texts("#seats .name") == ["Ben", "Cy", "Ann"]
    assert not notices(ann)


def test_two_who_press_rematch_at_once_meet(club):
    ann, ben, cy = finished_game(club, "Ann", "Ben", "Cy")
    for each in ben, ann:
        each.tap("#rematch")
    assert ann.browser.route != ben.browser.route
    see(cy, "ready to join", "#rematch")
    cy.tap("#rematch")
    start(ann, ben, cy)


def test_the_first_invitation_leads_to_the_current_game(club):
    ann, ben = club.game("Ann", "Ben", seats=3, rules=SHORT)
    invitation = ann.browser.route
    play_to_the_result(ann, ben)
    ann.tap("#rematch")
    see(ben, "ready to join", "#rematch")
    ben.tap("#rematch")
    cy = club.friend("Cy", invitation)
    cy.press("Join")
    start(ann, ben, cy)
    ben.reload(invitation)
    ben.press("Join")
    see(ben, "Connected", "#connection")
    play(ann, ben, cy, moves=1)
    assert (ben.browser.route, len(finished(ben))) == (ann.browser.route, 1)


def test_one_game_is_left_only_for_another_that_has_room(club):
    ann, ben = club.game("Ann", "Ben")
    cy, di = club.lobby("Cy", "Di")
    ben.go("online")
    later = event_for("BBBBBBBBBB", "11" * 32, json.dumps({"v": PROTOCOL + 1}), 1)
    club.relays["fake:0"].publish(later)
    refusals = {"AAAAA-AAAAA": "not found", "BBBBB-BBBBB": "newer", cy.browser.route: "full"}
    for code, words in refusals.items():
        join(ben, code)
        see(ben, words, ".join .problem")
        assert ("Update Farkle" in ben.texts(".join button")) == (words == "newer")
        assert (ben.value_of("Have a game code?"), ben.count("dialog")) == (code, 0)
    assert not notices(ann)
    di.press("Leave")
    ben.press("Join")
    see(ben, "Leave your other game?", "dialog")
    assert cy.texts(".lobby .name") == ["Cy"]
    ben.press("Leave it")
    see(ann, "Ben resigned")
    start(cy, ben)


def test_a_guests_ghost_is_shown_as_away_and_can_be_removed(club):
    ann, ghost = club.lobby("Ann", "Ben")
    see(ghost, "page must stay open")
    club.cut(ghost.browser)
    ben = club.friend("Ben", ann.browser.route)
    ben.press("Join")
    see(ben, "ask your friend to remove you")
    see(ann, "Away", ".lobby")
    ann.press("Start")
    assert "Ben seems to be away" in ann.text("dialog")
    ann.press("Keep waiting")
    ann.press("Remove Ben")
    see(ben, "Waiting for Ann to start")
    start(ann, ben)
    club.mend(ghost.browser)
    see(ghost, "removed you from this game")
    ghost.press("Join again")
    ghost.press("Join")
    see(ghost, "already begun")


def test_start_asks_first_if_nobody_has_joined(club):
    (ann,) = club.lobby("Ann", seats=2)
    see(ann, "Start when everyone is here")
    ann.press("Start")
    assert "Nobody has joined" in ann.text("dialog")
    ann.press("Keep waiting")
    ann.wait(5)
    assert ann.count(".lobby")


def test_a_countdown_comes_before_being_replaced_and_one_tap_ends_it(club):
    ann, ben = club.game("Ann", "Ben")
    see(ann, "They can replace you in 10 seconds", "#notices", at_most=ABSENCE)
    assert not notices(ben)
    ann.press("I’m here")
    ann.wait(60)
    assert not notices(ann) + notices(ben)
    see(ben, "Ann has not answered", "#notices")
    see(ann, "They can replace you now", "#notices", at_most=2)
    ann.press("I’m here")
    ann.wait(1)
    assert not notices(ben)


def test_someone_who_has_not_voted_is_told_and_is_not_taken_for_absent(club):
    ann, ben, cy = club.game("Ann", "Ben", "Cy")
    club.cut(cy.browser)
    move(ann)
    ben.go("guide")
    see(ann, "Cy has not answered", "#notices", at_most=ABSENCE + 5)
    ann.press("Hand to a computer")
    see(ben, "needs your vote", "#notices")
    assert "call" in ben.browser.sounds
    ann.wait(3 * ABSENCE)
    assert notices(ann) == "You asked to replace Cy. Waiting for the others to agree."
    ben.press("Return to it")
    see(ben, "take over from Cy", "#notices")
    ben.press("Hand to a computer")
    see(ann, "A computer now plays for Cy", "#notices")


def test_a_player_is_called_when_the_table_waits_for_them(club):
    ann, ben = club.game("Ann", "Ben")
    ben.browser.hidden = True
    while whoever_is_up(ann, ben) is ann:
        assert "call" not in ben.browser.sounds
        move(ann)
    assert ben.browser.sounds.count("call") == 1
    assert "friends are waiting" in revealed(ben.page.title)
    ben.browser.hidden = False
    ben.wait(1)
    assert "friends are waiting" not in revealed(ben.page.title)
    ben.wait(30)
    assert (ben.browser.sounds.count("call"), ann.browser.sounds.count("call")) == (2, 0)


def test_a_mistyped_code_stays_in_its_field_until_a_game_is_found(club):
    ann, ben = club.friend("Ann"), club.friend("Ben", "online/Q3W3T")
    assert ben.value_of("Have a game code?") == "Q3W3T"
    join(ben, "aaaaa-aaaaa")
    see(ben, "No game has that code")
    ben.press("Change the code")
    assert ben.value_of("Have a game code?") == "aaaaa-aaaaa"
    join(ben, create(ann))
    see(ben, "Waiting for Ann to start")
    ben.press("Leave")
    assert not ben.value_of("Have a game code?")


def test_ones_own_seat_is_marked(club):
    ann, ben = club.game("Ann", "Ben")
    assert [each.texts("#seats .level") for each in (ann, ben)] == [["You", ""], ["", "You"]]


# Company


def test_reactions_take_one_tap_are_limited_and_can_be_muted(club):
    ann, ben = club.game("Ann", "Ben")
    assert not ann.count(".reactions")
    ben.press("Go on!")
    see(ann, "Ben Go on!", ".said")
    assert "Ben: Go on!" in ann.heard()
    assert not ben.is_enabled("Nice!")
    ann.wait(REACTION_GAP + 1)
    assert not ann.count(".said")
    ann.press("Say something")
    ann.press("Show reactions")
    ann.press("Close")
    ben.press("Nice!")
    ann.wait(1)
    assert (ann.count(".said"), ben.count(".said")) == (0, 1)


def test_the_series_is_shown_after_a_resignation(club):
    ann, ben = club.game("Ann", "Ben")
    play(ann, ben, moves=1)
    resign(ann)
    for each in ann, ben:
        see(each, "Games won: Ben 1 and Ann 0")


def test_the_others_see_the_dice_soon_after_keep_and_roll(club):
    ann, ben = club.game("Ann", "Ben", speed="normal")
    for _ in range(5):
        play_until_choosing(ann, ben)
        ann.wait(TUMBLE)
        screen, throws = ben.page.screen, shown(ann).throws
        ann.type("a")
        ann.tap("#roll")
        assert ben.wait_until(lambda: screen.state.scene.throw > throws) < 0.7  # noqa: B023
