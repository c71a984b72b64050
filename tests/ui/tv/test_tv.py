"""Show on TV, between a phone and other screens on simulated relays."""

import json

import pytest
from online_club import (  # noqa: F401
    SHORT,
    club,
    move,
    play_to_the_result,
    resign,
    see,
    take_turn,
    whoever_is_up,
)
from play.online.network import PlainSealer
from pseudo_language import plain_words, revealed
from typed_games import saved_game

from farkle import Seat
from farkle.play.online.code import read_code
from farkle.play.online.courier import tag_of
from farkle.play.tv.channel import SILENCE
from farkle.play.tv.show import LASTS
from farkle.ui.tv.sending import senders

THREE = (Seat("Ann"), Seat("Ben"), Seat("Cy"))


@pytest.fixture
def night(club):  # noqa: F811
    """A club, in which a show's code and address count as the player's own words."""
    yield club
    club.people[0].own_words |= plain_words(f"farkle.test tv {' '.join(club.codes)}")
    senders.clear()


def keeper(night, *moves, seats=THREE, **rules):
    """Somebody with a game on the score pad."""
    night.codes = getattr(night, "codes", [])
    game = saved_game(*moves, seats=seats, **rules).replace("Seats:", "Mode: pad\nSeats:")
    return night.friend("Ann", "pad", stored={"pad": game})


def show(night, phone):
    """Begin to show the game on this phone, and return the link."""
    phone.press("Show on TV")
    phone.press("Get a link and a code")
    see(phone, "Connected", "dialog")
    night.codes = [*getattr(night, "codes", []), phone.text("#tv-code")]
    link = phone.value_of("Link to the scoreboard")
    phone.press("Close")
    return link


def tv_at(night, link, **settings):
    tv = night.friend("TV", link, **settings)
    tv.wait_until(lambda: tv.count(".lane"), at_most=10)
    tv.own_words |= plain_words("Ann Ben Cy Di")
    return tv


def standings(tv):
    """Each lane's place, name, latest turn and total, from the top."""
    lanes = sorted(tv.find_all(".lane"), key=lambda lane: lane.etree_element.get("style"))
    parts = ([" ".join(each.itertext()) for each in lane.etree_element] for lane in lanes)
    return [" ".join(filter(None, each)) for each in parts]


def bank(phone, points):
    phone.fill("Points this turn", str(points))
    phone.press("Bank")


def offered(night):
    return [event for relay in night.relays.values() for event in relay.offered]


def test_nothing_is_sent_until_it_is_asked_for(night):
    phone = keeper(night)
    phone.press("Show on TV")
    phone.wait(30)
    phone.press("Close")
    bank(phone, 500)
    phone.wait(30)
    assert phone.stored("tv") is None
    assert not any(relay.lines for relay in night.relays.values())


def test_a_tv_shows_the_race_who_is_up_and_the_last_turn(night):
    phone = keeper(night, "score 300", "score 1200")
    tv = tv_at(night, show(night, phone))
    assert standings(tv) == ["1 Ben +1,200 1,200", "2 Ann +300 300", "3 Cy 0"]
    assert tv.text(".tv-goal") == "Round 1 · Playing to 10,000"
    assert tv.texts(".tv-up h2, .tv-need, .tv-last") == [
        "Cy",
        "Needs 10,000 to reach 10,000",
        "Ben banked 1,200.",
    ]
    phone.press("Farkle")
    assert see(tv, "Cy farkled.") < 0.5
    assert tv.browser.awake_for
    assert not tv.count("main :is(button, a, input)")


def test_a_code_can_be_typed_in_any_form_and_a_wrong_one_is_explained(night):
    show(night, keeper(night))
    tv = night.friend("TV", "tv")
    tv.fill("On the phone", "123")
    tv.press("Show the scores")
    assert "ten letters and digits" in tv.text(".problem")
    tv.fill("On the phone", night.codes[0].lower().replace("-", " "))
    tv.press("Show the scores")
    see(tv, "Now rolling")
    tv.own_words |= plain_words("Ann Ben Cy")
    tv.go("tv/00000-00000")
    see(tv, "No game is showing with that code")


def test_a_correction_appears_and_says_so(night):
    phone = keeper(night, "score 300", "score 1200")
    tv = tv_at(night, show(night, phone))
    phone.press("Undo")
    see(tv, "The scores have been corrected.")
    assert standings(tv) == ["1 Ann +300 300", "2 Ben 0", "2 Cy 0"]
    tv.wait(10)
    assert tv.text("#tv-notice") == ""


