"""The review of one game: the verdict, the worst errors, the graph, and any moment."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from farkle.engine.record import Record
from farkle.play.games.headers import TEAMS, your_seat
from farkle.play.games.modes import PAD_GAME, mode_of
from farkle.play.games.placings import departures
from farkle.play.games.teams import Teams
from farkle.strategy.review import Moment, Review
from farkle.ui.core.buttons import button, link_button
from farkle.ui.core.nodes import Fixed, Node, h
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import card, folded
from farkle.ui.review.decisions import error_row, moment_view, seat_on_show
from farkle.ui.review.graph import chance_chart, chance_table
from farkle.ui.review.loading import ReviewLoader, own_seats
from farkle.ui.review.proof import proof_card, proof_finding, proof_notes
from farkle.ui.review.turns import turns_card
from farkle.ui.review.verdict import figures_card, verdict_card
from farkle.ui.text import percent, say
from farkle.ui.text.phrases import Voice

_WORST_ERRORS = 3
_MOST_ERRORS = 12
_STEP_KEYS = {"arrowleft": -1, "arrowright": 1}


def open_screen(services: Services, game_id: str) -> ReviewLoader:
    """The review of a stored game."""
    return ReviewLoader(services, say("review.title"), game_id, ReviewScreen)


class ReviewState(NamedTuple):
    """The index of the moment on show, and what a check of an online game's dice found."""

    moment: int = 0
    proof: str = ""


class ReviewScreen(Screen[ReviewState]):
    """The review of a game. It opens at the player's worst decision."""

    def __init__(self, services: Services, record: Record, review: Review) -> None:
        self.title = say("review.title")
        self._record, self._review = record, review
        self._voice = Voice(
            record.seats, your_seat(record), departures(record), teams=Teams.of(record)
        )
        self._own = own_seats(record) or [0]
        self._last = len(review.moments) - 1
        errors = review.errors(self._own)
        super().__init__(services, ReviewState(self._index_of(errors[0][0]) if errors else 0))
        # These are the same at every moment, so dragging the slider does not make them again.
        self._verdict = Fixed(verdict_card(record, review, self._voice, self._own, self._jump_to))
        self._has_dice = record.game.throws > 0
        self._figures = Fixed(figures_card(record, review)) if self._has_dice else None
        is_told_by_turns = mode_of(record) is PAD_GAME or TEAMS in record.notes
        turns = turns_card(record.game, self._voice) if is_told_by_turns else None
        self._turns = turns and Fixed(turns)
        self._table = Fixed(folded(say("review.as_table"), chance_table(record, review)))
        self._notes = proof_notes(record)
        self._error_rows = [
            error_row(moment, decision, self._voice, self._jump_to)
            for moment, decision in errors[:_MOST_ERRORS]
        ]

    def key_pressed(self, key: str) -> None:
        if key in _STEP_KEYS:
            self._step(_STEP_KEYS[key])

    def _index_of(self, moment: Moment) -> int:
        return next(index for index, each in enumerate(self._review.moments) if each is moment)

    def _show(self, index: int) -> None:
        self.state = self.state._replace(moment=min(max(index, 0), self._last))

    def _step(self, by: int) -> None:
        self._show(self.state.moment + by)

    def _jump_to(self, moment: Moment) -> None:
        self._show(self._index_of(moment))
        self.services.browser.focus(".plot input")
        self.services.browser.scroll_to("section:has(> .chart)")

    def _export(self) -> None:
        # The file is for others, so it leaves out the players' lasting keys.
        notes = {key: value for key, value in self._record.notes.items() if key != "Keys"}
        text = replace(self._record, notes=notes).to_text()
        self.services.browser.download("farkle-game.txt", text)

    def _verify(self) -> None:
        self.state = self.state._replace(proof=proof_finding(self._record))

    def view(self) -> Node:
        has_proof = "Chains" in self._record.notes or "Throwers" in self._record.notes
        proof = proof_card(self._notes, self.state.proof, self._verify) if has_proof else None
        errors = self._errors_card() if self._has_dice else None
        cards = self._verdict, errors, self._turns, self._graph_card(), self._figures, proof
        export = button("plain", say("review.export"), self._export)
        more = h("div.row", export, link_button("plain", say("position.title"), "position"))
        return self.page("review", h("div.columns", *cards), more)

    def _graph_card(self) -> Node:
        index = self.state.moment
        moment = self._review.moments[index]
        seat = seat_on_show(moment)
        chance = percent(moment.chances[seat])
        place = self._voice.of(seat, "review.place", throw=moment.game.throws, chance=chance)
        if self._review.by_points:
            place = say("review.place_alone", throw=moment.game.throws, total=moment.game.totals[0])
        if not self._has_dice:
            blanks = {"round": moment.game.round_number, "chance": chance}
            place = say("review.place_by_round", name=self._voice.seats[seat].name, **blanks)
            if self._review.by_points:
                place = say("pad.round", round=moment.game.round_number)
        slider = h(
            "input",
            type="range",
            min=0,
            max=self._last,
            value=index,
            aria_label=say("review.moment"),
            aria_valuetext=place,
            on_input=lambda text: self._show(int(text)),
        )
        stepper = h(
            "div.stepper",
            self._step_button("left", say("review.previous"), -1),
            h("p", place, role="status"),
            self._step_button("right", say("review.next"), 1),
        )
        return card(
            say("review.graph_alone" if self._review.by_points else "review.graph"),
            *chance_chart(self._record, self._review, self._own, index, slider),
            stepper,
            moment_view(moment, self._voice),
            self._table,
        )

    def _step_button(self, icon: str, label: str, by: int) -> Node:
        at_end = not 0 <= self.state.moment + by <= self._last
        step = partial(self._step, by)
        return button("plain", h(f"span.icon.{icon}"), step, aria_label=label, aria_disabled=at_end)

    def _errors_card(self) -> Node:
        worst, rest = self._error_rows[:_WORST_ERRORS], self._error_rows[_WORST_ERRORS:]
        return card(
            say("review.errors"),
            h("ol.lines", *worst) if worst else h("p.empty", say("review.no_errors")),
            folded(say("review.smaller_errors"), h("ol.lines", *rest)) if rest else None,
        )
