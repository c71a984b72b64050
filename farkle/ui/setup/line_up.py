"""The view of a line-up: a row for each player, and the list of who can take a place."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from farkle.engine.names import LONGEST_NAME
from farkle.engine.record import LEVELS
from farkle.play.games.teams import AND, MOST_MEMBERS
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
Regroup = Callable[[Seating, str], object]
"""Changes who has a partner, and moves the focus to a selector."""


def _who(level: str | None) -> str:
    return opponent_label(level) if level else say("seats.person")


def line_up(
    seating: Seating,
    avatars: Sequence[str],
    change: Change,
    ask: Ask,
    add_person: Callable[[], object],
    regroup: Regroup,
) -> Node:
    """A row for each seat, and the buttons that add one."""
    count = len(seating.chairs)
    adders = [button("plain", say("seats.add"), add_person, id="add-seat")]
    if seating.allows_computers:
        adders.append(
            button("plain", say("seats.add_animal"), partial(ask, count), id="add-animal")
        )
    full = say("seats.full", most=seating.most)
    if count == seating.most:
        adders = []
    people = [place for place, chair in enumerate(seating.chairs) if not chair.level]
    if people and not seating.has_teams:
        pair = partial(regroup, seating.in_pairs(), f"#name-{people[0] + 1}-2")
        adders.append(button("plain", say("seats.in_teams"), pair, id="in-teams"))
    rows = (
        h(
            "li",
            _row(seating, place, avatars[place], change, ask),
            *(_partners(seating, place, change, regroup) if seating.has_teams else ()),
            h("p.problem", problem, role="alert") if problem else None,
        )
        for place, problem in enumerate(seating.problems())
    )
    return h(
        "div.line-up",
        h("ol", *rows, data_teams=seating.has_teams),
        h("div.row", *adders) if adders else None,
        h("small", full) if count == seating.most else None,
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
        "div.player",
        changer,
        name,
        remover if seating.can_remove(place) else None,
    )


def _partners(seating: Seating, place: int, change: Change, regroup: Regroup) -> Iterator[Node]:
    """A row for each of a person's partners, and the button that adds one."""
    chair, first = seating.chairs[place], f"name-{place + 1}"

    def with_field(member: int, typed: str | None) -> Seating:
        return seating.with_chair(place, chair.with_field(member, typed))

    def rename(member: int, typed: str) -> None:
        change(with_field(member, typed))

    for member, typed in enumerate(chair.partners, 1):
        whose = {"number": member, "team": place + 1}
        name = text_field(
            f"{first}-{member + 1}",
            typed,
            partial(rename, member),
            placeholder=seating.stock_name(place, member),
            maxlength=LONGEST_NAME,
            dir="auto",
            aria_label=say("seats.partner_name", **whose),
        )
        remove = partial(regroup, with_field(member, None), f"#seat-{place + 1}")
        remover = icon_button("close", say("seats.remove_partner", **whose), remove)
        yield h("div.player", h("span.and", AND, aria_hidden=True), name, remover)
    if not chair.level and (size := len(chair.fields)) < MOST_MEMBERS:
        add = partial(regroup, with_field(size, ""), f"#{first}-{size + 1}")
        label = say("seats.add_partner_to", name=seating.names()[place])
        yield button("small", say("seats.add_partner"), add, aria_label=label)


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
