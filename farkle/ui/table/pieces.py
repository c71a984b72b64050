"""Views of the parts of a scene, for the table and for screens that show a piece of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from farkle.strategy.choice import Choice
from farkle.ui.core.nodes import Child, Handler, Node, h
from farkle.ui.parts.controls import figure
from farkle.ui.parts.dice import small_dice
from farkle.ui.parts.looks import look_at
from farkle.ui.table.scene import Action, Scene, Score
from farkle.ui.text import number, say
from farkle.ui.text.phrases import spelled

Toggle = Callable[[int], object]
"""Selects the die at a place, or puts it back."""
Play = Callable[[Choice], object]


def fitted_name(name: str, stand_in: str) -> Node:
    """A name on one line. Without room, it loses its end, or gives way to any stand-in."""
    if not stand_in:
        return h("span.name.fitted", name, dir="auto", style={"length": len(name)})
    whole = h("span.fitted", name, style={"length": len(name)})
    short = h("i", data_stand_in=stand_in, aria_hidden=True, style={"length": len(stand_in)})
    return h("span.name.alike", h("span", whole, short), dir="auto")


def score_card(score: Score, *pictures: Child) -> Node:
    """A player's name, total and progress, as an item of a list."""
    marks = h(
        "span.marks",
        *(h("span.icon.close") for _ in range(score.farkles)),
        role="img",
        aria_label=say("table.farkles_running", count=score.farkles),
    )
    return h(
        "li.seat",
        *pictures,
        h("span.who", fitted_name(score.name, score.stand_in), h("span.level", score.note)),
        figure("span.total", score.total),
        marks if score.farkles else None,
        h("span.progress", h("span", style={"share": score.share})),
        aria_current=score.up or None,
    )


def die_button(
    scene: Scene, place: int, toggle: Toggle | None, *extras: Child, **attributes: Any
) -> Node:
    """The die at a place, as a button."""
    face, look = scene.dice[place], look_at(scene.looks, place)
    label = say("table.die", face=spelled((look.die.shows(face),)), place=place + 1)
    if scene.die_names:
        label = say("table.named_die", die=label, name=scene.die_names[place])
    return h(
        "button.die",
        *extras,
        type="button",
        data_face=face,
        data_tapped=place in scene.tapped,
        data_spoiled=place in scene.spoiled,
        data_pointed=place in scene.pointed,
        data_outlined=place in scene.outlined,
        data_gone=place in scene.gone,
        aria_label=label,
        aria_pressed=place in scene.selected,
        aria_disabled=not scene.live,
        tabindex=None if scene.live else -1,
        on_click=partial(toggle, place) if toggle else None,
        **look.marks(face),
        **attributes,
    )


def live_dice(scene: Scene, toggle: Toggle) -> Node:
    """A row of dice to select from."""
    dice = (
        die_button(scene, place, toggle, id=f"strip-die-{place}")
        for place in range(len(scene.dice))
    )
    return h("div.dice", *dice, role="group", aria_label=say("table.felt"))


def tray_rows(scene: Scene) -> list[Node]:
    """What has been set aside, roll by roll."""
    looks = scene.tray_looks or [()] * len(scene.tray)
    return [small_dice(faces, None, each) for faces, each in zip(scene.tray, looks, strict=True)]


def strip(dice: Node, scene: Scene) -> Node:
    """A strip of felt with these dice on it, over the turn's points and its tray."""
    stake = scene.stake
    return h(
        "div.felt.strip",
        dice,
        stake and h("p.running", number(stake.points), " ", h("small", stake.caption)),
        h("div.tray", *tray_rows(scene)) if scene.tray else None,
        data_farkled=scene.farkled,
    )


def thumb_button(
    classes: str, name: str, label: str, note: str, handler: Handler | None, **attributes: Any
) -> Node:
    """A large button with a note under its label."""
    longest = max(map(len, label.split()), default=1)
    words = h("span", label, style={"length": longest}), " ", h("small", note)
    return h(
        f"button.button.{classes}", *words, type="button", id=name, on_click=handler, **attributes
    )


def action_button(classes: str, name: str, action: Action, play: Play | None) -> Node:
    """The button for one of a scene's two actions."""
    handler = partial(play, action.choice) if play and action.choice else None
    # Not `disabled`, which would drop the keyboard's focus every turn.
    marks = {"aria_disabled": action.choice is None, "data_advised": action.advised}
    return thumb_button(classes, name, action.label, action.note, handler, **marks)
