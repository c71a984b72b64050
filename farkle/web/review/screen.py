"""The review of one game: the graph, any moment of it on the felt, and the errors."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pyscript import window

from farkle.engine.record import Record
from farkle.play.match import places_of
from farkle.play.standing import your_seat
from farkle.strategy.grades import ERRORS, SERIOUS
from farkle.strategy.review import Decision, Moment, Review
from farkle.web.browser import download
from farkle.web.charts import line_chart
from farkle.web.controls import card, folded, grid
from farkle.web.dom import Element, button, el, fill, flag, on, put, set_text, style
from farkle.web.explaining import basis, choice_words, ranking_table
from farkle.web.phrases import Voice
from farkle.web.pictures import small_dice
from farkle.web.review.loading import open_review, own_seats
from farkle.web.review.proof import proof_card
from farkle.web.review.verdict import verdict_card
from farkle.web.strip import still_dice, strip
from farkle.web.table import view
from farkle.web.table.board import plaque
from farkle.web.wording import percent, say, sentence

if TYPE_CHECKING:
    from farkle.web.app import App

_MOST_LINES = 4
_MOST_ERRORS = 12


def show(app: App, game_id: str) -> None:
    """Open the screen."""
    open_review(app, game_id, ReviewScreen)


def grade_tag(decision: Decision) -> Element:
    """A decision's grade, with what it lost."""
    name = say(f"review.grade.{decision.grade}")
    lost = say("review.graded", grade=name, lost=percent(decision.lost, 2))
    return el(f"span.tag.{decision.grade}", name if decision.grade == "best" else lost)


