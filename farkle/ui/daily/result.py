"""The result of a day's dice: the total against the animals', and how well each turn was played."""

from collections.abc import Awaitable, Sequence
from datetime import date
from typing import Any, NamedTuple

from farkle.engine.record import Record
from farkle.play.daily.animals import AnimalTurns, beaten, beats
from farkle.play.daily.game import TURNS, days_played, local_day, streak
from farkle.play.daily.marks import Marks, marks_of
from farkle.ui.advice.loading import load_advisor
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.core.tasks import Tasks
from farkle.ui.daily.days import day_heading
from farkle.ui.daily.friends.company import Company
from farkle.ui.daily.friends.sending import ShareLink
from farkle.ui.daily.sharing import share_text
from farkle.ui.parts.portraits import portrait
from farkle.ui.result.badges import new_badges
from farkle.ui.result.layout import Parts, full_result
from farkle.ui.text import number, say

_SIGNS = {"best": "tick", "near": "nearly", "mistake": "close"}
"""The icon of each mark."""


class _DayFindings(NamedTuple):
    """What has been worked out so far."""

    animals: dict[str, int] | None = None
    """Each animal's total, by its level."""
    marks: Marks | None = None
    badges: Node | None = None


class DailyResult:
    """A part of the table. It shows at once, and what is slow fills the room left for it."""

    def __init__(
        self,
        services: Services,
        tasks: Tasks,
        day: date,
        record: Record,
        animals: Awaitable[AnimalTurns],
        company: Company,
    ) -> None:
        self._services, self._day, self._total = services, day, record.game.totals[0]
        self._played = days_played(services.store)
        for_streak = day in self._played and self._played[day].id == record.notes["Id"]
        self._counts = for_streak or company.is_at_stake(record)
        self._is_in_link = self._counts and company.is_first(record)
        self._among_friends = company.outcome(record)
        self._beats_friend = company.is_beaten(record)
        self._share = ShareLink(services, day, self._text)
        self._known = _DayFindings()
        tasks.spawn(self._work(record, animals))

    async def _work(self, record: Record, animals: Awaitable[AnimalTurns]) -> None:
        self._learn(animals={level: sum(turns) for level, turns in (await animals).items()})
        review = await (await load_advisor(self._services)).review(record.game)
        self._learn(marks=marks_of(review))
        self._learn(badges=await new_badges(self._services, record, review))

    def _learn(self, **found: Any) -> None:
        self._known = self._known._replace(**found)
        self._services.browser.redraw()

    @property
    def _streak(self) -> int:
        return streak(self._played, local_day(self._services.browser.now())).current

    def view(self, endings: Sequence[Node]) -> Node:
        """The card with these buttons, under confetti if a friend or most animals were beaten."""
        animals, marks = self._known.animals or {}, self._known.marks
        count = beaten(self._total, animals.values())
        verdict = "daily.beat_all" if count == len(animals) else "daily.beat"
        is_tied = self._total in animals.values()
        scores = (
            h(
                "header",
                h("p", day_heading(self._day, counts=self._counts)),
                h("h2", say("turn.points", total=self._total)),
                h("p.daily-verdict", say(verdict, count=count) if animals else "", role="status"),
            ),
            h("ol.daily-animals", *(self._animal(*each) for each in animals.items())),
            h("p.daily-key", say("daily.tie")) if is_tied else None,
            h("div", h("p.daily-key", say("daily.key")), _squares(marks)),
        )
        outcome = h("p.daily-friend", self._among_friends) if self._among_friends else None
        week = say("friends.week")
        parts = Parts(
            scores=scores,
            extras=h("div.daily-news", outcome, self._known.badges, role="status"),
            facts=[self._share_button(), link_button("ivory.daily-week", week, "week")],
            endings=endings,
            last_words=self._facts(),
        )
        won = self._beats_friend or 2 * count > len(animals)
        return full_result("daily-result", parts, celebrate=won, done=marks is not None)

    def _animal(self, level: str, total: int) -> Node:
        is_beaten = beats(self._total, total)
        words = "daily.animal.beaten" if is_beaten else "daily.animal.ahead"
        return h(
            "li",
            portrait(level, "sad" if is_beaten else "happy"),
            h("span.icon.tick") if is_beaten else None,
            h("small", number(total), aria_hidden=True),
            h("span.unseen", say(words, name=say(f"seats.animal.{level}"), total=total)),
            data_beaten=is_beaten,
        )

    def _facts(self) -> list[Node]:
        best = h("p.fact")
        if marks := self._known.marks:
            figure = h("strong", say("daily.best_of", best=marks.best_choices, of=marks.choices))
            best = h("p.fact", figure, " ", h("small", say("daily.best_choices")))
        days = h("strong", say("daily.days", count=self._streak))
        return [best, h("p.fact", days, " ", h("small", say("daily.streak")))]

    def _share_button(self) -> Node:
        look, label = "primary.daily-share", say("result.share.button")
        if not self._known.marks:
            return button(look, label, None, aria_disabled=True)
        return self._share.button(look, label)

    def _text(self) -> str:
        marks = self._known.marks
        assert marks
        return share_text(self._day, self._total, marks, self._streak, counts=self._is_in_link)


def _squares(marks: Marks | None) -> Node:
    if marks is None:
        return h("ol.daily-turns", *(h("li") for _ in range(TURNS)), aria_hidden=True)
    squares = (
        h(
            "li",
            h(f"span.icon.{_SIGNS[mark]}", role="img", aria_label=say(f"daily.turn.{mark}")),
            data_mark=mark,
        )
        for mark in marks.turns
    )
    return h("ol.daily-turns", *squares)
