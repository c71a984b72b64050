"""The sheet in which the player makes a die of their own, or changes one."""

from functools import partial

from farkle.engine.dice import FAIR, MOST_WEIGHT, Die
from farkle.engine.errors import FarkleError, shown
from farkle.engine.names import LONGEST_NAME, tidy_name
from farkle.engine.scoring import FACES
from farkle.play.storage.own_dice import forget_die, held_dice, hold, own_dice, save_die
from farkle.ui.bags.odds import every_die, face_odds, look_alone
from farkle.ui.core.buttons import button
from farkle.ui.core.nodes import Node, h
from farkle.ui.core.services import Services
from farkle.ui.parts.controls import segments, text_field
from farkle.ui.parts.looks import die_name
from farkle.ui.text import number, say
from farkle.ui.text.errors import say_error


def _weight(typed: str) -> int:
    if not (typed.strip() or "0").isdecimal():
        raise FarkleError("bad_weight", value=shown(typed), most=MOST_WEIGHT)
    return int(typed.strip() or "0")


class DieMaker:
    """Opens on one of the player's dice, or else on a new one. Nothing changes until Save."""

    def __init__(self, services: Services, die: Die | None = None) -> None:
        self._services, self._original = services, die
        self._own = own_dice(services.settings)
        self._drawn = die or FAIR
        """The last die that the form made."""
        self._name = self._own.get(self._drawn, "")
        self._weights, self._wild = list(map(str, self._drawn.weights)), self._drawn.wild
        self._problem = ""
        services.dialogs.show(say("bags.change" if die else "bags.make"), lambda: [self._view()])

    def _view(self) -> Node:
        name = text_field("die-name", self._name, self._rename, maxlength=LONGEST_NAME, dir="auto")
        weights = (
            text_field(
                f"weight-{face}",
                self._weights[face - 1],
                partial(self._weigh, face),
                inputmode="numeric",
                maxlength=2,
                aria_label=say("bags.weight_of", face=face),
            )
            for face in FACES
        )
        wilds = {"0": say("bags.no_wild")} | {str(face): number(face) for face in FACES}
        label, wild = say("bags.wild_face"), str(self._wild or 0)
        return h(
            "form.stack.tight.die-maker",
            h("label.setting.wide", h("span", say("editor.name")), name),
            face_odds(look_alone(self._drawn)),
            h("div.weights", *weights),
            h("small", say("bags.weights", most=MOST_WEIGHT)),
            h("span", label),
            segments("wild", label, wilds, wild, self._choose_wild),
            h("p.problem", self._problem, role="alert"),
            h(
                "div.row.answers",
                button("plain", say("editor.delete"), self._delete) if self._original else None,
                h("button.button.primary", say("editor.save")),
            ),
            on_submit=self._save,
        )

    def _rename(self, name: str) -> None:
        self._name = name
        self._read()

    def _weigh(self, face: int, typed: str) -> None:
        self._weights[face - 1] = typed
        self._read()

    def _choose_wild(self, face: str) -> None:
        self._wild = int(face) or None
        self._read()

    def _read(self) -> None:
        try:
            self._drawn, self._problem = Die(map(_weight, self._weights), self._wild), ""
        except FarkleError as error:
            self._problem = say_error(error)
        self._services.browser.redraw()

    def _save(self) -> None:
        self._read()
        die, name, settings = self._drawn, tidy_name(self._name), self._services.settings
        if not self._problem and die != self._original and die in every_die(self._own):
            self._problem = say("bags.same_as", name=die_name(die, self._own))
        elif not (self._problem or name):
            self._problem = say("bags.name_first")
            self._services.browser.focus("#die-name")
        if self._problem:
            return
        count = held_dice(settings).get(self._original, 0) if self._original else 1
        if self._original:
            forget_die(settings, self._original)
        save_die(settings, die, name)
        hold(settings, die, count)
        self._services.dialogs.close()
        self._services.browser.guard_taps()

    async def _delete(self) -> None:
        title, text = say("bags.delete_title"), say("bags.delete_text")
        yes, no = say("editor.delete"), say("app.cancel")
        if self._original and await self._services.dialogs.ask(title, text, yes=yes, no=no):
            forget_die(self._services.settings, self._original)
            self._services.browser.redraw()
