"""The table, from the first roll to the rematch."""

import pytest
from online_club import (
    DAY,
    LIVE_DIE,
    SHORT,
    can_move,
    close,
    create,
    finished,
    join,
    move,
    paste,
    play_to_the_result,
    play_until_choosing,
    resign,
    see,
    shown,
    start,
    take_turn,
    whoever_is_up,
)
from online_club import club as club  # noqa: PLC0414

from farkle.play.games.placings import departures, placings
from farkle.play.online.proof import first_false_throw


def assert_one_result(*people):
    records = [record for person in people for record in finished(person)]
    assert len(records) == len(people)
    for record in records:
        assert (record.game, record.notes["Series"]) == (
            records[0].game,
            records[0].notes["Series"],
        )
        assert departures(record) == departures(records[0])
        assert first_false_throw(record) is None


@pytest.mark.parametrize("has_list", [True, False])
def test_a_game_by_links_alone(club, has_list):
    club.has_list = has_list
    club.kill_relays()
    ann = club.friend("Ann", rules=SHORT)
    ben = club.friend("Ben", create(ann, seats=3))
    join(ben)
    see(ben, "send Ann the link")
    paste(ann, ben.value_of("Turn link"))
    see(ann, "Ben", ".lobby")
    start(ann)
    links = [take_turn(ann)]
    assert "Not connected, so send Ben the link." in ann.status
    ann.press("Send your turn")
    assert ann.browser.shared[-1][1] == links[0]
    while not (finished(ann) and finished(ben)):
        up = (ann, ben)[len(links) % 2]
        for link in links[-1], links[0], links[-1]:  # Late, and twice.
            up.go(link)
        links.append(take_turn(up))
    assert_one_result(ann, ben)
    last = (ann, ben)[len(links) % 2]
    last.press("Send your turn", "#endings")
    assert last.value_of("Turn link") == links[-2]


def test_a_game_by_relays_alone_whose_pages_are_never_open_together(club):
    people = club.game("Ann", "Ben", rules=SHORT)
    for person in people:
        close(person)
    for turn in range(100):
        if all(map(finished, people)):
            break
        up = people[turn % 2]
        club.sleep(DAY)
        up.reload("home")
        up.wait(1)
        assert up.text(".home-actions .primary").startswith(("Your turn with", "Your game with"))
        up.tap(".home-actions .primary")
        take_turn(up)
        up.wait(1)
        assert up.device.badge == 0
        close(up)
    assert_one_result(*people)


def test_a_friends_turn_is_played_back_once(club):
    ann, ben = club.game("Ann", "Ben")
    ben.services.settings.set(speed="normal")
    close(ben)
    link = take_turn(ann)
    see(ann, "Ben is up. You can close this page.", "#status")
    ben.reload(link.partition("#")[2])
    ben.wait_until(lambda: shown(ben))
    assert not shown(ben).events
    assert ben.wait_until(lambda: can_move(ben)) > 1
    assert any("Ann rolled" in line for line in ben.heard())
    ben.reload()
    ben.wait_until(lambda: shown(ben))
    assert shown(ben) == shown(ann)


def test_friends_see_each_others_selection_and_reactions(club):
    ann, ben = club.game("Ann", "Ben")
    play_until_choosing(ann, ben)
    ann.type("a")
    ben.wait_until(lambda: ben.pressed == ann.pressed, at_most=1)
    assert any(ben.pressed)
    assert not ben.count(LIVE_DIE)
    ben.press("Bank it!")
    see(ann, "Ben Bank it!", ".said", at_most=1)
    assert not ben.is_enabled("Nice!")
    pressed = ann.pressed
    ann.reload()
    ann.wait_until(lambda: ann.count(LIVE_DIE))
    assert ann.pressed == pressed
    ann.press("This game")
    ann.press("Show reactions")
    ben.wait(4)
    ben.press("Nice!")
    ann.wait(1)
    assert not ann.count(".said")


def test_a_player_is_called_to_their_turn_on_any_screen(club):
    ann, ben = club.game("Ann", "Ben")
    ben.go("guide")
    ben.browser.hidden = True
    take_turn(ann)
    see(ben, "Your turn with Ann", "#notices")
    assert (ben.browser.sounds.count("call"), ben.device.badge) == (1, 1)
    assert ben.services.notices.tab_flag
    ben.browser.hidden = False
    ben.press("Open")
    assert whoever_is_up(ann, ben) is ben
    assert not ben.count(".notice")
    assert not ben.services.notices.tab_flag


