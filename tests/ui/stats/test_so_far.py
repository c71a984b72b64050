"""My Stats while it reads many games."""

import random
from dataclasses import replace
from typing import NamedTuple

import pytest
from typed_games import saved_game

from farkle import Record
from farkle.play.stats import history
from farkle.play.stats.overview import stored_overview

GAMES = 35


def game(number):
    """The latest ten are won, in one turn that is lower the later it is. Ids are in no order."""
    won = number >= GAMES - 10
    moves = (
        (f"score {20_000 - 100 * number}", "farkle") if won else ("farkle", "score 10000", "farkle")
    )
    record = Record.from_text(saved_game(*moves))
    notes = {
        "Id": f"{random.Random(number).getrandbits(40):x}",
        "Started": f"2026-03-01T10:{number:02}:00Z",
        "Assisted": "yes",
    }
    return f"game:{notes['Id']}", replace(record, notes=notes).to_text()


class Moment(NamedTuple):
    """The page, and the stored overview, as one game is about to be summarised."""

    lines: list[str]
    figures: list[str]
    held_back: int
    overview: object


@pytest.fixture
def you(visit, monkeypatch):
    monkeypatch.setattr("farkle.ui.core.tasks._LONGEST_SLICE", -1)
    return visit(stored=dict(map(game, range(GAMES))))


def watch_stats(you, monkeypatch, leave_after=None):
    moments, summarising = [], history.summarising

    def watched(record):
        moments.append(
            Moment(
                you.texts(".so-far h2 span:first-child"),
                you.texts(".so-far dd"),
                you.count(".my-record:not(.so-far), .badge-tile, .stat-lead, [data-done]"),
                stored_overview(you.services.shelf),
            )
        )
        if len(moments) == leave_after:
            you.browser.go("guide")
        return summarising(record)

    with monkeypatch.context() as patch:
        patch.setattr(history, "summarising", watched)
        you.go("stats")
        you.wait(1)
    return moments


def test_the_figures_grow_from_the_latest_games_and_only_the_whole_is_final(you, monkeypatch):
    moments = watch_stats(you, monkeypatch)
    shown = {moment.lines[0]: moment.figures for moment in moments if moment.lines}
    assert shown == {
        "So far, from the latest 5 of your 35 games": ["100%", "16,800", "17,000", "17,000"],
        "So far, from the latest 15 of your 35 games": ["67%", "8,525", "17,500", "17,500"],
        "So far, from the latest 25 of your 35 games": ["40%", "4,262", "17,500", "17,500"],
    }
    assert {(moment.held_back, moment.overview) for moment in moments} == {(0, None)}
    assert (you.count(".so-far"), you.text(".my-record h2")) == (0, "You have won 10 of 35 games")
    assert stored_overview(you.services.shelf).games == GAMES


def test_leaving_early_keeps_the_summaries_and_stores_no_overview(you, monkeypatch):
    watch_stats(you, monkeypatch, leave_after=18)
    assert stored_overview(you.services.shelf) is None
    you.reload("guide")
    moments = watch_stats(you, monkeypatch)
    assert len(moments) == GAMES - 17
    assert moments[-1].lines == ["So far, from the latest 27 of your 35 games"]
    assert you.text(".my-record h2") == "You have won 10 of 35 games"


@pytest.mark.parametrize(("added", "is_kept"), [(1, True), (20, False)])
def test_the_stored_overview_stands_in_only_if_it_lacks_few_games(you, monkeypatch, added, is_kept):
    monkeypatch.setattr("farkle.ui.stats.screen._TOO_MANY_TO_WAIT_FOR", 20)
    watch_stats(you, monkeypatch)
    you.go("guide")
    you.services.shelf.remove_cache("history")
    for key, text in map(game, range(GAMES, GAMES + added)):
        you.services.shelf.set(key, text)
    last = watch_stats(you, monkeypatch)[-1]
    assert (bool(last.held_back), bool(last.lines)) == (is_kept, not is_kept)
    assert you.text(".my-record h2") == f"You have won {10 + added} of {GAMES + added} games"
