"""Try again: one's own worst decisions, with the answer hidden until one has chosen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from farkle.engine.record import Record
from farkle.play.match import places_of
from farkle.play.standing import your_seat
from farkle.strategy.choice import Choice
from farkle.strategy.grades import ERRORS
from farkle.strategy.review import Decision, Review, find
from farkle.web.dom import button, by_id, el, fill, set_text
from farkle.web.explaining import choice_words, ranking_table
from farkle.web.phrases import Voice, review_link
from farkle.web.review.loading import open_review, own_seats
from farkle.web.review.screen import grade_tag
from farkle.web.strip import live_dice, still_dice, strip, thumb_button
from farkle.web.table import view
from farkle.web.table.board import plaque
from farkle.web.wording import say

if TYPE_CHECKING:
    from farkle.web.app import App

_MOST_PUZZLES = 5


def show(app: App, game_id: str) -> None:
    """Open the screen."""
    open_review(app, game_id, Retry)


class Retry:
    """One decision at a time, the worst first."""

    def __init__(self, app: App, record: Record, review: Review) -> None:
        self._record = record
        self._voice = Voice(record.seats, your_seat(record))
        self._puzzles = review.errors(own_seats(record))[:_MOST_PUZZLES]
        self._number = self._solved = 0
        self._selected: frozenset[int] = frozenset()
        self._heading, self._status = el("h2"), el("p.status", role="status")
        self._scene, self._controls = el("div.stack.tight"), el("div.stack.tight")
        parts = self._heading, self._scene, self._status, self._controls
        app.show_page("narrow", say("review.try_again"), el("section.card.entry.retry", *parts))
        self._pose()

    def _pose(self) -> None:
        if self._number == len(self._puzzles):
            self._finish()
            return
        game = self._puzzles[self._number][0].game
        shown = view.waiting(game, self._voice, self._selected, mine=True)
        set_text(
            self._heading, say("review.puzzle", number=self._number + 1, of=len(self._puzzles))
        )
        set_text(self._status, f"{shown.news} {shown.prompt}")
        dice = live_dice(shown, self._toggle) if game.dice else still_dice((), empty=game.dice_left)
        ribbon = el("p.ribbon", shown.ribbon)
        fill(
            self._scene,
            el("ol.totals.compact", *map(plaque, shown.seats)),
            ribbon,
            strip(dice, shown),
        )
        keep, offered = tuple(game.dice[place] for place in self._selected), game.offer is not None
        second = Choice(keep, bank=not offered, carry=offered)
        first_button = thumb_button(
            "primary", "retry-first", shown.roll, partial(self._answer, Choice(keep))
        )
        second_button = thumb_button(
            "ivory", "retry-second", shown.bank, partial(self._answer, second)
        )
        fill(self._controls, el("div.thumb", first_button, second_button))

    def _toggle(self, place: int) -> None:
        self._selected ^= {place}
        self._pose()

    def _answer(self, choice: Choice) -> None:
        moment, before = self._puzzles[self._number]
        game, best = moment.game, before.ranking[0]
        now = Decision(find(before.ranking, choice), before.ranking)
        solved = now.grade not in ERRORS
        self._solved += solved
        self._number += 1
        self._selected = frozenset()
        words = {"best": choice_words(game, best), "before": choice_words(game, before.played)}
        set_text(self._status, say("review.solved" if solved else "review.missed", **words))
        answer = still_dice(
            game.dice, places_of(best.keep, game.dice), 0 if game.dice else game.dice_left
        )
        self._scene.lastElementChild.replaceWith(strip(answer, view.still(game, self._voice)))
        onward = button("primary", say("review.onward"), self._pose, id="retry-first")
        table = ranking_table(game, before.ranking, now.played)
        fill(self._controls, el("p", grade_tag(now)), el("div.thumb", onward), table)
        by_id("retry-first").focus()

    def _finish(self) -> None:
        score = say("review.score", solved=self._solved, of=len(self._puzzles))
        set_text(self._heading, score if self._puzzles else say("review.no_errors"))
        set_text(self._status, "")
        fill(self._scene)
        fill(self._controls, el("div.thumb", review_link(self._record)))
