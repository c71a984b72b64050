"""The view of a line-up: a row for each player, and the list of who can take a place."""

from collections.abc import Callable, Sequence
from functools import partial

from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import LEVELS
from farkle.ui.core.buttons import button, icon_button
from farkle.ui.core.nodes import Node, h
from farkle.ui.parts.avatars import PLAIN, avatar
from farkle.ui.parts.controls import text_field
from farkle.ui.parts.portraits import portrait
from farkle.ui.setup.seating import Seating
from farkle.ui.text import say
from farkle.ui.text.names import opponent_label

Change = Callable[[Seating], object]
Ask = Callable[[int], object]
"""Asks who is to play at a place."""


def _who(level: str | None) -> str:
    return opponent_label(level) if level else say("seats.person")


def line_up(
    seating: Seating,
    avatars: Sequence[str],
    change: Change,
    ask: Ask,
    add_person: Callable[[], object],
) -> Node:
    """A row for each seat, and the buttons that add one."""
    count = len(seating.chairs)
    adders = [button("plain", say("seats.add"), add_person, id="add-seat")]
    if seating.allows_computers:
        adders.append(
            button("plain", say("seats.add_animal"), partial(ask, count), id="add-animal")
        )
    full = say("seats.full", most=seating.most)
    return h(
        "div.line-up",
        h("ol", *(_row(seating, place, avatars[place], change, ask) for place in range(count))),
        h("div.row", *adders) if count < seating.most else h("small", full),
        h("small", say("seats.alone")) if count == 1 else None,
        data_fallback_focus="name-1",
    )


def _row(seating: Seating, place: int, face: str, change: Change, ask: Ask) -> Node:
    chair, number = seating.chairs[place], place + 1

    def rename(typed: str) -> None:
        change(seating.with_chair(place, chair._replace(typed=typed)))

    name = text_field(
        f"name-{number}",
        chair.typed,
        rename,
        placeholder=seating.stock_name(place),
        maxlength=LONGEST_NAME,
        dir="auto",
        aria_label=say("seats.name", number=number),
    )
    label = say("seats.face_of", name=seating.names()[place])
    if seating.can_change:
        label = say("seats.change", number=number, who=_who(chair.level))
    changer = h(
        "button.button.changer",
        portrait(chair.level) if chair.level else avatar(face, chair.typed.strip()),
        h("span.icon.down"),
        type="button",
        id=f"seat-{number}",
        aria_haspopup="dialog",
        aria_label=label,
        on_click=partial(ask, place),
    )
    remove = partial(change, seating.without(place))
    remover = icon_button("close", say("seats.remove", number=number), remove)
    return h(
        "li",
        changer,
        name,
        remover if seating.can_remove(place) else None,
    )


def candidates(choose: Callable[[str | None], object], *, with_person: bool) -> list[Node]:
    """A button for each animal, and perhaps one for a person."""
    buttons = (
        h(
            "button.button.entry-row",
            portrait(level) if level else avatar(PLAIN, ""),
            h(
                "span",
                h("strong", _who(level)),
                " ",
                h("small", say(f"seats.style.{level}") if level else say("seats.person_about")),
            ),
            type="button",
            on_click=partial(choose, level),
        )
        for level in ((None, *LEVELS) if with_person else LEVELS)
    )
    return [h("div.stack.tight.candidates", *buttons)]
