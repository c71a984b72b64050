"""The faces that people choose."""

import pytest
from typed_games import saved_game

from farkle import Seat
from farkle.tools.site import CHECKOUT
from farkle.ui.parts.avatars import AVATARS


def faces(you, within):
    return you.attributes(f"{within} .person", "data-avatar")


def test_the_picture_has_every_face():
    picture = (CHECKOUT / "static/portraits/people.svg").read_text("utf-8")
    assert picture.count('<g transform="translate(') == len(AVATARS)


def test_a_face_chosen_at_the_table_stays_out_of_the_game_and_follows_its_owner(visit):
    you = visit(game=saved_game("score 500", "farkle", seats=(Seat("You"), Seat("Fox", "fox"))))
    game = you.stored("table")
    you.press("Choose a face")
    you.press("Pirate")
    you.wait(1)
    assert (faces(you, "#seats"), you.stored("table")) == (["pirate"], game)
    you.do(you.page.hidden)
    assert '"data_avatar":"pirate"' in you.stored("cache:early-picture")
    you.reload("new")
    you.fill("Name of player 1", "Ann")
    assert faces(you, ".line-up") == ["pirate"]
    you.tap("#seat-1")
    you.press("No face")
    assert you.attributes(".line-up .person", "data-initial") == ["A"]


@pytest.mark.parametrize(("route", "seats"), [("new/friends", "#seats"), ("pad/new", ".totals")])
def test_a_face_stays_with_a_seat_that_is_named_afterwards(visit, route, seats):
    you = visit(route)
    you.tap("#seat-2")
    you.press("Crown")
    you.fill("Name of player 2", "Bea")
    you.press("Start game")
    assert [face for face in faces(you, seats) if face] == ["crown"]
    you.go(route)
    you.fill("Name of player 2", "Cy")
    you.fill("Name of player 1", "bea")
    assert faces(you, ".line-up") == ["crown", None]


@pytest.mark.parametrize("stored", ["bun", {"": "dragon"}, {"": ["bun"]}])
def test_a_face_that_this_release_lacks_is_no_face(visit, stored):
    assert faces(visit(avatars=stored), "#seats") == [None]