class ReviewScreen:
    """The slider over the graph is the one place that knows which moment is on show."""

    def __init__(self, app: App, record: Record, review: Review) -> None:
        self._record, self._review = record, review
        self._voice = Voice(record.seats, your_seat(record))
        self._own = own_seats(record) or [0]
        last = len(review.moments) - 1
        self._slider = el("input", type="range", min=0, max=last, aria_label=say("review.moment"))
        on(self._slider, "input", self._draw)
        on(self._slider, "click", self._tapped)
        self._cursor, self._place, self._scene = (
            el("span.cursor"),
            el("p", role="status"),
            el("div.stack.tight"),
        )
        self._steps = [
            button("plain", el(f"span.icon.{icon}"), partial(self._step, by), aria_label=say(key))
            for icon, by, key in (("left", -1, "review.previous"), ("right", 1, "review.next"))
        ]
        stepper = el("div.stepper", self._steps[0], self._place, self._steps[1])
        title = say("review.graph", basis=basis(record.game))
        app.show_page(
            "review",
            say("review.title"),
            el(
                "div.columns",
                verdict_card(record, review, self._voice, self._own),
                card(
                    title,
                    *self._graph(),
                    stepper,
                    self._scene,
                    folded(say("review.as_table"), self._by_turn),
                ),
                self._errors_card(),
                proof_card(record) if "Chains" in record.notes else None,
            ),
        )
        app.on_key = lambda key: self._step({"arrowleft": -1, "arrowright": 1}.get(key, 0))
        worst = review.errors(self._own)
        self._go(self._index(worst[0][0]) if worst else 0)

    def _index(self, moment: Moment) -> int:
        return next(index for index, each in enumerate(self._review.moments) if each is moment)

    def _graph(self) -> list[Element]:
        moments, game = self._review.moments, self._record.game
        rest = (
            [seat for seat in range(game.seats) if seat != self._own[0]] if game.seats > 2 else []
        )
        seats = [self._own[0], *sorted(rest, key=lambda seat: -game.totals[seat])][:_MOST_LINES]
        marks = (
            style(
                el("span.mark"), x=index / max(1, len(moments) - 1), y=each.chances[each.game.seat]
            )
            for index, each in enumerate(moments)
            if each.decision and each.game.seat == seats[0] and each.decision.grade in SERIOUS
        )
        lines = [[each.chances[seat] for each in moments] for seat in seats]
        axis = [percent(chance) for chance in (1, 0.5, 0)]
        keys = (
            el(f"li.line-{index}", el("span.name", self._record.seats[seat].name, dir="auto"))
            for index, seat in enumerate(seats)
        )
        legend = el("ul.legend", *keys, el("li.marked", say("review.marked")))
        return [line_chart(lines, 0, 1, axis, *marks, self._cursor, self._slider), legend]

    def _by_turn(self) -> Element:
        ends = {each.game.turns: each for each in reversed(self._review.moments)}
        rows = ([str(turn), *map(percent, ends[turn].chances)] for turn in sorted(ends))
        table = grid([say("review.turns"), *(seat.name for seat in self._record.seats)], rows)
        return el("section.scroller", table, tabindex=0)

    def _errors_card(self) -> Element:
        errors, record = self._review.errors(self._own), self._record
        rows = (
            el(
                "li",
                el(
                    "button.line",
                    small_dice(moment.game.dice, decision.played.keep),
                    grade_tag(decision),
                    el(
                        "small",
                        self._voice.of(
                            moment.game.seat,
                            "review.chose",
                            choice=choice_words(moment.game, decision.played),
                        ),
                    ),
                    type="button",
                    on_click=partial(self._jump, moment),
                ),
            )
            for moment, decision in errors[:_MOST_ERRORS]
        )
        export = button(
            "plain", say("review.export"), partial(download, "farkle-game.txt", record.to_text())
        )
        return card(
            say("review.errors"),
            el("ol.lines", *rows) if errors else el("p.empty", say("review.no_errors")),
            el(
                "div.row",
                export,
                el("a.button", say("position.title"), href="#position"),
            ),
        )

    def _tapped(self) -> None:
        # Not every browser moves a slider to where it is tapped.
        box, event = self._slider.getBoundingClientRect(), window.event
        if event.detail:
            self._go(round((event.clientX - box.x) / box.width * (len(self._review.moments) - 1)))

    def _jump(self, moment: Moment) -> None:
        self._go(self._index(moment))
        self._slider.focus()
        self._slider.closest("section").scrollIntoView()

    def _step(self, by: int) -> None:
        if by:
            self._go(int(self._slider.value) + by)

    def _go(self, index: int) -> None:
        self._slider.value = index
        self._draw()

    def _draw(self) -> None:
        index, last = int(self._slider.value), len(self._review.moments) - 1
        moment, seat = self._review.moments[index], self._own[0]
        game, decision, voice = moment.game, moment.decision, self._voice
        place = voice.of(
            seat, "review.place", throw=game.throws, chance=percent(moment.chances[seat], 1)
        )
        set_text(self._place, place)
        put(self._slider, aria_valuetext=place)
        style(self._cursor, x=index / max(1, last))
        for node, at_end in zip(self._steps, (index == 0, index == last), strict=True):
            put(node, aria_disabled=flag(at_end))
        shown = view.waiting(game, voice, frozenset(), mine=False)
        ringed = places_of(decision.played.keep, game.dice) if decision else frozenset()
        if decision and decision.played.keep:
            points = game.rules.score(decision.played.keep)
            shown = shown._replace(adds=say("table.adds", points=points))
        fill(
            self._scene,
            el("ol.totals.compact", *map(plaque, shown.seats)),
            strip(still_dice(shown.dice, ringed, 0 if shown.dice else game.dice_left), shown),
            *(
                self._judgement(moment, decision)
                if decision
                else [el("p", f"{shown.news} {shown.prompt}")]
            ),
        )

    def _judgement(self, moment: Moment, decision: Decision) -> list[Element | None]:
        game = moment.game
        chose = self._voice.of(
            game.seat, "review.chose", choice=choice_words(game, decision.played)
        )
        better = say("review.better", choice=sentence(choice_words(game, decision.ranking[0])))
        return [
            el("p", grade_tag(decision), " ", chose),
            el("p", el("strong", better)) if decision.grade in (*ERRORS, "fine") else None,
            ranking_table(game, decision.ranking, decision.played),
        ]
