"""The rating, and the player's worst habit."""

from collections.abc import Sequence
from math import ceil, floor

from farkle.play.stats.form import REVIEWED_GAMES, WorstHabit
from farkle.play.stats.overview import Overview
from farkle.play.stats.rating import LEVEL_RATINGS, SETTLED_SPREAD, rounded
from farkle.strategy.grades import skill
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.charts import line_chart
from farkle.ui.parts.controls import card, folded, grid
from farkle.ui.text import listed, number, percent, say
from farkle.ui.text.names import animal

_FEWEST_FOR_A_CHART = 5
_STEP = 25


def _chart(means: Sequence[float]) -> Node:
    low = floor(min(means) / _STEP) * _STEP
    high = low + max(2, ceil((max(means) - low) / _STEP / 2) * 2) * _STEP
    return line_chart([means], low, high, [number(v) for v in (high, (low + high) / 2, low)])


def rating_card(overview: Overview) -> Node | None:
    """The rating, with a chart. While it is settling, both wait under Details."""
    if not (ratings := overview.ratings):
        return None
    count, mean, spread = ratings[-1]
    levels = [
        say("stats.level_rating", level=animal(k), rating=r) for k, r in LEVEL_RATINGS.items()
    ]
    rows = ([number(game), number(after)] for game, after, _ in ratings)
    has_chart = count >= _FEWEST_FOR_A_CHART
    is_settled, about = spread <= SETTLED_SPREAD, say("stats.rating_about", rating=rounded(mean))
    figure = [
        h("h3.stat-lead" if is_settled else "h3", about),
        _chart([each[1] for each in ratings]) if has_chart else None,
    ]
    return card(
        say("stats.rating"),
        *(figure if is_settled else [h("p", say("stats.rating_settling"))]),
        folded(
            say("app.details"),
            *(() if is_settled else figure),
            h("p", say("stats.rating_now", spread=round(2 * spread), count=int(count))),
            h("p", say("stats.rating_scale", levels=listed(levels))),
            grid([say("stats.game"), say("stats.rating")], rows) if has_chart else None,
        ),
    )


def _bars(earlier: float, lately: float) -> Node:
    bars = (
        h(
            "div",
            h("span", say(f"stats.habit.{when}")),
            h("i", style={"share": round(cost / (max(earlier, lately) or 1), 2)}),
            h("strong", percent(cost)),
        )
        for when, cost in (("earlier", earlier), ("lately", lately))
    )
    return h("div.habit-bars", *bars, h("small", say("stats.habit.bars")))


def _habit(worst: WorstHabit | None) -> list[Node | None]:
    if worst is None:
        return [h("h3.stat-lead", say("stats.habit.none")), h("p", say("coach.no_habit.no_errors"))]
    return [
        h("h3.stat-lead", say(f"coach.habit.{worst.habit}")),
        h("p", say(f"stats.habit.{worst.trend}")),
        None if worst.earlier is None else _bars(worst.earlier, worst.lately),
    ]


def habit_card(overview: Overview) -> Node | None:
    """The costliest habit and whether it is fading, with the standard of play under Details."""
    lost, decisions = overview.errors
    if not decisions and overview.stamp is None:
        return None  # The games may yet be reviewed.
    if not decisions:
        why = h("p", say("coach.no_habit.no_games"))
        return card(say("stats.habit.title"), h("h3.stat-lead", say("coach.no_habit.yet")), why)
    standard = say(f"review.skill.{skill(lost, int(decisions))}")
    return card(
        say("stats.habit.title"),
        *_habit(overview.habit),
        folded(
            say("app.details"),
            h("p", h("strong", standard)),
            h("p", say("stats.error_now", lost=percent(lost / decisions, 2), most=REVIEWED_GAMES)),
        ),
    )
