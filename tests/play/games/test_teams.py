"""Who is in a team, and who throws for it."""

import random

import pytest

from farkle.engine.game import Game
from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.play import backup
from farkle.play.games.headers import your_seat
from farkle.play.games.teams import Teams, members, rematch_note
from farkle.play.games.turns import turns_of

RULES = Rules.preset("standard").but(entry=0)


@pytest.mark.parametrize("name", ["Ann", "M&M", "Ann & ", "A &  & B", "A & B & C & D & E"])
def test_a_name_that_lists_no_team_is_one_person(name):
    assert members(Seat(name)) == (name,)


def test_a_team_is_two_to_four_people_and_never_an_animal():
    assert members(Seat("Ann & Grandpa Joe")) == ("Ann", "Grandpa Joe")
    assert members(Seat("A & B & C & D")) == tuple("ABCD")
    assert members(Seat("Tom & Jerry", "fox")) == ("Tom & Jerry",)


def imported(headers, team="Ann & Ben"):
    text = f"Farkle 1\nRules: standard\nSeats: {team}, Owl (hard)\n{headers}\n\nscore 500"
    list(backup.reading(text, parcel := backup.Parcel()))
    return parcel.unfinished[0]


def test_teams_are_read_as_they_are_typed_or_mailed():
    record = imported("Teams: yes\nJoined: 1 / 3", "Ann\xa0& Ben")
    assert Teams.of(record) == Teams((("Ann", "Ben"), ("Owl",)), ((0, 3),))
    assert your_seat(record) is None
    record = imported("Teams: No")
    assert (Teams.of(record).people[0], your_seat(record)) == (("Ann & Ben",), 0)


@pytest.mark.parametrize(
    ("people", "firsts", "throwers"),
    [
        ("AB", (), "ABABABAB"),
        ("AB", (4,), "AAABABAB"),
        ("ABC", (4,), "ABABCABC"),
        ("ABC", (5,), "ABABCABC"),
        ("ABCD", (3, 7), "ABCABCDA"),
        ("ABC", (4, 4), "AAABCABC"),
    ],
)
def test_a_late_member_takes_no_earlier_turn_and_the_order_carries_on(people, firsts, throwers):
    teams = Teams((tuple(people),), tuple((0, first) for first in firsts))
    assert "".join(teams.of_turn(0, number) for number in range(1, 9)) == throwers


@pytest.mark.parametrize("ending", ["last_round", "equal_turns", "rounds"])
def test_members_alternate_to_the_end_of_a_play_off(ending):
    teams, play_offs = Teams((tuple("AB"), tuple("CDE"), ("F",))), 0
    for seed in range(12):
        chance, named = random.Random(seed), []
        game = Game.new(RULES.but(ending=ending, target=1000, rounds=2, tie="play_off"), 3)
        while not game.over:
            if not game.play_off and chance.random() < 0.2:
                game = game.reorder(chance.sample(range(3), 3))
            named.append(teams.thrower(game))
            play_offs += bool(game.play_off)
            game = game.tally(chance.choice((500, 500, 500, 0)))
            assert teams.last_thrower(game) == named[-1]
        assert named == list(teams.throwers(turn.seat for turn in turns_of(game)))
        for people in teams.people:
            own = [name for name in named if name in people]
            assert own == list(people * len(own))[: len(own)]
    assert play_offs


def test_a_question_replays_only_the_turns_that_are_new(monkeypatch):
    teams, game = Teams((tuple("AB"), tuple("CD"))), Game.new(RULES)
    for _ in range(200):
        game = game.tally(0)
    later, played, play = game.tally(0), [], Game.play
    teams.thrower(game)
    monkeypatch.setattr(Game, "play", lambda *move: played.append(move) or play(*move))
    assert [teams.thrower(each) for each in (game, later, game, later)] == list("ACAC")
    assert len(played) == 1


def test_each_rematch_passes_the_first_throw_on():
    record, firsts = Record(Game.new(RULES, 1), (Seat("A & B & C"),), {"Teams": "1"}), ""
    for _ in range(4):
        firsts += Teams.of(record).thrower(record.game)
        record = Record(record.game, record.seats, rematch_note(record))
    assert firsts == "ABCA"


def test_only_the_header_makes_teams_so_an_earlier_game_is_still_its_players_own():
    seats = (Seat("Ann & Ben"), Seat("Fox", "fox"))
    earlier, now = (Record(Game.new(RULES), seats, notes) for notes in ({}, {"Teams": "1"}))
    assert (your_seat(earlier), Teams.of(earlier).thrower(earlier.game)) == (0, "Ann & Ben")
    assert (your_seat(now), Teams.of(now).thrower(now.game)) == (None, "Ann")
    assert your_seat(Record(now.game, (Seat("Ann"), seats[1]), {"Teams": "Red v Blue"})) == 0
