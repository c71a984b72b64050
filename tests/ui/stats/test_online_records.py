"""Online games as they are stored: from earlier releases, from backups, and in the review."""

import json

import pytest
from online_club import club  # noqa: F401  `club` is a fixture.
from play.online.friends import World, record
from saved_data import fixture, profile

from farkle import Record
from farkle.play.online.proof import first_false_throw, irregularities
from farkle.tools.wording import catalogue

EARLIER = profile("f923f79", "online-guest")["online"]


def review_of(visit, game):
    game_id = game.notes["Id"]
    you = visit(f"review/{game_id}", stored={f"game:{game_id}": game.to_text()})
    you.wait_until(lambda: you.count(".verdict"))
    return you


@pytest.fixture(scope="module")
def played():
    world = World()
    world.play_out(people := world.game())
    return record(people[0])


def noted(game, **notes):
    return Record(game.game, game.seats, {**game.notes, **notes})


@pytest.mark.parametrize("key", ["online", "unreadable:1"])
def test_a_game_that_an_earlier_release_left_is_filed_and_told_of_once(visit, key):
    you = visit("stats", stored={key: EARLIER})
    you.own_words |= {"Ann", "Ben"}
    you.wait_until(lambda: you.count("#notice-earlier") and you.count(".past-games a"))
    you.press("See the game")
    you.wait_until(lambda: you.count(".verdict"))
    assert "rebuilt from what an earlier Farkle had saved" in you.text(".review")
    you.reload()
    you.wait(2)
    assert (you.count("#notice-earlier"), len(you.stored_keys("game:"))) == (0, 1)


def test_a_visit_that_would_open_that_game_goes_home(club):  # noqa: F811
    route = "online/6MH8F-QJKG0"
    you = club.friend("Ben", "guide", playing=route)
    you.own_words |= {"Ann"}
    you.device.storage.items["farkle:online"] = EARLIER
    you.reload("")
    you.wait_until(lambda: you.count("#notice-earlier"))
    assert (you.browser.route, json.loads(you.stored("settings"))["playing"]) == ("home", "table")


def test_a_backups_online_games_go_on_only_once_it_is_said_to_be_yours(club):  # noqa: F811
    you = club.friend("Cy", "stats")
    you.own_words |= {"Ann", "Ben"}
    backup = json.loads(fixture("backup.json", 3))
    backup["online"].append("{}")
    you.upload(json.dumps(backup).encode())
    you.wait_until(lambda: you.count("#notice-identity"))
    assert you.stored_keys("online:") == []
    you.press("It is mine")
    you.wait_until(lambda: you.stored_keys("online:"))
    you.wait(1)
    assert "is on Home. One online game could not be opened" in you.text("#notice-identity")
    you.go("home")
    you.wait_until(lambda: "Ben" in you.text("#page"))


def test_the_review_counts_witnesses_and_tells_what_was_irregular(visit, played):
    words = played.notes["Throwers"].split()
    anns = words.count("1")
    words[0] = "1+2"
    irregular = {"Covered": "2/2 2/4", "Retaken": "1/3", "Replayed": "1/1"}
    text = review_of(visit, noted(played, Throwers=" ".join(words), **irregular)).text(".review")
    assert f"Ann: 1 of {anns} rolls witnessed" in text
    assert f"Ben: 0 of {len(words) - anns} rolls witnessed" in text
    for sentence in ("played 2 turns for Ben", "Ann’s place moved", "One turn for Ann was played"):
        assert sentence in text


def test_nobody_is_graded_for_a_computers_turns(visit, played):
    every_turn = " ".join(f"1/{turn}" for turn in range(1, played.game.turns + 1))
    nothing = catalogue()["review.no_decisions.you"]
    assert nothing not in review_of(visit, played).text(".verdict")
    assert nothing in review_of(visit, noted(played, Covered=every_turn)).text(".verdict")


def test_an_export_has_its_proof_but_no_lasting_key(visit, played):
    you = review_of(visit, noted(played, Keys=f"{'ab' * 32} -"))
    you.press(catalogue()["review.export"])
    text = you.browser.downloads["farkle-game.txt"]
    exported = Record.from_text(text)
    assert "ab" * 32 not in text
    assert (first_false_throw(exported), irregularities(exported)) == (None, irregularities(played))
