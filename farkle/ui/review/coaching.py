"""What the coach tells a player after a game: the costliest habit, and a good decision."""

from collections.abc import Callable

from farkle.engine.rules import Rules
from farkle.strategy.bots.rules_of_thumb import banking_points
from farkle.strategy.habits import habit_costs
from farkle.strategy.praise import praise
from farkle.strategy.review import Moment, Review
from farkle.ui.advice.reasons import habit_name, why_words
from farkle.ui.core.nodes import Node, h
from farkle.ui.review.decisions import moment_button
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice


def habit_note(review: Review, voice: Voice, seat: int) -> Node | None:
    """The player's costliest habit, with a rule of thumb for it."""
    costs = habit_costs(review, [seat])
    if not costs:
        return None
    worst = costs[0]
    if review.by_points:
        cost = say("coach.cost.points", count=worst.errors, lost=round(worst.lost_points))
    else:
        cost = say("coach.cost.chance", count=worst.errors, lost=percent(worst.lost))
    return h(
        "div.coach-note.coach-habit",
        h("h3", h("small", voice.of(seat, "coach.costliest")), " ", habit_name(worst.habit)),
        h("p", cost, " ", rule_of_thumb(worst.habit, review.game.rules, fair=not review.game.bags)),
    )


def rule_of_thumb(habit: str, rules: Rules, *, fair: bool = True) -> str:
    """How to break a habit, with the figures that these rules give for `fair` dice."""
    if habit in ("banking_too_soon", "pushing_too_far"):
        if not fair:
            return say("coach.thumb.special_dice")
        few, many = (4, 3) if habit == "banking_too_soon" else (3, 2)
        first, second = banking_points(rules, few), banking_points(rules, many)
        if first and second:
            key = "same" if first == second else "figures"
            return say(f"coach.thumb.{habit}.{key}", first=first, second=second)
        return say(f"coach.thumb.{habit}.plain")
    return say(f"coach.thumb.{habit}")


def praise_note(
    review: Review, voice: Voice, seat: int, show: Callable[[Moment], object]
) -> Node | None:
    """A good decision of the player's. Tapping it shows its moment."""
    found = praise(review, seat)
    if found is None:
        return None
    title = voice.of(seat, "coach.praise", round=found.moment.game.round_number)
    return h(
        "div.coach-note.coach-praise",
        h("h3", title),
        moment_button(
            found.moment, found.reason.best, voice, show, comment=why_words(found.reason, voice)
        ),
    )
