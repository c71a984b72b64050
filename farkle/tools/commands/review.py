"""`farkle review`."""

from __future__ import annotations

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from farkle.engine.record import Record
from farkle.play.backup import check_size
from farkle.play.text.typed import read_text
from farkle.strategy.grades import skill
from farkle.tools.choice_text import basis, choice_json, choice_text

if TYPE_CHECKING:
    from farkle.engine.game import Game
    from farkle.strategy.advice import Advice
    from farkle.strategy.habits import HabitCost
    from farkle.strategy.review import Decision, Review, SeatReview

SUMMARY = "Review a game record: each seat's errors, habits and luck."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> None:
    from farkle.strategy.review import review

    check_size(arguments.file.stat().st_size)
    record = Record.from_text(read_text(arguments.file.read_bytes()))
    result = review(record.game)
    print(json.dumps(_as_json(record, result)) if arguments.json else _as_text(record, result))


def _figures(figures: dict[str, float], result: Review) -> dict[str, float]:
    """The figures that apply: those in points are only for a game played alone."""
    return {key: each for key, each in figures.items() if result.by_points or "points" not in key}


def _as_json(record: Record, result: Review) -> dict[str, object]:
    from farkle.strategy.habits import habit, habit_costs

    seats = zip(record.seats, result.seats, result.moments[0].chances, strict=True)
    return {
        "totals": record.game.totals,
        "winners": record.game.winners,
        "exact": result.exact,
        "seats": [
            {
                "name": seat.name,
                "start": start,
                **_figures(asdict(sums), result),
                "habits": [
                    _figures(cost._asdict(), result) for cost in habit_costs(result, [index])
                ],
            }
            for index, (seat, sums, start) in enumerate(seats)
        ],
        "errors": [
            {
                "throw": moment.game.throws,
                "seat": moment.game.seat,
                "grade": decision.grade,
                **_figures({"lost": decision.lost, "lost_points": decision.lost_points}, result),
                "played": _choice_json(moment.game, decision.played),
                "best": _choice_json(moment.game, decision.ranking[0]),
                "habit": habit(moment.game, decision),
                "reason": _reason_json(moment.game, decision, _names(record)),
            }
            for moment, decision in result.errors(range(record.game.seats))
        ],
    }


def _choice_json(game: Game, advice: Advice) -> dict[str, object]:
    return choice_json(advice, game.dice if game.bags else None)


def _names(record: Record) -> list[str]:
    return [seat.name for seat in record.seats]


def _reason_json(game: Game, decision: Decision, names: list[str]) -> dict[str, object]:
    from farkle.strategy.reasons import reason

    found = reason(game, decision.ranking, decision.played)
    return {"kind": found.kind, "figures": found.figures, "text": found.about(names)}


def _habit_line(cost: HabitCost, by_points: bool) -> str:
    lost = f"{cost.lost_points:,.0f} points" if by_points else f"{cost.lost:.1%}"
    times = "once" if cost.errors == 1 else f"{cost.errors} times"
    return f"  {cost.habit.replace('_', ' ').capitalize()}: {times}, lost {lost}"


def _basis(result: Review) -> str:
    """Whether the chances are exact. They stop being so as a long game nears the throw cap."""
    from farkle.strategy.advice import is_exact

    if result.exact and not is_exact(result.game):
        last = max(moment.game.throws for moment in result.moments if is_exact(moment.game))
        return f"exact up to throw {last}, then {basis(result.game)}"
    return basis(result.game)


def _sums(sums: SeatReview, by_points: bool) -> str:
    if by_points:
        lost = f"Lost {sums.lost_points:,.0f} points in {sums.decisions} decisions"
        return f"{lost}; luck {sums.luck_points:+,.0f} points."
    standard = f" ({skill(sums.lost, sums.decisions)})" if sums.decisions else ""
    return f"Lost {sums.lost:.1%} in {sums.decisions} decisions{standard}; luck {sums.luck:+.1%}."


def _as_text(record: Record, result: Review) -> str:
    from farkle.strategy.habits import habit, habit_costs
    from farkle.strategy.reasons import reason

    game = record.game
    ending = "" if game.over else " The game is not finished."
    alone = result.by_points
    measure = (
        "Played alone, so judged by mean points"
        if alone
        else f"Chances to win are {_basis(result)}"
    )
    lines = [f"{measure}.{ending}", ""]
    for index, (seat, sums) in enumerate(zip(record.seats, result.seats, strict=True)):
        place = "" if index not in game.winners else ", won" if len(game.winners) == 1 else ", drew"
        lines.append(f"{seat.name}: {game.totals[index]:,}{place}. {_sums(sums, alone)}")
        lines += [_habit_line(cost, alone) for cost in habit_costs(result, [index])]
    for moment, decision in result.errors(range(game.seats)):
        spot = moment.game
        where = f"Throw {spot.throws}, {record.seats[spot.seat].name}"
        lost = f"{decision.lost_points:,.0f} points" if alone else f"{decision.lost:.2%}"
        lines += [
            "",
            f"{where}, {''.join(map(str, spot.dice))}: {decision.grade}, lost {lost}",
            f"  played  {choice_text(spot, decision.played)}",
            f"  better  {choice_text(spot, decision.ranking[0])}",
            f"  habit   {str(habit(spot, decision)).replace('_', ' ')}",
            f"  why     {reason(spot, decision.ranking, decision.played).about(_names(record))}",
        ]
    return "\n".join(lines)