def test_the_last_round_the_winner_and_the_next_game(night):
    phone = keeper(night, "score 9500", "score 9000", "farkle")
    tv = tv_at(night, show(night, phone))
    bank(phone, 500)
    see(tv, "Last round!")
    assert tv.text(".tv-need") == "Needs 1,050 to take the lead"
    bank(phone, 2000)
    phone.press("Farkle")
    see(tv, "Final scores")
    assert tv.texts(".tv-up > :is(p, h2)") == ["First place", "Ben", "with 11,000"]
    assert (tv.count(".confetti"), tv.browser.sounds) == (1, ["win"])
    phone.press("Rematch")
    see(tv, "Round 1")
    assert standings(tv) == ["1 Ben 0", "1 Cy 0", "1 Ann 0"]


def test_both_ends_catch_up_after_a_reload_and_after_the_relays_were_dead(night):
    phone = keeper(night)
    tv = tv_at(night, show(night, phone))
    phone.reload()
    bank(phone, 350)
    see(tv, "Ann banked 350.")
    tv.reload()
    see(tv, "Ann banked 350.")
    night.kill_relays()
    see(tv, "Out of date: this screen has no connection")
    bank(phone, 600)
    phone.press("Showing on TV")
    see(phone, "Cannot connect", "dialog")
    for relay in night.relays.values():
        relay.restart()
    see(tv, "Ben banked 600.")
    tv.wait_until(lambda: not tv.text("#tv-notice"), at_most=1)


def test_a_quiet_game_is_current_but_a_silent_phone_is_not(night):
    phone = keeper(night)
    tv = tv_at(night, show(night, phone))
    tv.wait(2 * SILENCE)
    assert tv.text("#tv-notice") == ""
    phone.reload("guide")
    assert see(tv, "May be out of date", at_most=SILENCE + 1) > 60
    tv.reload()
    see(tv, "May be out of date", at_most=2)
    phone.go("pad")
    tv.wait_until(lambda: not tv.text("#tv-notice"), at_most=2)


def test_stopping_clears_the_screens_and_the_relays_and_retires_the_code(night):
    phone = keeper(night)
    tv = tv_at(night, link := show(night, phone))
    phone.press("Showing on TV")
    phone.press("Stop showing")
    see(tv, "no longer being shown")
    phone.wait(5)
    held = [event for relay in night.relays.values() for event in relay.events.values()]
    assert held
    assert "Ann" not in json.dumps(held)
    sent = len(offered(night))
    bank(phone, 500)
    phone.wait(200)
    assert len(offered(night)) == sent
    assert show(night, phone) != link


def test_a_show_lapses_so_that_another_days_game_is_not_sent(night):
    phone = keeper(night)
    show(night, phone)
    phone.reload("guide")
    night.sleep(LASTS)
    sent = len(offered(night))
    phone.go("pad")
    bank(phone, 500)
    phone.wait(30)
    assert (len(offered(night)), phone.stored("tv")) == (sent, None)


def test_somebody_with_the_code_cannot_change_what_a_tv_shows(night, loop):
    phone = keeper(night, "score 300")
    tv = tv_at(night, show(night, phone))
    true = offered(night)[-1]
    seed = loop.run_until_complete(PlainSealer().seed_for(read_code(night.codes[0])))
    assert true["tags"][0] == ["d", tag_of(seed)]
    draft = {"kind": true["kind"], "created_at": true["created_at"] + 5, "tags": true["tags"]}
    sealing = PlainSealer().seal(seed, "ab" * 32, '{"tv": 1, "board": null}', json.dumps(draft))
    forged = json.loads(loop.run_until_complete(sealing))
    for relay in night.relays.values():
        relay.publish(forged)
        relay.publish(true | {"created_at": 2**40, "content": forged["content"]})
    tv.wait(1)
    assert standings(tv)[0] == "1 Ann +300 300"


def test_a_second_window_follows_with_no_network(night, visit):
    phone = keeper(night, "score 300")
    window = visit("tv/here", beside=phone)
    assert "Nothing is being shown" in window.text("main")
    phone.press("Show on TV")
    phone._fire(phone.control("Open in a second window"), "on_click")
    phone.press("Close")
    bank(phone, 450)
    assert window.text(".tv-last") == "Ben banked 450."
    assert not any(relay.lines for relay in night.relays.values())


def test_pass_and_play_is_shown_turn_by_turn_but_a_game_against_an_animal_is_not(night):
    night.codes = []
    seats = (Seat("Ann"), Seat("Ben"))
    phone = night.friend("Ann", "table", game=saved_game("115236", seats=seats))
    tv = tv_at(night, show(night, phone))
    phone.bank("115")
    see(tv, "Ann banked 250.")
    phone.device.storage.set("farkle:table", saved_game("score 4000", "farkle", "115236"))
    phone.go("table")
    phone.bank("115")
    phone.wait(5)
    assert not phone.count("#show-on-tv")
    assert tv.text(".tv-last") == "Ann banked 250."


