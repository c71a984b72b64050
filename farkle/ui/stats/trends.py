"""The rating and the error rate over time."""

from collections.abc import Callable, Sequence
from math import ceil, floor

from farkle.play import rating
from farkle.play.history import Entry
from farkle.strategy.grades import skill
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.charts import line_chart, thinned
from farkle.ui.parts.controls import card, folded, grid
from farkle.ui.text import listed, number, percent, say
from farkle.ui.text.names import animal

REVIEWED_GAMES = 50
_MOST_ROWS = 50
_SETTLED_SPREAD = 75


def reviewable(entries: Sequence[Entry]) -> list[Entry]:
    """The games that the error rate covers: the player's latest, played without help."""
    own = [e for e in entries if e.summary.you is not None and not e.summary.assisted]
    own = [e for e in own if len(e.summary.names) > 1]  # Alone, there is no chance to give away.
    return own[-REVIEWED_GAMES:]


def _trend(
    values: Sequence[float], least: float, step: float, label: Callable[[float], str], name: str
) -> list[Node]:
    """A chart on a scale of whole steps that takes in `least`, and the same as a table."""
    low = floor(least / step) * step
    high = low + max(2, ceil((max(values) - low) / step / 2) * 2) * step
    axis = [label(value) for value in (high, (low + high) / 2, low)]
    rows = ([number(index + 1), label(values[index])] for index in thinned(len(values), _MOST_ROWS))
    table = grid([say("stats.game"), name], rows)
    ends = h("div.ends", h("small", say("stats.oldest")), h("small", say("stats.latest")))
    return [line_chart([values], low, high, axis), ends, folded(say("review.as_table"), table)]


def rating_card(entries: Sequence[Entry]) -> Node:
    """The rating after each rated game."""
    levels = [
        say("stats.level_rating", level=animal(level), rating=fixed)
        for level, fixed in rating.LEVEL_RATINGS.items()
    ]
    scale = h("small", say("stats.rating_scale", levels=listed(levels)))
    if not rating.is_current(entries):
        return card(say("stats.rating"), h("p.empty", say("stats.working")))
    after = [entry.rating[2:] for entry in entries if entry.summary.rated and entry.rating]
    if not after:
        return card(say("stats.rating"), h("p.empty", say("stats.unrated")), scale)
    mean, spread = after[-1]
    key = "stats.rating_settling" if spread > _SETTLED_SPREAD else "stats.rating_about"
    interval = say("stats.rating_now", spread=round(2 * spread), count=len(after))
    means = [each[0] for each in after]
    return card(
        say("stats.rating"),
        h("p.headline.worded", h("strong", say(key, rating=round(mean / 10) * 10))),
        *_trend(means, min(means), 25, number, say("stats.rating")),
        folded(say("app.details"), h("p", interval), h("p", scale)),
    )


def errors_card(entries: Sequence[Entry]) -> Node:
    """The chance to win given up in the mean decision, game by game."""
    games = reviewable(entries)
    done = [entry.errors for entry in games if entry.errors and entry.errors[1]]
    left = sum(entry.errors is None for entry in games)
    note = h(
        "small",
        say("stats.reviewing", count=left)
        if left
        else say("stats.error_note", most=REVIEWED_GAMES),
    )
    if not done:
        return card(say("stats.error_rate"), note)
    lost, decisions = sum(each[0] for each in done), round(sum(each[1] for each in done))
    standard = say(f"review.skill.{skill(lost, decisions)}")
    mean = say("stats.error_now", lost=percent(lost / decisions, 2))
    rates = [each[0] / each[1] for each in done]
    trend = _trend(rates, 0, 0.001, lambda rate: percent(rate, 2), say("stats.error_column"))
    return card(
        say("stats.error_rate"),
        h("p.headline.worded", h("strong", standard)),
        note,
        folded(say("app.details"), h("p", mean, " ", say("stats.error_method")), *trend),
    )
