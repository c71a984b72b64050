"""The screen that comes before a game on this device. It asks one thing at a time."""

from abc import abstractmethod
from functools import partial

from farkle.engine.record import Record, Seat
from farkle.engine.rules import Rules
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.playing import may_begin
from farkle.ui.core.screen import Screen
from farkle.ui.core.services import Services
from farkle.ui.parts.avatars import avatar_picker
from farkle.ui.parts.controls import card, segments
from farkle.ui.setup.line_up import candidates, line_up
from farkle.ui.setup.roll_off import roll_off
from farkle.ui.setup.rule_picker import length_picker, rule_picker
from farkle.ui.setup.seating import Chair, Seating, remember_avatars, remember_seating
from farkle.ui.text import say
from farkle.ui.text.phrases import rules_title


class SetUp(Screen[Seating]):
    """Chooses seats, rules and a target, and remembers them. Each kind of game is a subclass.

    Each step has a route, so Back works. Start is on all of them, for the same game again.
    """

    steps: tuple[str, ...] = ("players", "rules", "length")
    slot: str
    """Where the game is stored, which is also its route."""
    route: str
    """The route of the first step. The others add their names to it."""
    seats_setting: str
    """The setting that remembers the seats."""
    editor_route: str
    """The route of the rules editor that leads back here."""

    def __init__(self, services: Services, seating: Seating, step: str) -> None:
        super().__init__(services, seating)
        self._step = step if step in self.steps else self.steps[0]

    @abstractmethod
    def new_record(self, rules: Rules, seats: tuple[Seat, ...]) -> Record:
        """The game that Start begins."""

    def introduction(self) -> Child:
        """What goes under the title, on the first step."""
        return None

    def suggestions(self) -> Child:
        """What goes over the line-up, to fill it from."""
        return None

    def more_links(self) -> list[Node]:
        """What goes under More rules, beside the way to the editor."""
        return []

    def summary(self) -> str:
        """What Start says of the game that it begins."""
        return rules_title(self.services.settings.rules("rules"))

    def view(self) -> Node:
        introduction = self.introduction() if self._step == self.steps[0] else None
        return self.page(
            "narrow.set-up", introduction, self._progress(), self._question(), self._footer()
        )

    def _link(self, step: str) -> str:
        return f"#{self.route}" if step == self.steps[0] else f"#{self.route}/{step}"

    def _progress(self) -> Node:
        links = (
            h(
                "a",
                say(f"new.step.{step}"),
                href=self._link(step),
                aria_current="step" if step == self._step else None,
            )
            for step in self.steps
        )
        return h("nav.set-up-steps", *links, aria_label=say("new.steps"))

    def _question(self) -> Node:
        if self._step == "rules":
            return rule_picker(self.services.settings, self.editor_route, *self.more_links())
        if self._step == "length":
            return length_picker(self.services.settings)
        avatars = self.state.avatars(self.services.settings)
        players = line_up(
            self.state, avatars, self._reseat, self._ask, self._add_person, self._regroup
        )
        return card(
            say("new.who"),
            self.suggestions(),
            players,
            self._starter() if len(self.state.chairs) > 1 else None,
        )

    @property
    def _rolls_for_start(self) -> bool:
        return len(self.state.chairs) > 1 and self.services.settings.get("roll_for_start", False)

    def _starter(self) -> Node:
        def choose(way: str) -> None:
            self.services.settings.set(roll_for_start=way == "roll")

        label, chosen = say("new.who_starts"), "roll" if self._rolls_for_start else "first"
        ways = {way: say(f"new.starter.{way}") for way in ("first", "roll")}
        return h(
            "div.stack.tight", h("h3", label), segments("starter", label, ways, chosen, choose)
        )

    def _footer(self) -> Node:
        following = self.steps[self.steps.index(self._step) + 1 :]
        start = h(
            "button.button.large.primary",
            say("new.start"),
            " ",
            h("small.name", self.summary(), id="chosen-rules", aria_hidden=True),
            type="button",
            aria_describedby="chosen-rules",
            on_click=self._start_game,
        )
        if not following:
            return h("div.footer", start)
        onward = h("a.button.large.ivory", say("new.next"), href=self._link(following[0]))
        return h("div.footer", start, onward)

    def close(self) -> None:
        remember_seating(self.services.settings, self.seats_setting, self.state)
        remember_avatars(self.services.settings, self.state)
        super().close()

    def _reseat(self, seating: Seating) -> None:
        self.state = seating
        remember_seating(self.services.settings, self.seats_setting, seating)

    def _regroup(self, seating: Seating, focus: str) -> None:
        self._reseat(seating)
        self.services.browser.focus(focus)
        self.services.browser.guard_taps()

    def _add_person(self) -> None:
        self._reseat(self.state.with_chair(len(self.state.chairs), Chair()))
        self.services.browser.focus(f"#name-{len(self.state.chairs)}")

    def _ask(self, place: int) -> None:
        """Offer a person the faces, and any seat that can change hands the other players."""
        seating, content = self.state, list[Node]()
        chair = seating.chairs[place] if place < len(seating.chairs) else None
        if chair and not chair.level:
            chosen = seating.avatars(self.services.settings)[place]
            choose = partial(self._give_seat, place, None)
            content.append(avatar_picker(chair.typed.strip(), chosen, choose))
        if can_change := not chair or seating.can_change:
            content += candidates(
                partial(self._give_seat, place), with_person=bool(chair and chair.level)
            )
        title = say("seats.choose" if can_change else "seats.choose_face")
        self.services.dialogs.show(title, lambda: content)

    def _give_seat(self, place: int, level: str | None, avatar: str = "") -> None:
        old = self.state.chairs[place] if place < len(self.state.chairs) else Chair()
        chair = Chair(old.typed, level, avatar, () if level else old.partners)
        self._reseat(self.state.with_chair(place, chair))
        remember_avatars(self.services.settings, self.state)
        self.services.dialogs.close()
        self.services.browser.guard_taps()

    async def _start_game(self) -> None:
        services, seated = self.services, self.state.seats()
        problems = self.state.problems()
        if problem := next(filter(None, problems), ""):
            if self._step == self.steps[0]:
                services.browser.announce(problem)
                services.browser.focus(f"#name-{problems.index(problem) + 1}")
            else:
                services.browser.go(self.route)
            return
        remember_avatars(services.settings, self.state)
        if not await may_begin(services, self.slot):
            return
        if seats := await roll_off(services, seated) if self._rolls_for_start else seated:
            services.store.begin(
                self.slot, self.new_record(services.settings.rules("rules"), seats)
            )
            services.browser.go(self.slot)