def test_a_team_is_shown_with_whoever_throws(night):
    seats = (Seat("Ann & Di"), Seat("Ben"))
    phone = keeper(night, "score 300", "farkle", seats=seats)
    phone.device.storage.set(
        "farkle:pad", phone.stored("pad").replace("Mode:", "Teams: yes\nMode:")
    )
    phone.go("pad")
    tv = tv_at(night, show(night, phone))
    assert tv.text(".tv-up").startswith("Now rollingDifor Ann & Di")
    bank(phone, 200)
    see(tv, "Di banked 200.")


def test_an_online_game_is_shown_without_its_code_and_so_is_its_rematch(night):
    ann, ben = night.game("Ann", "Ben", rules=SHORT)
    ann.press("This game")
    tv = tv_at(night, link := show(night, ann))
    assert ann.browser.route.removeprefix("online/").replace("-", "") not in link
    play_to_the_result(ann, ben)
    see(tv, "Final scores")
    ann.press("Rematch")
    see(ben, "ematch")
    ben.tap("#rematch")
    see(ann, "Ben", ".lobby")
    ann.press("Start")
    move(whoever_is_up(ann, ben))
    see(tv, "Round 1")


def test_a_tv_can_say_each_turn_aloud_but_never_an_old_one(night):
    phone = keeper(night, "score 300")
    tv = tv_at(night, show(night, phone), speech=True)
    bank(phone, 450)
    see(tv, "Ben banked 450.")
    phone.press("Undo")
    see(tv, "corrected")
    assert [*map(revealed, tv.browser.spoken)] == ["Ben banked 450. Ben has 450. Cy’s turn."]


def test_a_game_alone_on_the_pad_is_shown_only_if_that_is_asked_for(night):
    phone = keeper(night, "score 300")
    tv = tv_at(night, show(night, phone))
    alone = saved_game("score 750", seats=THREE[:1]).replace("Seats:", "Mode: pad\nSeats:")
    phone.device.storage.set("farkle:pad", alone)
    phone.go("pad")
    phone.wait(5)
    assert tv.text(".tv-last") == "Ann banked 300."
    phone.press("Showing on TV")
    phone.press("Show this game instead")
    see(tv, "Ann banked 750.")
    assert standings(tv) == ["1 Ann +750 750"]


def test_a_second_window_does_not_send_another_game_to_those_who_have_the_code(night):
    phone = keeper(night)
    tv = tv_at(night, show(night, phone))
    phone.device.storage.set("farkle:table", saved_game("115236", seats=(Seat("Di"), Seat("Ben"))))
    phone.reload("table")
    phone.press("Showing on TV")
    phone._fire(phone.control("Open in a second window"), "on_click")
    phone.wait(5)
    assert not [event for event in offered(night) if "Di" in event["content"]]
    see(tv, "no longer being shown")


def test_a_stop_without_a_connection_reaches_the_screens_once_there_is_one(night):
    phone = keeper(night)
    tv = tv_at(night, show(night, phone))
    night.kill_relays()
    phone.press("Showing on TV")
    phone.press("Stop showing")
    phone.wait(120)
    for relay in night.relays.values():
        relay.restart()
    see(tv, "no longer being shown")


def test_correcting_a_clock_that_was_ahead_lets_the_show_through(night):
    tv = night.friend("TV", "guide")  # The relays keep its time.
    phone = keeper(night, "score 300")
    tv.go(show(night, phone).partition("#")[2])
    tv.own_words |= plain_words("Ann Ben Cy")
    phone.device.epoch += 3600
    bank(phone, 450)
    phone.press("Showing on TV")
    see(phone, "clock is wrong", "dialog")
    phone.device.epoch -= 3600
    see(tv, "Ben banked 450.", at_most=90)


def test_a_phone_that_wakes_says_at_once_that_the_scores_are_current(night):
    phone = keeper(night)
    show(night, phone)
    phone.wait(1)
    sent = len(offered(night))
    night.sleep(2 * SILENCE)  # A sleeping page's own timers stand still.
    phone.wait(2)
    assert len(offered(night)) > sent


def test_an_online_game_that_is_resigned_ends_on_the_tv(night):
    ann, ben = night.game("Ann", "Ben")
    ann.press("This game")
    tv = tv_at(night, show(night, ann))
    take_turn(ann)
    resign(ben)
    see(tv, f"First place{ann.name}")
    ann.press("Showing on TV")
    ann.press("Stop showing")
    see(tv, "no longer being shown")
