"""The sheet on which a past turn is corrected or removed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.play.pad.ledger import ConflictError
from farkle.play.pad.match import Pad, is_implausible
from farkle.play.text.typed import read_sum
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.pad.keypad import Amount, keypad
from farkle.ui.pad.words import entry_name, long_names, say_refusal
from farkle.ui.text import capitalised, number, say
from farkle.ui.text.errors import say_error

Apply = Callable[[Callable[[Pad], object]], object]
"""Makes a change to the pad, and lets any refusal through."""


class _CorrectionState(NamedTuple):
    amount: Amount = Amount()
    problem: str = ""
    way_out: Node | None = None


class Correction:
    """Opens over the pad, for the entry at an index."""

    def __init__(self, services: Services, pad: Pad, apply: Apply, index: int) -> None:
        self._services, self._pad, self._apply, self._index = services, pad, apply, index
        self._entry = pad.ledger.entries[index]
        self._state = _CorrectionState()
        services.dialogs.show(capitalised(entry_name(self._entry, pad.seats)), self._content)
        services.browser.guard_taps()

    def _content(self) -> list[Child]:
        state, end = self._state, self._entry.end
        name = long_names(self._pad.seats)[self._entry.seat]
        was = number(end.points if end and end.banked else 0)
        answers = h(
            "div.pad-answers",
            button("plain", say("pad.remove"), partial(self._correct, None)),
            button("ivory", say("table.farkle"), partial(self._correct, 0)),
            h("button.button.primary", say("pad.save"), aria_disabled=not state.amount.typed),
        )
        form = h(
            "form.stack.tight.pad-form",
            h("p.problem", state.problem, role="alert"),
            state.way_out,
            keypad("pad-corrected", name, state.amount, self._retype, say("pad.was", points=was)),
            answers,
            on_submit=self._save,
        )
        return [form]

    def _show(self, state: _CorrectionState) -> None:
        self._state = state
        self._services.browser.redraw()

    def _retype(self, amount: Amount) -> None:
        self._show(_CorrectionState(amount))

    def _save(self) -> None:
        amount, before = self._state.amount, self._entry.before
        try:
            points = read_sum(amount.typed)
            before.tally(points)  # What is impossible is refused without a question.
        except FarkleError as error:
            self._show(_CorrectionState(amount, say_refusal(error)))
            return
        if is_implausible(before, points):
            yes = button(
                "plain", say("pad.large.yes", points=points), partial(self._correct, points)
            )
            self._show(_CorrectionState(amount, say("pad.large.title", points=points), yes))
            self._services.browser.guard_taps()
        else:
            self._correct(points)

    def _correct(self, points: int | None, *, may_end: bool = False) -> None:
        try:
            self._apply(lambda pad: pad.correct(self._index, points, may_end=may_end))
        except ConflictError as conflict:
            self._explain(conflict, points)
        except FarkleError as error:
            self._show(_CorrectionState(self._state.amount, say_refusal(error)))
        else:
            self._services.dialogs.close()
        self._services.browser.guard_taps()

    def _explain(self, conflict: ConflictError, points: int | None) -> None:
        """Name the entry that stands in the way, and offer to deal with it."""
        entry = self._pad.ledger.entries[conflict.index]
        name, way_out = entry_name(entry, self._pad.seats), None
        if conflict.reason.code == "over":
            problem = say("pad.conflict.ended", entry=name)
            end_there = partial(self._correct, points, may_end=True)
            way_out = button("plain", say("pad.conflict.end_there"), end_there)
        else:
            problem = say("pad.conflict.refused", entry=name, reason=say_error(conflict.reason))
            if entry.end:
                go = partial(Correction, self._services, self._pad, self._apply, conflict.index)
                way_out = button("plain", say("pad.conflict.open"), go)
        self._show(_CorrectionState(self._state.amount, problem, way_out))
