"""Runs of the Tour, brought to any point."""

from dataclasses import replace

from farkle.play.games.headers import your_seat
from farkle.play.tour.run import Run
from farkle.play.tour.saved import TOURS, run_text

HOSTS = ("Tortoise", "Magpie", "Hare", "Badger", "Fox", "Owl")
NOW = 1_798_700_000


def with_game(run, *, mine=0, theirs=0):
    """The run with a game begun, in which each player has scored so much in one turn."""
    run = run.with_next_game("You", HOSTS[run.place], NOW + len(run.results))
    record, game = run.game, run.game.game
    for points in (mine, theirs)[:: -1 if your_seat(record) else 1] if mine or theirs else ():
        if not game.over:
            game = game.tally(points)
    record = replace(record, game=game)
    return run.with_game(record, NOW + len(run.results))


def run_after(story="", *, seed="2026-W53", level=1, run_id="01"):
    """A run after some games: W wins and takes the first die, w only wins, and L loses."""
    run = Run(run_id, seed, level, "2026-12-31T06:00:00Z")
    for letter in story:
        run = with_game(run, **{"theirs" if letter == "L" else "mine": run.stop.rules.target})
        if letter == "W":
            run = run.with_prize(run.offers[0])
    return run


def stored(*runs):
    """Runs as the keys and texts of storage."""
    return {TOURS + run.id: run_text(run) for run in runs}
