"""The rating and the error rate over time."""

from collections.abc import Callable, Sequence
from math import ceil, floor

from farkle.play import rating
from farkle.play.history import Entry
from farkle.strategy.grades import skill
from farkle.web.charts import line_chart, thinned
from farkle.web.controls import card, folded, grid
from farkle.web.dom import Element, el
from farkle.web.wording import listed, percent, say

REVIEWED_GAMES = 50
_MOST_ROWS = 50


def reviewable(entries: Sequence[Entry]) -> list[Entry]:
    """The games that the error rate covers: the player's latest, played without help."""
    own = [e for e in entries if e.summary.you is not None and not e.summary.assisted]
    return own[-REVIEWED_GAMES:]


def _trend(
    values: Sequence[float], least: float, step: float, label: Callable[[float], str], name: str
) -> list[Element]:
    """A chart on a scale of whole steps that takes in `least`, and the same as a table."""
    low = floor(least / step) * step
    high = low + max(2, ceil((max(values) - low) / step / 2) * 2) * step
    axis = [label(value) for value in (high, (low + high) / 2, low)]

    def table() -> Element:
        rows = (
            [str(index + 1), label(values[index])] for index in thinned(len(values), _MOST_ROWS)
        )
        return grid([say("stats.game"), name], rows)

    ends = el("div.ends", el("small", say("stats.oldest")), el("small", say("stats.latest")))
    return [line_chart([values], low, high, axis), ends, folded(say("review.as_table"), table)]


def rating_card(entries: Sequence[Entry]) -> Element:
    """The rating after each rated game."""
    levels = [
        f"{say(f'seats.level.{level}')} {fixed}" for level, fixed in rating.LEVEL_RATINGS.items()
    ]
    scale = el("small", say("stats.rating_scale", levels=listed(levels)))
    if not rating.is_current(entries):
        return card(say("stats.rating"), el("p.empty", say("stats.working")))
    after = [entry.rating[2:] for entry in entries if entry.summary.rated and entry.rating]
    if not after:
        return card(say("stats.rating"), el("p.empty", say("stats.unrated")), scale)
    mean, spread = after[-1]
    means = [each[0] for each in after]
    return card(
        say("stats.rating"),
        el(
            "p.headline",
            el("strong", f"{mean:.0f}"),
            " ",
            say("stats.rating_now", spread=round(2 * spread), count=len(after)),
        ),
        *_trend(means, min(means), 25, "{:.0f}".format, say("stats.rating")),
        scale,
    )


def errors_card(entries: Sequence[Entry]) -> Element:
    """The chance to win given up in the mean decision, game by game."""
    games = reviewable(entries)
    done = [entry.errors for entry in games if entry.errors and entry.errors[1]]
    left = sum(entry.errors is None for entry in games)
    note = el(
        "small",
        say("stats.reviewing", count=left)
        if left
        else say("stats.error_note", most=REVIEWED_GAMES),
    )
    if not done:
        return card(say("stats.error_rate"), note)
    lost, decisions = sum(each[0] for each in done), round(sum(each[1] for each in done))
    standard = say(f"review.skill.{skill(lost, decisions)}")
    headline = el("strong", percent(lost / decisions, 2))
    rates = [each[0] / each[1] for each in done]
    return card(
        say("stats.error_rate"),
        el("p.headline", headline, " ", say("stats.error_now", skill=standard)),
        *_trend(rates, 0, 0.001, lambda rate: percent(rate, 2), say("stats.error_rate")),
        note,
    )
