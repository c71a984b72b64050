"""The sheet on which players join, leave, change places and are renamed in mid-game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from farkle.engine.errors import FarkleError
from farkle.engine.game import SEATS
from farkle.engine.names import LONGEST_NAME, name_key, tidy_name
from farkle.engine.record import Seat
from farkle.play.games.teams import AND, MOST_MEMBERS, members
from farkle.play.pad.ledger import Ledger, playing_order
from farkle.play.pad.match import Pad
from farkle.play.stats.family import remember_names, remembered_names
from farkle.play.storage.settings import Settings
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Child, Node, h
from farkle.ui.core.services import Services
from farkle.ui.pad.correction import Apply
from farkle.ui.pad.words import stock_names
from farkle.ui.parts.controls import text_field
from farkle.ui.setup.seating import team_problem
from farkle.ui.text import say
from farkle.ui.text.errors import say_error


def name_chips(
    settings: Settings, taken: Iterable[str], pick: Callable[[str], object]
) -> Node | None:
    """A button for each remembered player who is not in the game."""
    playing = set(map(name_key, taken))
    chips = [
        button("small", h("bdi.name", name), partial(pick, name), key=name)
        for name in remembered_names(settings)
        if name_key(name) not in playing
    ]
    label = say("pad.players.known")
    return h("div.row.pad-chips", *chips, role="group", aria_label=label) if chips else None


class _PlayersState(NamedTuple):
    renaming: int | None = None
    typed: str = ""
    problem: str = ""
    is_pairing: bool = False
    """Whether a partner is being added."""
    team: int | None = None
    """The seat that the partner joins, once it has been chosen."""


class Players:
    """Opens over the pad. Each change is made at once, and Undo takes it back."""

    def __init__(self, services: Services, pad: Pad, apply: Apply) -> None:
        self._services, self._pad, self._apply = services, pad, apply
        self._state = _PlayersState()
        self._removable: tuple[Ledger, list[int]] | None = None
        services.dialogs.show(say("pad.players.title"), self._content)

    def _content(self) -> list[Child]:
        pad, order = self._pad, playing_order(self._pad.game)
        if self._state.is_pairing:
            return [h("div.stack.tight.pad-form", *self._pairing())]
        parts: list[Child] = [
            h("p.problem", self._state.problem, role="alert"),
            h("ol.pad-players", *map(self._row, (*order, *pad.game.absent))),
        ]
        if not pad.game.over and self._state.renaming is None:
            leaving = "leaving_last" if pad.game.is_last_turn else "leaving"
            parts.append(h("small", say(f"pad.players.{leaving}")))
            skip = say("pad.players.skip", name=pad.teams.thrower(pad.game))
            parts.append(button("plain", skip, self._skip, id="pad-skip"))
            if pad.game.seats < SEATS[-1]:
                parts.append(self._name_form(say("pad.players.late"), say("pad.players.add")))
                parts.append(self._chips())
            else:
                parts.append(h("p", say("pad.players.full", most=SEATS[-1])))
            if self._open_teams:
                pair = partial(self._step, _PlayersState(is_pairing=True))
                parts.append(button("plain", say("seats.add_partner"), pair, id="pad-partner"))
        return [h("div.stack.tight.pad-form", *parts, data_fallback_focus="pad-skip")]

    @property
    def _open_teams(self) -> list[int]:
        """The seats in play that have room for a partner."""
        people = self._pad.teams.people
        return [n for n in playing_order(self._pad.game) if len(people[n]) < MOST_MEMBERS]

    def _pairing(self) -> list[Child]:
        """Whose partner has come, and then who they are."""
        state, seats = self._state, self._pad.seats
        back = button("small", say("seats.no_partner"), partial(self._step, _PlayersState()))
        if state.team is None:
            teams = (
                button(
                    "plain",
                    h("bdi.name", seats[n].name),
                    partial(self._step, state._replace(team=n)),
                )
                for n in self._open_teams
            )
            return [
                h("h3", say("seats.whose_partner"), id="pad-pairing", tabindex=-1),
                *teams,
                back,
            ]
        return [
            h("h3", say("seats.partner_of", name=seats[state.team].name)),
            h("p.problem", state.problem, role="alert"),
            self._name_form(say("pad.players.late"), say("pad.players.add")),
            self._chips(),
            back,
        ]

    def _step(self, state: _PlayersState) -> None:
        self._show(state)
        self._services.browser.guard_taps()
        asking = "#pad-pairing" if state.team is None else "#pad-name"
        self._services.browser.focus(asking if state.is_pairing else "#pad-partner")

    def _chips(self) -> Node | None:
        playing = (name for seat in self._pad.seats for name in members(seat))
        return name_chips(self._services.settings, playing, self._name)

    def _row(self, seat: int) -> Node:
        name, order = self._pad.seats[seat].name, list(playing_order(self._pad.game))
        if seat == self._state.renaming:
            form = self._name_form(say("pad.players.rename", name=name), say("pad.save"))
            return h("li", form, key=seat)
        rename = button(
            "pad-name",
            h("bdi.name", name),
            partial(self._begin_renaming, seat),
            aria_label=say("pad.players.rename", name=name),
        )
        remove = None
        if self._can_remove(seat):
            label = say("pad.players.remove_named", name=name)
            take_out = partial(self._change, lambda pad: pad.remove(seat))
            remove = button("small", say("pad.remove"), take_out, aria_label=label)
        if self._pad.game.over:
            return h("li", rename, remove, key=seat)
        if seat not in order:
            label = say("pad.players.rejoin_named", name=name)
            back = partial(self._reorder, [*order, seat])
            rejoin = button("small", say("pad.players.rejoin"), back, aria_label=label)
            return h("li", rename, remove, rejoin, key=seat)
        others, place = [each for each in order if each != seat], order.index(seat)
        earlier = icon_button(
            "down.pad-up",
            say("pad.players.earlier", name=name),
            partial(self._reorder, [*others[: place - 1], seat, *others[place - 1 :]]),
            aria_disabled=place == 0,
        )
        leave = button(
            "small",
            say("pad.players.leave"),
            partial(self._reorder, others),
            aria_label=say("pad.players.leave_named", name=name),
            aria_disabled=not others,
        )
        return h("li", rename, earlier, remove or leave, key=seat)

    def _can_remove(self, seat: int) -> bool:
        """Whether a player can be taken out. Finding out replays the game, so it is done once."""
        ledger = self._pad.ledger
        if self._removable is None or self._removable[0] is not ledger:
            seats = [each for each in range(ledger.game.seats) if ledger.without_seat(each)]
            self._removable = ledger, seats
        return seat in self._removable[1]

    def _name_form(self, label: str, action: str) -> Node:
        field = text_field(
            "pad-name",
            self._state.typed,
            lambda typed: self._show(self._state._replace(typed=typed)),
            placeholder=label,
            aria_label=label,
            maxlength=LONGEST_NAME,
            dir="auto",
        )
        submit = h("button.button.primary", action)
        return h("form.pad-naming", field, submit, on_submit=lambda: self._name(self._state.typed))

    def _show(self, state: _PlayersState) -> None:
        self._state = state
        self._services.browser.redraw()

    def _change(self, change: Callable[[Pad], object]) -> bool:
        """Make a change, or show why not. Returns whether it was made."""
        self._services.browser.guard_taps()
        try:
            self._apply(change)
        except FarkleError as error:
            self._show(self._state._replace(problem=say_error(error)))
            return False
        self._show(_PlayersState())
        return True

    def _reorder(self, seats: list[int]) -> None:
        self._change(lambda pad: pad.reorder(seats))

    def _skip(self) -> None:
        if self._change(Pad.skip):
            self._services.dialogs.close()

    def _begin_renaming(self, seat: int) -> None:
        self._show(_PlayersState(seat, self._pad.seats[seat].name))
        self._services.browser.focus("#pad-name")

    def _name(self, typed: str) -> None:
        """Rename the player who is being renamed, or else add a partner or a player."""
        state, seats = self._state, self._pad.seats
        seat = state.renaming if state.team is None else state.team
        before = () if seat is None else members(seats[seat])
        people = members(Seat(name)) if (name := tidy_name(typed)[:LONGEST_NAME]) else ()
        if people and state.team is not None:
            people = (*before, *people)
        others = [each for n, other in enumerate(seats) if n != seat for each in members(other)]
        if problem := _refusal(people, others):
            self._show(state._replace(problem=problem))
            return
        name = AND.join(people)
        if self._change(lambda pad: pad.join(name) if seat is None else pad.rename(seat, name)):
            mistyped = next((each for each in before if each not in people), "")
            named = (each for each in people if each not in stock_names())
            remember_names(self._services.settings, named, mistyped)


def _refusal(people: Sequence[str], others: Sequence[str]) -> str:
    """Why these people cannot have a seat beside the others, or ""."""
    if not people:
        return say("pad.players.no_name")
    for place, name in enumerate(people):
        if name_key(name) in map(name_key, (*others, *people[:place])):
            return say("pad.players.taken", name=name)
    return team_problem(people)
