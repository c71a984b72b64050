"""The result of a day's dice: the total against par, turn by turn, and the text to share."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from farkle.engine.record import Record
from farkle.play.daily.game import days_played, local_day, streak
from farkle.play.daily.par import turn_scores
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.daily.days import day_route, day_words
from farkle.ui.result.badges import new_badges
from farkle.ui.result.layout import Parts, full_result
from farkle.ui.text import number, say

_SQUARES = {"above": "🟩", "level": "🟨", "below": "⬜"}
"""For shared text only. The page draws its own."""


def _against(points: int, par: int) -> str:
    return "above" if points > par else "level" if points == par else "below"


class _DayFindings(NamedTuple):
    """What has been worked out so far."""

    par: tuple[int, ...] = ()
    choices: tuple[int, int] | None = None
    """How many choices were the best, and how many there were."""
    badges: Node | None = None


class DailyResult:
    """A part of the table. It shows at once, and what is slow fills the room left for it."""

    def __init__(
        self,
        services: Services,
        tasks: Tasks,
        day: date,
        record: Record,
        par: Callable[[], Awaitable[tuple[int, ...]]],
    ) -> None:
        self._services, self._day, self._game = services, day, record.game
        self._turns = turn_scores(record.game)
        days = days_played(services.store)
        self._counts = day in days and days[day].id == record.notes["Id"]
        self._streak = streak(days, local_day(services.browser.now())).current
        self._known = _DayFindings()
        tasks.spawn(self._work(record, par))

    async def _work(self, record: Record, par: Callable[[], Awaitable[tuple[int, ...]]]) -> None:
        self._learn(par=await par())
        review = await (await load_advisor(self._services)).review(self._game)
        grades = [moment.decision.grade for moment in review.moments if moment.decision]
        self._learn(choices=(grades.count("best"), len(grades)))
        self._learn(badges=await new_badges(self._services, record, review))

    def _learn(self, **found: Any) -> None:
        self._known = self._known._replace(**found)
        self._services.browser.redraw()

    def view(self, endings: Sequence[Node]) -> Node:
        """The card with these buttons, under confetti if par was beaten."""
        total, par = sum(self._turns), self._known.par
        lead = total - sum(par)
        verdict = say(f"daily.total.{_against(lead, 0)}", gap=abs(lead), par=sum(par))
        day = day_words(self._day)
        scores = (
            h(
                "header",
                h("p", day if self._counts else say("daily.practice_on", date=day)),
                h("h2", say("turn.points", total=total)),
                h("p.daily-verdict", verdict if par else "", role="status"),
            ),
            h(
                "div",
                h("p.daily-key", say("daily.key")),
                h("ol.daily-turns", *map(self._square, self._turns, par)),
            ),
        )
        parts = Parts(
            scores=scores,
            extras=h("div.daily-news", self._known.badges, role="status"),
            facts=[self._share_button() if par else None],
            endings=endings,
            last_words=self._facts(),
        )
        won, done = bool(par) and lead > 0, self._known.choices is not None
        return full_result("daily-result", parts, celebrate=won, done=done)

    def _square(self, points: int, par: int) -> Node:
        against = _against(points, par)
        return h(
            "li",
            h("span.daily-sign", role="img", aria_label=say(f"daily.turn.{against}")),
            h("strong", number(points)),
            " ",
            h("small", h("span.unseen", say("daily.par"), " "), number(par)),
            data_against=against,
        )

    def _facts(self) -> list[Node]:
        best = h("p.fact")
        if self._known.choices:
            found, made = self._known.choices
            figure = h("strong", say("daily.best_of", best=found, of=made))
            best = h("p.fact", figure, " ", h("small", say("daily.best_choices")))
        days = h("strong", say("daily.days", count=self._streak))
        return [best, h("p.fact", days, " ", h("small", say("daily.streak")))]

    def _share_button(self) -> Node:
        browser, par = self._services.browser, self._known.par
        heading = "daily.share.heading" if self._counts else "daily.share.practice"
        lines = (
            say(heading, date=day_words(self._day)),
            say("daily.share.totals", total=sum(self._turns), par=sum(par)),
            "".join(_SQUARES[against] for against in map(_against, self._turns, par)),
        )
        text, link = "\n".join(lines), browser.link_to(day_route(self._day))
        label = say("result.share.button")
        return self._services.clipboard.share_button("share", label, text, link)
