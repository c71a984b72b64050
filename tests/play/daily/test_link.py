"""The link that carries a player's week."""

from datetime import date, timedelta
from functools import cache

import pytest
from daily_games import ANN, DAY, daily_game, route_from
from soak import size

from farkle import Game
from farkle.play.daily.friends import link
from farkle.play.daily.friends.link import Challenge, DamagedLinkError, NewerLinkError
from farkle.play.daily.friends.sender import Sender
from farkle.play.daily.friends.week import days_up_to
from farkle.play.daily.game import RULES, after_choice, daily_roll
from farkle.strategy.choice import Choice
from farkle.ui.routes import tidy_route

WIDEST = Sender("f" * 12, "\U0010fffd" * 40)
LONGEST_WEEK = date(2026, 2, 10)
"""Of the weeks of 2026 to 2035, the one that allows the longest link ends on this day."""


def opened(route):
    _, day, code = route.split("/")
    return link.read_link(date.fromisoformat(day), code)


def longest_game(day):
    """The play that takes the most room in a link."""

    @cache
    def longest(turn, roll, dice):
        keeps = [
            each.faces for each in RULES.scoring.selections(daily_roll(day, turn, roll)[:dice])
        ]
        ways = [(longest(turn, roll + 1, dice - len(keep) or 6)[0], keep) for keep in keeps]
        return (2 * len(keeps) * max(ways)[0], max(ways)[1]) if keeps else (1, ())

    game = Game.new(RULES, 1)
    while not game.over:
        keep = longest(game.turns + 1, len(game.tray) + 1, len(game.dice))[1] if game.dice else ()
        game = after_choice(day, game, Choice(keep))
    return game


@pytest.mark.parametrize("name", ["Ann", "<b>&amp;</b> #/?", "سارة", "祖母", "👵🏽 Oma", "x" * 40])
def test_a_link_gives_back_the_sender_and_every_move(name):
    sender = ANN._replace(name=name)
    route = route_from(sender, days=7)
    games = {day: daily_game(day) for day in days_up_to(DAY)}
    assert opened(route) == (sender, DAY, DAY, games)
    assert tidy_route(f"{route}).") == tidy_route(f"{route}?utm_source=chat") == route


def test_a_link_that_was_sent_keeps_its_meaning():
    route = "daily/2027-01-05/1YySweRpVNUcOmEjrvAmM7o7G8nNmxs1Om4LNt"
    sender, _, _, games = opened(route)
    assert (sender, [game.totals[0] for game in games.values()]) == (ANN, [1250, 2850])
    assert route_from(ANN, days=2) == route


def test_the_longest_play_of_seven_days_fits_beside_the_widest_name():
    for week in range(size(1, 100)):
        last = LONGEST_WEEK + timedelta(7 * week)
        games = {day: longest_game(day) for day in days_up_to(last)}
        route = link.write_route(Challenge(WIDEST, last, last, games))
        assert len(route) <= 400
        assert opened(route) == (WIDEST, last, last, games)


def test_the_oldest_other_days_give_way_first(monkeypatch):
    day = DAY - timedelta(20)
    games = {each: daily_game(each) for each in (day, *days_up_to(DAY))}
    whole = link.write_route(Challenge(ANN, day, DAY, games))
    assert opened(whole).games == games
    monkeypatch.setattr(link, "LONGEST_ROUTE", len(whole) - 1)
    shorter = opened(link.write_route(Challenge(ANN, day, DAY, games)))
    assert (shorter.sender, list(shorter.games)) == (ANN, [day, *days_up_to(DAY)[1:]])


def test_every_cut_and_every_changed_letter_is_noticed():
    start, _, code = route_from(ANN, days=3).rpartition("/")
    cut = [code[:end] for end in range(len(code))]
    changed = [code[:n] + "xy"[c == "x"] + code[n + 1 :] for n, c in enumerate(code)]
    routes = [f"{start}/{each}" for each in (*cut, *changed, code + "0", code.lower(), "é" * 9)]
    for route in (*routes, f"daily/2027-01-04/{code}"):
        with pytest.raises(DamagedLinkError):
            opened(route)


@pytest.mark.parametrize("body", ["1", "10", "1" + "z" * 20, "1" + "z" * 370, "1" + "Ab3" * 40])
def test_nonsense_with_a_true_check_is_refused(body):
    with pytest.raises(DamagedLinkError):
        link.read_link(DAY, body + link._check(DAY, body))


def test_a_newer_link_is_told_from_a_damaged_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(link, "VERSION", "2")
        route = route_from(ANN)
    with pytest.raises(NewerLinkError):
        opened(route)