def test_two_wait_for_each_other_for_a_week(club):
    ann, ben = club.game("Ann", "Ben")
    close(ben)
    take_turn(ann)
    club.sleep(6 * DAY)
    ann.wait(1)
    assert not ann.count(".notice")
    club.sleep(DAY)
    see(ann, "Ben has not played for seven days", "#notices")
    ann.press("Count as left")
    see(ann, "You win")
    ann.wait(1)
    ben.reload("home")
    see(ben, "Your game with Ann has ended")
    assert_one_result(ann, ben)
    ben.tap(".home-actions .primary")
    see(ben, "you were counted as having left")


def test_a_result_that_is_overturned_is_taken_back(club):
    ann, ben = club.game("Ann", "Ben")
    take_turn(ann)
    whoever_is_up(ann, ben)
    ann.device.epoch += 8 * DAY  # Her clock is wrong, so no relay takes her vote.
    see(ann, "seven days", "#notices")
    ann.press("Count as left")
    see(ann, "You win")
    ben.go(ann.value_of("Turn link"))
    see(ben, "counted as having left")
    assert_one_result(ann, ben)
    ben.press("I’m here")
    see(ann, "Ben", "#seats")
    assert whoever_is_up(ann, ben) is ben
    assert finished(ann) == finished(ben) == []


def test_the_others_let_a_computer_play_until_a_friend_is_back(club):
    ann, ben, cy = club.game("Ann", "Ben", "Cy")
    close(ben)
    take_turn(ann)
    ann.wait(1)
    club.sleep(121)
    for each in ann, cy:
        see(each, f"a computer plays for {ben.name}", "#notices")
    ann.press("Agree")
    see(ann, "Waiting for the others to agree", "#notices")
    cy.press("Agree")
    assert whoever_is_up(ann, cy) is cy
    ben.reload("")
    see(ben, "A computer is playing your turns", "#notices")
    ben.press("I’m here")
    while (up := whoever_is_up(ann, ben, cy)) is not ben:
        move(up)
    assert not any(each.count(".notice") for each in (ann, ben, cy))


def test_a_leaver_loses_at_once_learns_the_result_and_is_offered_the_rematch(club):
    ann, ben, cy = club.game("Ann", "Ben", "Cy", rules=SHORT)
    resign(ben)
    see(ben, "You resigned.", "#notices")
    see(ann, f"{ben.name} resigned.", "#notices")
    (record,) = finished(ben)
    assert placings(record.game, departures(record)).places[1] == 2
    ben.go("home")
    play_to_the_result(ann, cy)
    see(ben, "has ended")
    assert_one_result(ann, ben, cy)
    cy.press("Rematch")
    see(ben, "A rematch with")
    ben.tap(".home-actions .primary")
    see(ben, "ready to join")
    ben.press("Rematch")
    see(cy, ben.name, ".lobby")


def test_resigning_before_any_roll_counts_for_nobody(club):
    ann, ben = club.game("Ann", "Ben")
    ben.press("This game")
    ben.press("Resign")
    assert "loss" not in ben.text("dialog")
    ben.press("Resign")
    see(ann, "Ben resigned. No dice had been rolled")
    see(ben, "You resigned. No dice had been rolled")
    assert finished(ann) == finished(ben) == []


def test_rematches_asked_for_at_once_become_one_which_passes_the_start_and_keeps_the_series(club):
    ann, ben = club.game("Ann", "Ben")
    take_turn(ann)
    resign(ben)
    see(ann, "1–0 You lead the series")
    route = ann.browser.route
    ann.press("Rematch")
    ben.press("Rematch")
    see(ann, "Games won: Ann 1 and Ben 0")
    ann.reload(route)
    see(ann, "Rematch")
    ann.press("Rematch")
    see(ann, "Ben", ".lobby")
    assert len(ann.stored_keys("online:")) == 2
    assert start(ann, ben) is ben
    take_turn(ben)
    resign(ben)
    see(ben, "2–0 Series led by Ann")
    ben.go("home")
    ben.wait(1)
    assert not ben.count('.home-actions [href^="#online/"]')


def test_two_tabs_play_one_game_and_one_of_them_moves_the_computer(club):
    ann, ben = club.game("Ann", "Ben", seats=3)
    second = club.friend("Ben", ben.browser.route, beside=ben)
    for tab in second, ben, second:
        take_turn(ann)
        whoever_is_up(ann, ben, second)
        while (up := whoever_is_up(ann, tab)) is tab:
            move(up)
    assert whoever_is_up(ann, ben, second) is ann
    assert "Replayed" not in ann.page.screen.match.record.notes


def test_a_relay_that_keeps_nothing_does_not_look_healthy(club):
    ann, _ = club.game("Ann", "Ben")
    for relay in club.relays.values():
        relay.shadow = True
    take_turn(ann)
    see(ann, "send Ben the link", "#status")
    ann.press("This game")
    assert "No server is keeping this game" in ann.text("#connection")
