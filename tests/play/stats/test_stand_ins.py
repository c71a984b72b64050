"""What a computer did for somebody who had left, or was away, is nobody's own."""

import pytest

from farkle import Record
from farkle.play.stats import badges
from farkle.play.stats.history import Entry
from farkle.play.stats.overview import adding_up
from farkle.play.stats.summary import summarising
from farkle.strategy.slices import finish

COMEBACK = "farkle\nscore 100\nscore 9900\nscore 10000\nfarkle\nfarkle"


def summary(moves, headers="", you=1, seats="Ann, Ben, Cy"):
    head = f"Rules: standard\nSeats: {seats}\nId: 1\nMode: online\nYou: {you}\n{headers}"
    return finish(summarising(Record.from_text(f"Farkle 1\n{head}\n\n{moves}")))


def bests(game):
    return {best[0]: best[1] for best in badges.bests([game])}


def earned(game):
    return {each.badge for each in badges.earned([Entry(0, game)])}


@pytest.mark.parametrize("away", ["Left: 3\nLeft at: 1/1", "Covered: 3/3"])
def test_to_pass_a_stand_in_is_no_comeback_and_no_photo_finish(away):
    assert bests(summary(COMEBACK))["comeback"] == 9900
    assert earned(summary(COMEBACK)) >= {"comeback", "photo_finish"}
    assert bests(summary(COMEBACK, away))["comeback"] == 100
    assert earned(summary(COMEBACK, away)).isdisjoint({"comeback", "photo_finish"})


@pytest.mark.parametrize("away", ["Left: 1\nLeft at: 1/5", "Covered: 1/4"])
def test_your_own_stand_in_sets_no_best_and_rolls_none_of_your_dice(away):
    moves = "112346 keep 11 bank\nfarkle\nfarkle\n111111 keep 111111 bank\nfarkle\nfarkle\n"
    moves += "score 9000\nfarkle\nfarkle"
    assert "six_alike" in earned(summary(moves))
    game = summary(moves, away.replace("1/4", "1/4 1/7"))
    assert (bests(game), game.feats, sum(game.your_dice[:6])) == ({"turn": 200}, "", 6)


def test_a_game_that_went_on_without_you_is_a_loss_with_no_winner():
    game = summary("score 100\nscore 500", "Left: 1\nLeft at: 1/2")
    assert (game.result, game.winners) == ("loss", [])
    game = summary("score 100\nscore 500", "Left: 1\nLeft at: 1/2", you=2)
    assert (game.result, game.winners) == ("", [])
    game = summary("score 100\nscore 500", "Left: 1 2\nLeft at: 1/2 2/2")
    assert (game.result, game.winners) == ("loss", [2])


def test_a_friend_without_a_key_is_known_by_name():
    games = [summary(COMEBACK, f"Keys: {keys}") for keys in ("a - -", "a b -")]
    games.append(summary(COMEBACK, "Keys: a - -", seats="Ann, Di, Cy"))
    met = finish(adding_up([Entry(0, game) for game in games])).opponents
    assert {name: results.games for _, name, results in met} == {"Cy": 3, "Ben": 2, "Di": 1}
    assert len(met) == 3
