"""The table's nodes. They persist, know no rules, and are patched to match a View."""

from pyscript import document
from pyscript.ffi import to_js

from farkle.engine.scoring import DICE
from farkle.web.dom import Element, by_id, el, fill, flag, pass_focus, put, set_text, style
from farkle.web.pictures import small_dice
from farkle.web.table.announcer import Announcer
from farkle.web.table.view import ButtonView, SeatView, View
from farkle.web.wording import say

_TEXTS = ("points", "adds", "ribbon", "spoken", "news", "prompt")
# From here the keyboard's focus goes to the dice, once they can be chosen.
_WAITING_FOCUS = ".playing :focus-visible"


def plaque(seat: SeatView) -> Element:
    """A seat's name, total and progress."""
    marks = el(
        "span.marks",
        *(el("span.icon.close") for _ in range(seat.farkles)),
        role="img",
        aria_label=say("table.farkles_running", count=seat.farkles),
    )
    return el(
        "li.seat",
        el("span.who", el("span.name", seat.name, dir="auto"), el("span.level", seat.note)),
        el("span.total", seat.total),
        marks if seat.farkles else None,
        el("span.progress", style(el("span"), share=seat.share)),
        aria_current="true" if seat.up else None,
    )


def lie(throw: int, place: int) -> dict[str, int]:
    """How a die lies: slightly askew, and the same way whenever that throw is drawn."""
    mix = (throw * 7919 + place * 104_729 + 13) ** 2 // 17
    return {"tilt": mix % 25 - 12, "x": mix // 25 % 13 - 6, "y": mix // 325 % 15 - 7}


class Board:
    """Draws views, touching only what differs from the last."""

    def __init__(self) -> None:
        self.felt = by_id("felt")
        self.dice = list(by_id("dice").children)
        self.view: View | None = None
        self.announcer = Announcer(by_id("announcer"))
        self._texts = {name: by_id(name) for name in _TEXTS}

    def draw(self, view: View) -> None:
        """Make the page show this view."""
        old, self.view = self.view, view

        def changed(*fields: str) -> bool:
            return old is None or any(getattr(old, f) != getattr(view, f) for f in fields)

        if changed("live") and not view.live:
            pass_focus(by_id("dice"), "roll")
        if changed("seats"):
            fill(by_id("seats"), *map(plaque, view.seats))
            put(by_id("seats"), data_count=len(view.seats))
        if changed("dice", "throw"):
            self._lay_dice(view)
        if changed("dice", "selected", "spoiled", "pointed", "gone", "live", "farkled"):
            self._mark_dice(view)
        if changed("tray"):
            fill(by_id("tray"), *map(small_dice, view.tray))
        for name, node in self._texts.items():
            if changed(name):
                set_text(node, getattr(view, name))
        for name in ("roll", "bank"):
            if changed(name):
                _draw_button(by_id(name), getattr(view, name))
        if view.live and changed("live") and document.activeElement.matches(_WAITING_FOCUS):
            # Scrolling would chase the die through the air.
            self.dice[0].focus(to_js({"preventScroll": True}))
        self.announcer.follow(old, view)

    def _lay_dice(self, view: View) -> None:
        put(self.felt, data_dice=len(view.dice))
        for place, die in enumerate(self.dice):
            if place < len(view.dice):
                face = view.dice[place]
                put(
                    die,
                    hidden=False,
                    data_face=face,
                    aria_label=say("table.die", face=face, place=place + 1),
                )
                style(die, **lie(view.throw, place))
            else:
                pass_focus(die, "roll")
                put(die, hidden=True, data_face=None, aria_pressed=None)

    def _mark_dice(self, view: View) -> None:
        put(self.felt, data_farkled=view.farkled)
        for place, die in enumerate(self.dice[: len(view.dice)]):
            put(
                die,
                aria_pressed=flag(place in view.selected),
                aria_disabled=flag(not view.live),
                tabindex=None if view.live else -1,
                data_spoiled=place in view.spoiled,
                data_pointed=place in view.pointed,
                data_gone=place in view.gone,
            )

    def tumble(self) -> None:
        """Throw the dice onto the felt."""
        # Two names for one animation: changing the name restarts it without a reflow.
        put(self.felt, data_tumble="b" if self.felt.getAttribute("data-tumble") == "a" else "a")

    def rest(self) -> None:
        """End any animation, so that none replays when the table comes back into view."""
        put(self.felt, data_tumble=None)
        self.banner()

    def draw_kept(self, view: View) -> None:
        """Draw a view in which the `gone` dice travel to the end of the tray."""
        places = sorted(view.gone, key=view.dice.__getitem__)
        starts = [self.dice[place].getBoundingClientRect() for place in places]
        self.draw(view)
        arrivals = list(by_id("tray").lastElementChild.children)[:DICE]
        ends = [die.getBoundingClientRect() for die in arrivals]
        for die, start, end in zip(arrivals, starts, ends, strict=True):
            dx = start.x + start.width / 2 - end.x - end.width / 2
            dy = start.y + start.height / 2 - end.y - end.height / 2
            style(
                die, dx=f"{dx:.0f}px", dy=f"{dy:.0f}px", grow=start.width / 1.15 / (end.width or 1)
            )
            die.classList.add("arriving")

    def banner(self, kind: str = "", title: str = "", detail: str = "") -> None:
        """Mark a moment across the felt. With no arguments, take the banner away."""
        words = el(f"div.{kind}", el("strong", title), el("span", detail)) if kind else None
        fill(by_id("banner"), words)


def _draw_button(node: Element, view: ButtonView) -> None:
    set_text(node.firstElementChild, view.label)
    set_text(node.lastElementChild, view.note)
    # Not `disabled`, which would drop the keyboard's focus every turn.
    put(node, aria_disabled=flag(not view.enabled), data_advised=view.advised)
