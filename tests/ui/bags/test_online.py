"""Special dice online."""

from dataclasses import replace

import pytest
from online_club import club as club  # noqa: PLC0414
from online_club import create, finished, join, play_to_the_result, see, start
from play.online.friends import World, link, move, record, send, share

from farkle import Game, Rules
from farkle.engine.dice import bag_text
from farkle.engine.errors import FarkleError
from farkle.play.online.logs import Logs, Terms
from farkle.play.online.proof import first_false_throw
from farkle.play.online.session import Session

HOSTS, GUESTS = "sun,fair,comet,star,fair,fair", "9:1:1:1:1:1,anvil,anvil,anvil,fair,fair"
TERMS = Terms("base=tavern", 2, "medium", bags=(HOSTS, GUESTS))


def bags(game):
    return tuple(map(bag_text, game.bags))


def test_the_host_chooses_both_bags_and_each_stays_with_its_player_in_a_rematch(club):
    ann = club.friend("Ann", rules={"base": "tavern", "target": 1000}, bags=[HOSTS, GUESTS])
    assert not ann.count("#special-dice")
    ann.tap("#online-rules")
    ann.press("Special dice")
    ann.tap("#online_seats-3")
    ann.press("Invite friends")
    assert "at most 2 players" in ann.text("main")
    ben = club.friend("Ben", create(ann))
    see(ben, "Special dice")
    assert ben.attribute(".bag-row [role=img]", "aria-label").startswith("Sun, Ordinary, Comet")
    join(ben)
    see(ann, "Ben", ".lobby")
    start(ann, ben)
    play_to_the_result(ann, ben)
    (kept,) = finished(ben)
    assert (bags(kept.game), first_false_throw(kept)) == ((HOSTS, GUESTS), None)
    for person in (ben, ann):
        person.wait(2)
        person.tap("#rematch")
    see(ben, "Ann", ".lobby")
    start(ben, ann)
    match = ann.page.screen.match
    assert (match.you, bags(match.game)) == (1, (GUESTS, HOSTS))


def test_bags_follow_the_order_of_play_and_the_proof_knows_their_weights():
    world = World()
    ann = Session.host(world.device(), "Ann", TERMS)
    ben = world.open(link(ann))
    ben.join("Ben")
    send(ben, ann)
    ann.start([ben.saved.me, ann.saved.me])
    for _ in range(20):
        share(ann, ben)
        move(ann) or move(ben)
    share(ann, ben)
    played = record(ann)
    assert (bags(played.game), played.game) == ((GUESTS, HOSTS), ben.view.game)
    assert any(entry.startswith("p") for log in ann.logs for entry in log.entries)
    assert first_false_throw(played) is None
    first = played.game.events[0]
    as_fair = replace(played, game=Game.new(Rules.preset("tavern")).play(first))
    assert first_false_throw(as_fair) == 1


@pytest.mark.parametrize(
    ("theirs", "code"),
    [
        ([HOSTS], "bad_game_link"),
        ([HOSTS, "fair"], "bad_game_link"),
        ([HOSTS, 7], "bad_game_link"),
        ([HOSTS, "0:0:0:0:0:0"], "bad_game_link"),
        ([HOSTS, GUESTS.replace("anvil", "dragon")], "newer_game_link"),
    ],
)
def test_terms_with_bad_bags_are_refused(theirs, code):
    (row,) = Session.host(World().device(), "Ann", TERMS).logs.to_json()
    row[3] = [*row[3][:-1], theirs]
    with pytest.raises(FarkleError) as refusal:
        Logs.from_json([row])
    assert refusal.value.code == code
