"""The dice, the records that bear them out, and what those count for."""

from collections import Counter
from dataclasses import replace

import pytest
from play.online.network import digest

from farkle import Game, Record, Rules
from farkle.play.online.board import Board
from farkle.play.online.chain import Chain, faces
from farkle.play.online.match import OnlineMatch
from farkle.play.online.proof import first_false_throw
from farkle.play.stats.rating import NEWCOMER, rate
from farkle.play.stats.results import against, results
from farkle.play.stats.summary import summarising
from farkle.strategy.choice import Choice
from farkle.strategy.slices import finish


def summary(device):
    return finish(summarising(Record.from_text(device.record().to_text())))


def test_faces_are_uniform_though_all_links_but_one_are_fixed():
    chain = Chain.from_secret("honest")
    throws = [faces("game", 1, ["0" * 32, chain[number]], 6) for number in range(1, 5001)]
    pairs = Counter(throw[at : at + 2] for throw in throws for at in (0, 2, 4))
    expected = 3 * len(throws) / 36
    assert len(pairs) == 36
    # Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand.
    assert sum((count - expected) ** 2 / expected for count in pairs.values()) < 66.6


def test_faces_depend_on_the_game_the_throw_and_every_link():
    ways = [("g", 1, "ab"), ("h", 1, "ab"), ("g", 2, "ab"), ("g", 1, "cb"), ("g", 1, "ac")]
    assert len({faces(*way, 6) for way in ways}) == len(ways)


def test_a_chain_takes_only_its_own_links():
    mine, other = Chain.from_secret("mine"), Chain.from_secret("other")
    known = Chain(mine[0])
    assert not known.learn(9, other[9])
    assert not known.learn(9, mine[8])
    assert known.learn(9, mine[9])
    assert known[4] == mine[4]
    assert not known.learn(4, other[4])


@pytest.mark.parametrize(
    "rules",
    [
        Rules(base="five-dice", target=1000, must_confirm=True, must_keep_all=True),
        Rules(base="ten-rounds", rounds=1, min_bank=1500, farkle_penalty=0, tie="play_off"),
    ],
    ids=["five dice", "play-off"],
)
def test_later_options_are_played_online(net, rules):
    devices = net.start(2, 3, rules)
    net.finish()
    records = [Record.from_text(device.record().to_text()) for device in devices]
    assert records[0].game == records[1].game
    assert (records[0].game.over, records[0].game.rules) == (True, rules)
    assert first_false_throw(records[0]) is None


def test_a_record_verifies_and_a_tampered_one_does_not(net):
    ann, _ = net.start(2, 3)
    net.finish()
    record = Record.from_text(ann.record().to_text())
    assert first_false_throw(record) is None

    def noting(**notes):
        return first_false_throw(replace(record, notes={**record.notes, **notes}))

    first, second = record.notes["Chains"].split()
    for chains in ("", first, f"{second} {first}", f"{first[:-8]}00000000 {second}", "a/b/c", "//"):
        assert noting(Chains=chains) == 1
    assert noting(Board=digest()) == noting(Rounds="?") == noting(Rounds="z") == 1
    assert noting(Rounds=record.notes["Rounds"][:3]) == 4
    assert first_false_throw(replace(record, notes={})) == 1

    before = next(g for g, _, after in record.game.replay() if after.throws == 3)
    lucky = before.roll([1] * before.dice_left)
    assert first_false_throw(replace(record, game=lucky)) == 3
    assert first_false_throw(replace(record, game=Game.new(lucky.rules, 3))) is None


def test_a_finished_game_counts_for_both_and_against_each_other(net):
    devices = net.start(2)
    net.finish()
    (seat,) = devices[0].game.winners
    won, lost = summary(devices[seat]), summary(devices[1 - seat])
    assert (won.result, won.rated, lost.result, lost.rated) == ("win", True, "loss", True)
    assert rate(NEWCOMER, won)[0] > NEWCOMER[0] > rate(NEWCOMER, lost)[0]
    assert against([won]) == {devices[1 - seat].board.mine.hello.friend: (1, 1, 0, 1, 1)}
    assert against([lost]) == {devices[seat].board.mine.hello.friend: (1, 0, 0, 0, 0)}


def test_resigning_loses_even_from_in_front(net):
    devices = net.start(2)
    net.until(lambda: any(devices[0].game.totals), net.move)
    leader, other = sorted(devices, key=lambda d: -d.game.totals[d.board.seat])
    leader.do(Board.resign)
    net.step()
    assert (summary(leader).result, summary(other).result) == ("loss", "win")


def test_an_absentee_comes_last_whatever_their_computer_does(net):
    ann, bo, cy = net.start(3)
    net.cut(ann)
    for device in bo, cy:
        device.do(Board.vote, {0})
    net.finish([bo, cy])
    net.mend()
    net.wait(30)
    assert (summary(ann).result, summary(ann).rated, summary(bo).places[0]) == ("loss", True, 2)
    assert sorted(summary(device).result for device in (bo, cy)) == ["loss", "win"]
    for device in bo, cy:
        won = summary(device).result == "win"
        assert against([summary(device)])[ann.board.mine.hello.friend].wins == won
        assert first_false_throw(device.record()) is None


def test_a_void_game_counts_for_nobody(net):
    ann, bo, cy = net.start(3)
    net.until(lambda: any(ann.game.totals), net.move)
    ann.give(cy.sign(replace(cy.board.mine, log=("0 again",), revealed=0, link="")))
    net.step()
    games = [summary(device) for device in (ann, bo, cy)]
    assert [(game.result, game.rated, game.winners) for game in games] == [("", False, [])] * 3
    assert (results(games).games, against(games)) == (0, {})


@pytest.fixture
def match(net):
    ann, _ = net.start(2)
    found = OnlineMatch(ann.session, ann.board.round, [], lambda: None)
    ann.on_change = lambda: found.catch_up(ann.board.round)
    return found


def test_a_double_tap_at_the_table_is_one_move(net, match):
    assert match.my_turn
    match.play(Choice())
    assert not match.my_turn
    match.play(Choice())
    net.settle()
    net.step()
    assert match.game.throws == 1
    assert net.devices[0].board.mine.said("move", 2) == [("r",)]


def test_the_selection_is_kept_for_its_own_throw_only(net, match):
    ann = net.devices[0]
    net.until(lambda: match.game.dice, net.move)
    match.select([1, 3])
    assert OnlineMatch(ann.session, ann.board.round, [], lambda: None).selected == {1, 3}
    throws = match.game.throws
    net.until(lambda: match.game.throws > throws and match.game.dice, net.move)
    assert not match.selected
